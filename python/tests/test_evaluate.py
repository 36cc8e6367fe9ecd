import json
import subprocess

import klondike
import numpy as np
import pandas as pd
import pytest
from klondike import _evaluation, _jvm


def draw(observation, mask):
    return 0


def knowing(deals, **rules):
    """A policy that has learnt the solver's line of each deal by heart, and plays an illegal action anywhere else."""
    actions = {}
    env = klondike.KlondikeEnv(peek=True, **rules)
    for deal in deals:
        observation, _ = env.reset(options={"deal": deal})
        for move in klondike.solve(deal, max_nodes="20k", **rules).solution:
            action = actions[observation.tobytes()] = env.action(move)
            observation = env.step(action)[0]
    return lambda observation, mask: actions.get(observation.tobytes(), -1)


def test_our_player_and_the_intervals_are_those_of_rate():
    flags = "rate --seeds 1..8 --blind --unseen-stock --effort 1 --json"
    rate = json.loads(subprocess.run(["java", "-jar", _jvm.JAR, *flags.split()], capture_output=True, check=True).stdout)
    result = klondike.evaluate(draw, range(1, 9), effort=1)
    assert result.player == klondike.Estimate(rate["rate"], rate["low"], rate["high"])
    assert result.ceiling.value == rate["winnable"] / 8
    assert result.policy.value == 0
    assert result.versus_player.low < result.versus_player.value == -rate["rate"] < result.versus_player.high
    assert result.games.player.tolist() == list(
        klondike.study(range(1, 9), blind=True, unseen_stock=True, effort=1).blind == "won"
    )


def test_wins_and_illegal_actions_are_counted_for_their_own_deals(monkeypatch):
    monkeypatch.setattr(_evaluation, "_BATCH", 2)
    policy = knowing([2, 42])
    for batched, asked in (False, policy), (True, lambda rows, masks: np.array([*map(policy, rows, masks)])):
        result = klondike.evaluate(asked, [2, 1, 3, 42, 2], batched=batched, peek=True, effort=1)
        assert result.games.ending.tolist() == ["won", "illegal-move", "illegal-move", "won", "won"]
        assert result.games.steps.tolist()[1:3] == [1, 1]
        assert result.policy.value == 0.6
        assert "forfeited: 2 by an illegal action." in str(result)
        assert "The policy saw every card" in str(result)


def test_a_loop_loses_at_the_21st_visit():
    result = klondike.evaluate(draw, [42], effort=1)
    # A pass is eight draws and a recycle. The first shows new cards, so its observations never come back.
    assert result.games[["ending", "steps"]].to_numpy().tolist() == [["loop", 8 + 20 * 9]]
    assert result.endings["loop"] == 1


def test_an_unknown_verdict_is_no_loss():
    result = klondike.evaluate(draw, [1], max_nodes=1, effort=1)
    assert result.games.verdict.tolist() == ["unknown"]
    assert result.ceiling.high == 1
    assert result.versus_ceiling.low < klondike.evaluate(draw, [1], effort=1).versus_ceiling.low
    assert ">=0.0%  0.0% to 100.0%" in str(result)
    assert "Unknown verdicts: 1." in str(result)


def test_our_games_are_played_once_for_each_deal_rules_and_effort(monkeypatch):
    played = []
    results = _evaluation.GivenDeals.results

    def spy(deals, run, name):
        played.extend([deals.java.size()] if name == "our player" else [])
        return results(deals, run, name)

    monkeypatch.setattr(_evaluation.GivenDeals, "results", spy)
    monkeypatch.setattr(_evaluation, "_our_games", {})
    for deals, options in ([2], {}), ([2, 3], {}), ([3, 2], {}), ([2], {"effort": 2}), ([2], {"scoring": "vegas"}):
        klondike.evaluate(draw, deals, **{"effort": 1, **options})
    assert played == [1, 1, 0, 1, 1]


def test_a_challenge_leaves_our_player_out():
    result = klondike.evaluate(knowing([42], goal="aces"), pd.DataFrame({"deal": [42], "policy": ["a"]}), goal="aces", peek=True)
    assert (result.policy.value, result.player, result.versus_player) == (1, None, None)
    assert list(result.games.columns[-4:]) == ["input_policy", "policy", "ending", "steps"]
    assert "Our player is left out" in str(result)


def test_bad_arguments_are_named():
    with pytest.raises(TypeError, match=r"one whole number, not 0\.5"):
        klondike.evaluate(lambda observation, mask: 0.5, [1])
    with pytest.raises(TypeError, match="each of the 2 games"):
        klondike.evaluate(draw, [1, 2], batched=True)
    with pytest.raises(TypeError, match="'blind'"):
        klondike.evaluate(draw, [1], blind=True)
    with pytest.raises(klondike.KlondikeError, match="no deals"):
        klondike.evaluate(draw, [])
