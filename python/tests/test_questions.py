"""Arguments, replies and errors, as Python has them."""

import doctest
import pickle
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import klondike
import numpy as np
import pytest
from klondike import _jvm
from klondike.replies import Board

ROOT = Path(__file__).resolve().parents[2]
LOST = ROOT / "deals/lost.log"
PICTURE = ROOT / "docs/images/table.png"


def test_the_manual_is_true():
    sessions = re.findall(r"(?s)```pycon\n(.*?)```", (ROOT / "docs/python.md").read_text(encoding="utf-8"))
    examples = doctest.DocTestParser().get_doctest("\n".join(sessions), {}, "python.md", None, 0)
    outcome = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert outcome.attempted and not outcome.failed


def test_keys_are_attributes_in_pythons_spelling():
    reply = klondike.solve(42, max_moves=200)
    assert (reply.max_moves, reply.lower_bound) == (200, reply.to_dict()["lowerBound"])
    assert (reply.steps[0].card, reply.steps[0].from_, reply.steps[0].to) == ("AD", 6, "foundation")


def test_a_key_that_is_left_out_has_the_value_that_this_means():
    usual = klondike.check(42)
    assert (usual.back, usual.passes, usual.notices) == (True, None, ())
    assert klondike.check(42, no_back=True).back is False
    assert klondike.hint(42, peek=True).cut_short is False
    assert not hasattr(usual, "verdikt")


def test_a_reply_is_a_value_with_a_short_repr():
    reply = klondike.position(42)
    assert pickle.loads(pickle.dumps(reply)) == reply != klondike.position(43)
    reply.to_dict()["board"]["stock"].clear()
    assert len(reply.board.to_dict()["stock"]) == 24
    with pytest.raises(AttributeError):
        reply.score = 1
    assert re.fullmatch(r"CheckReply\(deal='42', draw=1, verdict='winnable', nodes=\d+\)", repr(klondike.check(42, draw=1)))
    assert len(repr(klondike.solve(42))) < 600


def test_numpy_values_are_arguments():
    plain = klondike.position(42, ["draw"], draw=1, no_back=True)
    assert klondike.position(np.int64(42), np.array(["draw"]), draw=np.uint8(1), no_back=np.True_) == plain


def test_a_board_or_a_state_is_a_deal():
    game = klondike.position(42, iter(["AD 6>F", "draw"]), draw=1)
    assert klondike.position(game.state).board == game.board
    assert klondike.position(game.board, draw=1).view == game.view
    assert klondike.position(game.named.to_dict(), draw=1).position == game.position
    with pytest.raises(TypeError, match="state"):
        klondike.check(game)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_path_is_read_however_it_was_saved(tmp_path, encoding):
    file = tmp_path / "partie é.log"
    file.write_text(LOST.read_text(), encoding=encoding, newline="\r\n")
    assert klondike.analyse(file).first_lost == 22


def test_a_proof_and_a_picture_are_read_from_their_files():
    assert klondike.verify(ROOT / "deals/unwinnable.proof").holds
    assert klondike.read(str(PICTURE)).board.columns[0].up == ["QH"]


def test_a_file_that_is_no_deal_is_refused(tmp_path):
    with pytest.raises(FileNotFoundError):
        klondike.check(tmp_path / "none.log")
    with pytest.raises(klondike.KlondikeError, match="table.png: this is not a text file"):
        klondike.check(PICTURE)
    (tmp_path / "long.log").write_text("deal: 42\n" + "#\n" * 9_000_000)
    with pytest.raises(klondike.KlondikeError, match="too long"):
        klondike.check(tmp_path / "long.log")


@pytest.mark.parametrize(
    ("keys", "facts", "words"),
    [
        ({"deal": 42, "played": ["draw", "KS 1>F"]}, ("illegal-move", "played", None, 2), "KS is not face up"),
        ({"deal": "deal: 42\nKS 1>F"}, ("illegal-move", "deal", 2, None), "line 2"),
        ({"deal": 42, "max_nodes": "many"}, ("bad-option", "max_nodes", None, None), "'max_nodes' takes"),
        ({"deal": 42, "timeout": np.inf}, ("bad-option", "timeout", None, None), "not 'inf'"),
        ({"deal": 42, "played": "draw"}, ("bad-request", None, None, None), "a list of moves"),
        ({"deal": "pysol:7"}, ("needs-draw", "draw", None, None), "give 'draw'"),
    ],
)
def test_an_error_has_its_code_and_its_place_even_after_pickling(keys, facts, words):
    with pytest.raises(klondike.KlondikeError) as raised:
        klondike.check(**keys)
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.code, error.key, error.line, error.move) == facts
    assert words in str(error)


def test_a_bug_is_an_error_with_javas_trace_that_can_be_pickled():
    with pytest.raises(klondike.KlondikeError) as raised:
        _jvm.call(lambda: _jvm.java("java.lang.Integer").parseInt("x"))
    assert "NumberFormatException" in raised.value.__cause__.stacktrace()
    assert pickle.loads(pickle.dumps(raised.value)).code == "internal"


def test_a_notice_is_a_warning_at_the_callers_line():
    with pytest.warns(UserWarning, match="max.nodes") as warned:
        reply = klondike.hint(42, effort=1, max_nodes=9)
    assert warned[0].filename == __file__
    assert reply.notice_details[0].code == "ignored"


def test_keywords_become_the_services_options():
    allowed = _jvm.java("klondike.service.options.Option").withRulesAndLimits()
    assert str(_jvm.options({"draw": np.float64(1), "no_back": True, "passes": None}, allowed).rules()) == "draw 1, no cards back"
    assert _jvm.options({"no_back": False}, allowed).values().isEmpty()
    with pytest.raises(TypeError, match="'drow'; the options are draw, "):
        _jvm.options({"drow": 1}, allowed)
    with pytest.raises(klondike.KlondikeError, match="True or False"):
        _jvm.options({"no_back": "no"}, allowed)


@pytest.mark.filterwarnings("ignore:warning")
def test_threads_get_their_own_replies_and_notices():
    def ask(seed):
        return klondike.check(seed, max_nodes=2000, memory="90m" if seed % 2 else None)

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(ask, range(1, 201))) == [ask(seed) for seed in range(1, 201)]


def texts_drawn(board):
    return [text.text for text in ElementTree.fromstring(board._repr_svg_()).iter("{http://www.w3.org/2000/svg}text")]


def test_a_board_draws_the_cards_that_it_names_and_no_others():
    game = klondike.position(42, ["AD 6>F", "draw"])
    cards = {text for text in texts_drawn(game.board) if re.fullmatch(r"\w+[♣♦♥♠]", text)}
    assert cards == {"Q♥", "J♠", "4♥", "8♣", "3♠", "10♠", "Q♣", "A♦", "6♣", "8♥", "A♥"}
    assert {"6♠", "stock 21", "waste 3"} <= set(texts_drawn(game.named))


def test_text_in_a_board_stays_text():
    board = klondike.position(42).board.to_dict() | {"waste": ["<b>&"]}
    assert "<b>&" in texts_drawn(Board(board))
