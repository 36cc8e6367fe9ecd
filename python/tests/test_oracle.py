"""Labels and samples, set beside `check`."""

import re
import runpy
import signal
import threading
from pathlib import Path

import klondike
import numpy as np
import pytest
from klondike import KlondikeEnv, KlondikeError, _jvm

PYTHON = Path(__file__).resolve().parents[1]
NUMBERS = {"winnable": 1, "unwinnable": 0}


@pytest.mark.parametrize(
    "rules", [{}, {"draw": 1, "passes": 1}, {"passes": 3, "no_back": True}, {"goal": "twos"}, {"goal": 2, "max_moves": 6}]
)
def test_labels_agree_with_check_and_with_the_environment(rules):
    states = klondike.sample(24, seed=0, **rules) + klondike.sample(16, critical=True, seed=0, **rules)
    labels, env = klondike.label(states), KlondikeEnv()
    for state, winnable, moves, row in zip(states, labels.winnable, labels.moves, labels.observations, strict=True):
        assert (env.reset(options={"deal": state})[0] == row).all()
        assert winnable == NUMBERS[klondike.check(state).verdict]
        expected = {action: NUMBERS[klondike.check(state, played=[move]).verdict] for action, move in env.moves().items()}
        assert moves.tolist() == [expected.get(action, -1) for action in range(klondike.ACTIONS)]
    assert all({0, 1} <= set(moves) for moves in labels.moves[24:])


def test_progress_counts_from_the_position_and_not_from_the_move():
    """A move that makes progress wins, even if it is the last that can."""
    rules = {"draw": 3, "passes": 1, "goal": "progress"}
    lines = [klondike.position(state).position for state in klondike.sample(300, seed=0, passes=1)]
    env, were_last = KlondikeEnv(**rules), 0
    for line, moves in zip(lines, klondike.label(lines, **rules).moves, strict=True):
        for action in np.flatnonzero(moves >= 0):
            env.reset(options={"deal": line})
            if env.step(action)[1]:
                assert moves[action] == 1
                were_last += klondike.check(env.state()).verdict == "unwinnable"
    assert were_last


def test_a_verdict_that_is_left_open_cannot_pass_for_a_loss():
    exact, limited = klondike.label(range(1, 61)), klondike.label(range(1, 61), max_nodes=40)
    for full, part in (exact.winnable, limited.winnable), (exact.moves, limited.moves):
        is_open = np.isnan(part)
        assert is_open.any() and not is_open.all() and (part[~is_open] == full[~is_open]).all()
    assert (limited.legal == exact.legal).all() and np.isnan(limited.winnable.mean())
    with pytest.raises(TypeError):
        _ = ~limited.winnable


def test_the_threads_change_nothing_and_the_seed_does():
    one, many = (klondike.sample(30, critical=True, seed=3, threads=threads) for threads in (1, 5))
    assert one == many and len(set(one)) == 30
    assert klondike.sample(10, critical=True, seed=3) == one[:10] != klondike.sample(10, critical=True, seed=4)
    np.testing.assert_equal(*(vars(klondike.label(one, max_nodes=50, threads=threads)) for threads in (1, 5)))


def test_a_sample_keeps_its_rules_and_what_the_player_has_seen():
    states = klondike.sample(40, seed=0, draw=1)
    stocks = klondike.Observation.of(klondike.label(states).observations).stock
    assert (stocks < 0).any() and (stocks > 0).any()
    assert klondike.Observation.of(klondike.label(states, peek=True).observations).stock.min() == 0
    assert klondike.check(states[0]).draw == 1 and klondike.hint(states[0], effort=1).line


def test_no_states_give_empty_arrays():
    assert klondike.label(klondike.sample(0)).moves.shape == (0, klondike.ACTIONS)


def test_a_bad_state_is_named():
    with pytest.raises(KlondikeError, match=r"^states\[2\]: .*cut short"):
        klondike.label([1, 2, klondike.position(3).state[:-9], 4])
    with pytest.raises(KlondikeError) as raised:
        klondike.label([klondike.position(3).view], draw=3)
    assert raised.value.code == "needs-cards"


def test_a_search_for_positions_that_do_not_exist_ends():
    with pytest.raises(KlondikeError, match="no such position"):
        klondike.sample(1, critical=True, max_moves=0)


@pytest.mark.parametrize("work", [lambda: klondike.label(range(10**5), draw=1), lambda: klondike.sample(10**7, critical=True)])
def test_ctrl_c_stops_the_work_and_the_next_call_works(work):
    threads = _jvm.java("java.lang.Thread")
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(1, signal.raise_signal, [signal.SIGINT]).start()
        work()
    assert not any("klondike-study" in str(thread.getName()) for thread in threads.getAllStackTraces().keySet())
    assert klondike.label([42, 15]).winnable.tolist() == [1, 0]


def test_the_example_is_in_the_manual_and_beats_guessing(capsys):
    example = PYTHON / "examples" / "spot_blunders.py"
    assert example.read_text().partition("\n\n")[2] in (PYTHON.parent / "docs" / "python.md").read_text()
    runpy.run_path(str(example))
    assert float(re.search(r"AUC ([\d.]+)", capsys.readouterr().out)[1]) > 0.7
