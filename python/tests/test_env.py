"""The environments, set beside the plain rules."""

import gc
import random
import warnings

import gymnasium
import klondike
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics
from klondike import Ending, KlondikeEnv, KlondikeError, Observation, _jvm

ID = "klondike:Klondike-v0"
CARDS = [rank + suit for suit in "SHDC" for rank in "A23456789TJQK"]
RULES = [
    {},
    {"draw": 1, "passes": 1, "scoring": "vegas"},
    {"draw": 2, "passes": 3, "no_back": True},
    {"draw": 1, "goal": "aces", "max_moves": 120},
    {"goal": "progress"},
]


def pick(masks, chance):
    return (chance.uniform(0.1, 1, masks.shape) * masks).argmax(axis=-1)


def number(move):
    """The action of a move's text, by the documented formula."""
    if move in ("draw", "recycle"):
        return 0
    source = 8 + "SHDC".index(move[1]) if move[3] == "F" else "1234567W".index(move[3])
    return 1 + 8 * source + "1234567F".index(move[5])


def pile(words, places):
    cards = [-1 if "?" in word else CARDS.index(word.strip("<>")) + 1 for word in words]
    return cards + [0] * (places - len(cards))


def expected_row(line, passes_left, moves_left, score):
    """The observation of a position line, as the docs describe it."""
    *columns, waste, stock, home = (part.split() for part in line.split("|"))
    row = [card for column in columns for card in pile([word for word in column[::-1] if "<" not in word], 13)]
    row += [card for column in columns for card in pile([word for word in column[::-1] if "<" in word], 6)]
    heights = {top[1]: CARDS.index(top) % 13 + 1 for top in home}
    return (
        row
        + pile(waste[::-1], 24)
        + pile(stock, 24)
        + [heights.get(suit, 0) for suit in "SHDC"]
        + [passes_left, moves_left, score]
    )


@pytest.mark.parametrize("options", [*RULES, {"peek": True, "reward": "score"}, {"difficulty": "0..50"}])
def test_gymnasiums_checker_has_nothing_to_say(options):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(ID, **options).unwrapped)


@pytest.mark.parametrize(("rules", "reward"), list(zip(RULES, ["score", "score", "cards", "win", "win"], strict=True)))
def test_twenty_thousand_random_steps_agree_with_the_plain_rules(rules, reward):
    envs = gymnasium.make_vec(ID, num_envs=20, reward=reward, max_episode_steps=300, **rules)
    read, seen_in = _jvm.java("klondike.format.GameReader")().deal, _jvm.java("klondike.PlayerView").seenIn
    start = _jvm.java("klondike.Game").of
    points = {
        "score": lambda game: game.score(),
        "cards": lambda game: game.position().cardsHome(),
        "win": lambda game: game.isWon(),
    }
    chance = np.random.default_rng(0)
    rows, info = envs.reset(seed=0)
    games, endings, steps = [start(read(state).position()) for state in envs.states()], set(), 0
    ended = np.zeros(envs.num_envs, bool)
    while steps < 20_000:
        legal = [{number(str(move)): move for move in game.position().legalMoves()} for game in games]
        for i, game in enumerate(games):
            position = game.position()
            assert len(legal[i]) == position.legalMoves().size()
            assert np.flatnonzero(info["action_mask"][i]).tolist() == (sorted(legal[i]) or [0])
            left = position.passesLeft().orElse(-1), position.movesLeft().orElse(-1)
            assert rows[i].tolist() == expected_row(str(seen_in(game)), *left, game.score())
        actions = pick(info["action_mask"], chance)
        rows, rewards, terminated, truncated, info = envs.step(actions)
        assert rows in envs.observation_space and not info["illegal"].any()
        for i, before in enumerate(games):
            if ended[i]:
                games[i] = start(read(envs._games.java.state(i)).position())
                assert games[i].position().isOpening() and not (rewards[i] or terminated[i] or truncated[i])
                continue
            game = games[i] = before.play(legal[i][actions[i]])
            steps += 1
            assert rewards[i] == points[reward](game) - points[reward](before)
            assert (info["ending"][i] == Ending.WON) == game.isWon()
            assert (info["ending"][i] == Ending.OUT_OF_MOVES) == (game.position().movesLeft().orElse(1) == 0 and not game.isWon())
            assert terminated[i] == (info["ending"][i] != Ending.PLAYING)
            assert truncated[i] == (game.moveCount() == 300 and not terminated[i])
        ended = terminated | truncated
        endings.update(info["ending"][terminated].tolist())
    assert (Ending.WON if "goal" in rules else Ending.STUCK) in endings


