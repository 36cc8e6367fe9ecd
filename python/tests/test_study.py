import _thread
import io
import subprocess
import threading

import klondike
import numpy as np
import pandas as pd
import pytest
from klondike import _jvm


def test_the_first_thousand_deals_have_819_wins():
    rows = klondike.study(range(1, 1001))
    assert list(rows.columns) == ["deal", "draw", "verdict", "moves", "nodes", "millis"]
    assert rows.verdict.value_counts().to_dict() == {"winnable": 819, "unwinnable": 181, "unknown": 0}
    assert rows.deal.tolist() == list(range(1, 1001))
    assert rows.moves.dtype == "Int64"
    assert rows.moves.isna().equals(rows.verdict == "unwinnable")


def test_the_rows_are_those_of_batch():
    flags = "--seeds 1..3 --features --blind --effort 1 --unseen-stock --scoring vegas --no-back --passes 3 --verify"
    csv = subprocess.run(["java", "-jar", _jvm.JAR, "batch", *flags.split()], capture_output=True, text=True, check=True).stdout
    rows = klondike.study(
        range(1, 4), features=True, blind=True, effort=1, unseen_stock=True, scoring="vegas", no_back=True, passes=3, verify=True
    )
    assert rows.drop(columns="millis").to_csv() == pd.read_csv(io.StringIO(csv), dtype=str).drop(columns="millis").to_csv()
    assert len(rows.col7_7.cat.categories) == 52
    assert rows.aces_face_down.dtype == rows.score.dtype == "int64"


@pytest.mark.parametrize("deals", [range(3, 0, -2), [3, "1"], iter([3, 1]), np.array([3, 1]), pd.Series([3.0, 1.0])])
def test_any_iterable_of_seeds(deals):
    assert klondike.study(deals).deal.tolist() == [3, 1]


def test_no_deals_give_no_rows():
    assert klondike.study(range(0)).shape == klondike.study([]).shape == (0, 6)


def test_large_seeds_keep_every_digit():
    big = 2**64 + 1
    assert klondike.study([big, 1], numbering="exact", max_nodes=1).deal.tolist() == [f"exact:{big}", "exact:1"]
    with pytest.warns(match="not a random sample"):
        assert klondike.study(range(big, big + 2), numbering="exact", max_nodes=1).deal[1] == f"exact:{big + 1}"


def test_a_file_keeps_its_columns_as_text(tmp_path):
    file = tmp_path / "deals.csv"
    file.write_text('id,seed,moves\n007,2,"=1,\n""é🂡"""\nNA,1,\n', encoding="utf-8")
    rows = klondike.study(file)
    assert rows.verdict.tolist() == ["winnable", "unwinnable"]
    assert rows.id.tolist() == ["007", "NA"]
    assert rows.input_moves.tolist() == ['=1,\n"é🂡"', ""]


def test_a_folder_names_its_files_and_logs_and_proofs_are_kept(tmp_path):
    (tmp_path / "a").write_text("1")
    (tmp_path / "b").write_text("deal: 2\ndraw: 1\npasses: 9\n")
    rows = klondike.study(tmp_path, logs=tmp_path / "out", proofs=tmp_path / "out")
    assert rows.file.tolist() == [str(tmp_path / "a"), str(tmp_path / "b")]
    assert rows.passes.tolist() == [pd.NA, 9]
    assert sorted(file.name for file in (tmp_path / "out").iterdir()) == ["1-draw3.proof", "2-draw1-passes9.log"]


def test_a_frame_keeps_its_columns_and_index_through_a_retry():
    deals = pd.DataFrame({"id": ["01", "#2"], "deal": [1, 2], "draw": [3, 1], "score": [0.5, -1]}, index=["x", "x"])
    first = klondike.study(deals, max_nodes=1, features=True)
    first["verdict"] = ["unwinnable", "unknown"]
    again = klondike.study(first, only="unknown")
    assert list(again.columns) == ["deal", "draw", "verdict", "moves", "nodes", "millis", "id", "input_score"]
    assert again[["deal", "draw", "verdict", "id", "input_score"]].to_dict("index") == {
        "x": {"deal": 2, "draw": 1, "verdict": "winnable", "id": "#2", "input_score": -1}
    }


@pytest.mark.parametrize(
    ("deals", "options", "words", "key"),
    [
        ([1, "nonsense"], {}, r"deals\[1\]: ", "deals"),
        ([1, None], {}, r"deals\[1\]: ", "deals"),
        (range(2**40), {}, "4294967295", "deals"),
        (range(1, 3), {"numbering": "pysol"}, "draw", "draw"),
        (range(3), {"threads": 0}, "threads", "threads"),
        (range(3), {"only": "unknown"}, "no verdict column", "only"),
        (range(3), {"effort": 3}, "add 'blind'", "effort"),
        (pd.DataFrame({"game": [1]}), {}, "no column called deal", "deals"),
        (pd.DataFrame({"deal": [1], "redeals": [2]}), {}, "may be a rule", "deals"),
    ],
)
def test_bad_input_is_named(deals, options, words, key):
    with pytest.raises(klondike.KlondikeError, match=words) as caught:
        klondike.study(deals, **options)
    assert caught.value.key == key


def test_a_bad_line_of_a_file_is_named(tmp_path):
    (tmp_path / "list").write_text("1\nnonsense\n")
    with pytest.raises(klondike.KlondikeError, match="list: line 2: "):
        klondike.study(tmp_path / "list")
    with pytest.raises(TypeError, match="Path"):
        klondike.study(str(tmp_path / "list"))


def test_ctrl_c_stops_a_range_that_is_too_long_to_list():
    klondike.study([2])
    threading.Timer(0.5, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        klondike.study(range(2**32))
    assert klondike.study([2]).verdict[0] == "winnable"