def with_unseen_cards_exchanged(state, observation, chance):
    """The same state, but for where the cards lie that the observation does not show."""
    seen = Observation.of(observation)
    home = [13 * suit + rank + 1 for suit, height in enumerate(seen.foundations) for rank in range(height)]
    shown = {*home, *seen.face_up.flat, *seen.face_down.flat, *seen.waste, *seen.stock}
    unseen = [card for code, card in enumerate(CARDS, 1) if code not in shown]
    other = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
    other |= {card.lower(): new.lower() for card, new in other.items()}
    head, _, line = state.rpartition(".")
    piles = ["".join(other.get(part[i : i + 2], part[i : i + 2]) for i in range(0, len(part), 2)) for part in line.split("-")]
    return f"{head}.{'-'.join(piles)}"


@pytest.mark.parametrize("rules", RULES[:4])
def test_nothing_changes_when_the_unseen_cards_are_exchanged(rules):
    """A game is played to its end. Then the cards that it never showed are exchanged, and it is played again."""
    env, chance, changed = gymnasium.make(ID, max_episode_steps=200, render_mode="ansi", **rules), np.random.default_rng(1), 0
    for seed in range(15):
        history, actions = [env.reset(seed=seed)], []
        start = env.unwrapped.state()
        while len(history) == 1 or not any(history[-1][2:4]):
            actions.append(pick(history[-1][-1]["action_mask"], chance))
            history.append(env.step(actions[-1]))
        board, other = env.render(), with_unseen_cards_exchanged(start, history[-1][0], random.Random(seed))
        changed += other != start
        np.testing.assert_equal([env.reset(options={"deal": other}), *map(env.step, actions)], history)
        assert env.render() == board
    assert changed >= 12


def test_a_stuck_game_goes_on_while_its_stock_is_unseen():
    env = KlondikeEnv()
    seed = next(seed for seed in range(5000) if klondike.check(seed, goal="progress").verdict == "unwinnable")
    env.reset(options={"deal": seed})
    assert not any(env.step(1)[2] for _ in range(200))
    steps = next(step for step in range(1, 200) if env.step(0)[2])
    assert steps <= 8 + 32 and env.step(0)[-1]["ending"] == Ending.STUCK


def test_peek_shows_every_card_and_a_state_keeps_what_was_seen():
    env, peeking = KlondikeEnv(render_mode="ansi"), KlondikeEnv(peek=True, render_mode="ansi")
    env.reset(options={"deal": 42})
    for move in ["AD 6>F", *["draw"] * 8, "recycle", "draw"]:
        row = env.step(env.action(move))[0]
    state = env.state()
    assert Observation.of(row).stock.min() == 0 and env.render().count("??") == 20
    assert (env.reset(options={"deal": state})[0] == row).all()
    shown = peeking.reset(options={"deal": state})[0]
    assert shown.tolist() == expected_row(klondike.position(state).position, -1, -1, 15) and "?" not in peeking.render()


def test_a_learnt_card_of_a_board_is_shown():
    board = klondike.position(42).named.to_dict() | {"learnt": ["6S"]}
    seen = Observation.of(KlondikeEnv(draw=3).reset(options={"deal": board})[0])
    assert seen.face_down[seen.face_down > 0].tolist() == [6] == [seen.face_down[1, 0]]


@pytest.mark.parametrize(("reward", "total"), [("win", 1), ("cards", 52)])
def test_the_solvers_line_wins(reward, total):
    env = KlondikeEnv(reward=reward)
    env.reset(options={"deal": 42})
    assert sorted(env.moves().values()) == sorted(klondike.position(42).legal)
    steps = [env.step(env.action(move)) for move in klondike.solve(42).solution]
    assert [step[2] for step in steps] == [False] * (len(steps) - 1) + [True]
    assert sum(step[1] for step in steps) == total and steps[-1][-1]["ending"] == Ending.WON
    assert env.step(0)[1:3] == (0, True)


def test_an_illegal_action_changes_nothing_but_counts_as_a_step():
    envs = gymnasium.make_vec(ID, num_envs=2, max_episode_steps=2)
    start, _ = envs.reset(options={"deal": 42})
    rows, rewards, _, _, info = envs.step([1, 0])
    assert (
        info["illegal"].tolist() == [True, False] and (rows == start).all(axis=1).tolist() == [True, False] and not rewards.any()
    )
    assert envs.step([1, 0])[3].all()
    for wrong in [0, 97], [-1, 0], [0.0, 0.0], [0], [0, 2**32]:
        with pytest.raises(ValueError, match="from 0 to 96"):
            envs.step(wrong)


def test_what_is_handed_out_is_not_overwritten():
    envs = gymnasium.make_vec(ID, num_envs=3)
    envs.reset(seed=0)
    (*first, info), (*second, later) = envs.step([0, 0, 0]), envs.step([0, 0, 0])
    assert not any(map(np.shares_memory, [*first, *info.values()], [*second, *later.values()]))
    env = KlondikeEnv()
    (row, info), (other, *_, later) = env.reset(), env.step(0)
    assert not np.shares_memory(row, other) and not np.shares_memory(info["action_mask"], later["action_mask"])


def test_a_vector_is_seeded_as_gymnasiums_own_and_takes_its_wrappers():
    ours, theirs = (gymnasium.make_vec(ID, 3, mode, max_episode_steps=5) for mode in (None, "sync"))
    rows = ours.reset(seed=7)[0]
    assert (rows == theirs.reset(seed=7)[0]).all() and len(np.unique(rows, axis=0)) == 3
    wrapped = DictInfoToList(RecordEpisodeStatistics(ours))
    runs = [[wrapped.reset(seed=7), *(wrapped.step(np.zeros(3, int)) for _ in range(20))] for _ in range(2)]
    np.testing.assert_equal(*([step[0] for step in run] for run in runs))
    assert runs[0][5][-1][0]["episode"]["l"] == 5
    assert (ours.reset()[0] != ours.reset()[0]).any()


def test_without_autoreset_an_ended_game_waits():
    envs = gymnasium.make_vec(ID, num_envs=2, goal="AD", autoreset_mode=AutoresetMode.DISABLED)
    envs.reset(options={"deal": [42, 1]})
    won, rewards, *_ = envs.step([number("AD 6>F"), 0])
    rows, later, terminated, _, _ = envs.step([0, 0])
    assert (rewards.tolist(), later.tolist(), terminated.tolist()) == ([1, 0], [0, 0], [True, False]) and (
        rows[0] == won[0]
    ).all()
    again, info = envs.reset(options={"reset_mask": terminated})
    assert (again == rows).all(axis=1).tolist() == [False, True] and not info["ending"].any()


def test_a_game_that_is_over_from_the_start_ends_at_its_first_step():
    env = KlondikeEnv(max_moves=0)
    row, _ = env.reset(seed=0)
    after, reward, terminated, _, info = env.step(0)
    assert (after == row).all() and (reward, terminated, info["ending"]) == (0, True, Ending.OUT_OF_MOVES)


def test_it_deals_only_winnable_games_or_those_of_a_difficulty():
    def checks(**options):
        envs = gymnasium.make_vec(ID, num_envs=15, max_episode_steps=1, **options)
        envs.reset(seed=0)
        first = envs.states()
        envs.step(np.zeros(15, int))
        envs.step(np.zeros(15, int))
        return [klondike.check(state, difficulty=True) for state in first + envs.states()]

    assert {reply.verdict for reply in checks()} == {"winnable", "unwinnable"}
    assert {reply.verdict for reply in checks(winnable=True)} == {"winnable"}
    assert all(20 <= reply.difficulty <= 40 for reply in checks(difficulty="20..40"))


@pytest.mark.parametrize(
    ("options", "key"),
    [
        ({"draw": 0}, "draw"),
        ({"reward": "fun"}, "reward"),
        ({"difficulty": "0..9", "goal": "aces"}, "difficulty"),
        ({"num_envs": 0}, "num_envs"),
    ],
)
def test_a_wrong_option_is_named(options, key):
    with pytest.raises(KlondikeError) as raised:
        klondike.KlondikeVectorEnv(**options)
    assert (raised.value.code, raised.value.key) == ("bad-option", key)


def test_a_refused_reset_leaves_the_game_as_it_was():
    env = KlondikeEnv(draw=3)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    env.reset(seed=0)
    state = env.state()
    for options in {"deal": klondike.position(42).view}, {"deal": klondike.position(42, draw=1).state}, {"seed": 42}:
        with pytest.raises(KlondikeError):
            env.reset(options=options)
    assert env.state() == state


def test_steps_keep_no_memory_and_set_off_no_collection_in_python():
    runtime = _jvm.java("java.lang.Runtime").getRuntime()
    envs, chance = gymnasium.make_vec(ID, num_envs=256, max_episode_steps=10**9, draw=1), np.random.default_rng(0)
    envs.reset(seed=0)
    heaps, collections = [], gc.get_stats()[-1]["collections"]
    for _ in range(2):
        for _ in range(500):
            envs.step(pick(envs.action_masks(), chance))
        runtime.gc()
        heaps.append(runtime.totalMemory() - runtime.freeMemory())
    assert heaps[1] - heaps[0] < 4 << 20
    assert gc.get_stats()[-1]["collections"] - collections < 5
