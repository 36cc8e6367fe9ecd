"""Klondike as a Gymnasium environment, single and vectorised. Java plays all the games of a step in one call."""

import warnings
from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import Any, NamedTuple

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from klondike import _jvm
from klondike._service import deal_text
from klondike.errors import KlondikeError

ACTIONS = 97
"""0 draws or recycles. Any other action is `1 + 8 * source + target`, and moves the one card or run that fits.

A source is a column (0 to 6), the waste (7) or a foundation (8 to 11: spades, hearts, diamonds, clubs).
A target is a column (0 to 6) or the foundations (7).
"""

OBSERVATION_SIZE = 188

_NO_CAP = 2**63 - 1


class Observation(NamedTuple):
    """The parts of an observation, or of an array of them, as views.

    A card is `13 * suit + rank`, from 1 for the ace of spades, through hearts and diamonds, to 52 for the king of clubs. An
    unseen card is -1, and no card is 0. Each pile starts with the card that leaves it first.
    """

    face_up: NDArray[np.int16]
    """7 columns by 13."""
    face_down: NDArray[np.int16]
    """7 columns by 6."""
    waste: NDArray[np.int16]
    """24."""
    stock: NDArray[np.int16]
    """24."""
    foundations: NDArray[np.int16]
    """The height of each of the 4 suits."""
    passes_left: NDArray[np.int16]
    """With the one under way; -1 if there is no limit."""
    moves_left: NDArray[np.int16]
    """-1 if there is no limit."""
    score: NDArray[np.int16]

    @classmethod
    def of(cls, observations: NDArray[np.int16]) -> "Observation":
        up, down, waste, stock, foundations, counts = np.split(observations, np.cumsum([7 * 13, 7 * 6, 24, 24, 4]), axis=-1)
        rows = observations.shape[:-1]
        return cls(
            up.reshape(*rows, 7, 13), down.reshape(*rows, 7, 6), waste, stock, foundations, *(counts[..., i] for i in range(3))
        )


class Ending(IntEnum):
    """How a game stands, as `info["ending"]` gives it. One that is truncated is still `PLAYING`."""

    PLAYING = 0
    WON = 1
    STUCK = 2
    """No line turns a face-down card, gets more cards home than there have been, or meets the goal."""
    OUT_OF_MOVES = 3


def _observation_space() -> spaces.Box:
    low, high = np.full(OBSERVATION_SIZE, -1, np.int16), np.full(OBSERVATION_SIZE, 52, np.int16)
    least, most = Observation.of(low), Observation.of(high)
    least.face_up[...] = least.foundations[...] = 0
    least.score[...] = -52
    most.foundations[...] = 13
    most.passes_left[...] = most.moves_left[...] = most.score[...] = np.iinfo(np.int16).max
    return spaces.Box(low, high, dtype=np.int16)


class _Games:
    """Java's games, and views of its buffers. Every step overwrites those, so only copies may leave this module."""

    def __init__(self, count: int, max_steps: int, deals_again: bool, render_mode: str | None, keywords: dict[str, Any]) -> None:
        if render_mode not in (None, "ansi"):
            raise KlondikeError(f"'render_mode' is 'ansi' or None, not {render_mode!r}", "bad-option", "render_mode")
        environment = _jvm.java("klondike.python.learning.Environment")
        with _jvm.translated():
            self._java = environment(count, _jvm.options(keywords, environment.OPTIONS), max_steps, deals_again)
        self._may_be_slow = bool(self._java.picksDeals())
        self._is_dealt = False
        self.actions = np.frombuffer(self._java.actions, np.int32)
        self.observations = np.frombuffer(self._java.observations, np.int16).reshape(count, OBSERVATION_SIZE)
        self.masks = np.frombuffer(self._java.masks, np.bool_).reshape(count, ACTIONS)
        self.rewards = np.frombuffer(self._java.rewards, np.float32)
        flags = np.frombuffer(self._java.flags, np.int8).reshape(count, 4).T
        self.endings = flags[0]
        self.terminated, self.truncated, self.illegal = flags[1:].view(np.bool_)

    @property
    def java(self) -> Any:
        _jvm.require_no_fork()
        if not self._is_dealt:
            raise ResetNeeded("no game has been dealt; call reset first")
        return self._java

    def reset(self, indexes: Sequence[int], generators: Sequence[np.random.Generator], deals: Sequence[Any]) -> None:
        seeds = np.array([generator.integers(2**63) for generator in generators], np.int64)
        texts = _jvm.java("java.lang.String")[:]([None if deal is None else deal_text(deal) for deal in deals])
        self._run(lambda: self._java.reset(np.array(indexes, np.int32), seeds, texts), self._may_be_slow)
        for notice in self._java.reader.takeNotices():
            warnings.warn(str(notice), stacklevel=3)
        self._is_dealt = self._is_dealt or len(indexes) == len(self.actions)

    def step(self, actions: ArrayLike, may_deal: bool) -> None:
        given = np.asarray(actions)
        if given.dtype.kind not in "iu" or given.size != self.actions.size or given.min() < 0 or given.max() >= ACTIONS:
            raise ValueError(f"a step takes one whole number from 0 to {ACTIONS - 1} for each game, not {actions!r}")
        self.actions[:] = given.ravel()
        self._run(self.java.step, may_deal and self._may_be_slow and bool((self.terminated | self.truncated).any()))

    @staticmethod
    def _run(work: Callable[[], None], may_be_slow: bool) -> None:
        """Work that Ctrl-C can stop needs a thread, which costs more than a step."""
        if may_be_slow:
            _jvm.call(work, "dealing")
        else:
            with _jvm.translated():
                work()

    def moves(self, index: int) -> dict[int, str]:
        return {action: str(text) for action, text in enumerate(self.java.moves(index)) if text is not None}


def _checked(options: dict[str, Any] | None, *known: str) -> dict[str, Any]:
    for key in options or {}:
        if key not in known:
            raise KlondikeError(f"unknown option {key!r}; reset takes {' and '.join(known)}", "bad-option", key)
    return options or {}


class KlondikeEnv(gymnasium.Env[NDArray[np.int16], int | np.integer[Any]]):
    """One game at a time: `gymnasium.make("klondike:Klondike-v0")`. See `ACTIONS`, `Observation` and `Ending`.

    An illegal action changes nothing, and sets `info["illegal"]`. `reset(options={"deal": 42})` plays a given seed, or any
    text of a deal or a state.

    Args:
        reward: "win" gives 1 for a win. "cards" and "score" give each step's change in the cards home or in the score.
        winnable: Deal only games that are proved winnable.
        difficulty: Deal only winnable games that are so rated, such as "0..50".
        peek: Show the unseen cards too.
        options: The rules, such as `draw=1` or `goal="aces"`, and the limits for picking deals, such as `max_nodes="1m"`.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012 (Gymnasium declares it so)

    def __init__(
        self,
        *,
        reward: str = "win",
        winnable: bool = False,
        difficulty: str | None = None,
        peek: bool = False,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        options.update(reward=reward, winnable=winnable, difficulty=difficulty, peek=peek)
        self._games = _Games(1, _NO_CAP, False, render_mode, options)
        self.render_mode = render_mode
        self.observation_space = _observation_space()
        self.action_space = spaces.Discrete(ACTIONS)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.int16], dict[str, Any]]:
        super().reset(seed=seed)
        self._games.reset([0], [self.np_random], [_checked(options, "deal").get("deal")])
        return self._games.observations[0].copy(), self._info()

    def step(self, action: int | np.integer[Any]) -> tuple[NDArray[np.int16], float, bool, bool, dict[str, Any]]:
        games = self._games
        games.step(action, may_deal=False)
        return games.observations[0].copy(), float(games.rewards[0]), bool(games.terminated[0]), False, self._info()

    def _info(self) -> dict[str, Any]:
        games = self._games
        return {"action_mask": self.action_masks(), "ending": Ending(games.endings[0]), "illegal": bool(games.illegal[0])}

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal."""
        return self._games.masks[:1].flatten()

    def moves(self) -> dict[int, str]:
        """The text of each legal action, such as `{0: "draw", 21: "7H 3>5"}`."""
        return self._games.moves(0)

    def action(self, move: str) -> int:
        """The action of a legal move, which is written as `moves`, `hint` and `solve` write it."""
        actions = {text: action for action, text in self.moves().items()}
        if move not in actions:
            raise KlondikeError(f"{move!r} is not among the legal moves: {', '.join(actions)}", "illegal-move")
        return actions[move]

    def state(self) -> str:
        """The game as a text for `label`, `check`, `hint` or `reset`. It names the unseen cards too."""
        return str(self._games.java.state(0))

    def render(self) -> Any:
        return str(self._games.java.board(0)) if self.render_mode else None


class KlondikeVectorEnv(VectorEnv[NDArray[np.int16], Any, NDArray[Any]]):
    """Many games a step: `gymnasium.make_vec("klondike:Klondike-v0", num_envs=256)`. It takes `KlondikeEnv`'s arguments.

    `reset(options={"deal": deals})` takes one deal for all the games, or one for each. Those that follow are random.

    Args:
        max_episode_steps: The steps after which an episode is truncated.
        autoreset_mode: With `NEXT_STEP`, the step after an episode's last ignores its action, and deals; if no move is legal, the
            mask allows action 0 for it. With `DISABLED`, an ended game stays as it is, with rewards of 0, until
            `reset(options={"reset_mask": mask})`.
    """

    def __init__(
        self,
        num_envs: int = 1,
        *,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        mode = AutoresetMode(autoreset_mode)
        if mode == AutoresetMode.SAME_STEP:
            raise KlondikeError("'autoreset_mode' is NEXT_STEP or DISABLED", "bad-option", "autoreset_mode")
        cap = _NO_CAP if max_episode_steps in (None, -1) else max_episode_steps or 0
        for key, count in ("num_envs", num_envs), ("max_episode_steps", cap):
            if count < 1:
                raise KlondikeError(f"'{key}' is at least 1, not {count}", "bad-option", key)
        self._deals_again = mode == AutoresetMode.NEXT_STEP
        self._games = _Games(num_envs, cap, self._deals_again, render_mode, options)
        self._generators = [seeding.np_random()[0] for _ in range(num_envs)]
        self.num_envs = num_envs
        self.metadata = {**KlondikeEnv.metadata, "autoreset_mode": mode}
        self.render_mode = render_mode
        self.single_observation_space = _observation_space()
        self.single_action_space = spaces.Discrete(ACTIONS)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.int16], dict[str, Any]]:
        """As in Gymnasium's own vector environments, game `i` gets the seed `seed + i`."""
        given = _checked(options, "deal", "reset_mask")
        if isinstance(seed, int):
            super().reset(seed=seed)
            seed = range(seed, seed + self.num_envs)
        seeds, deals = self._for_each("seed", seed), self._for_each("deal", given.get("deal"))
        indexes = np.flatnonzero(self._for_each("reset_mask", given.get("reset_mask", True))).tolist()
        for i in indexes:
            if seeds[i] is not None:
                self._generators[i] = seeding.np_random(seeds[i])[0]
        self._games.reset(indexes, [self._generators[i] for i in indexes], [deals[i] for i in indexes])
        return self._games.observations.copy(), self._info()

    def _for_each(self, key: str, given: Any) -> Sequence[Any]:
        values = _jvm.plain(given)
        if isinstance(values, str) or not isinstance(values, Sequence):
            return [values] * self.num_envs
        if len(values) != self.num_envs:
            raise KlondikeError(f"'{key}' has {len(values)} values for {self.num_envs} games", "bad-option", key)
        return list(values)

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.int16], NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        games = self._games
        games.step(actions, self._deals_again)
        return games.observations.copy(), games.rewards.copy(), games.terminated.copy(), games.truncated.copy(), self._info()

    def _info(self) -> dict[str, Any]:
        info = {"action_mask": self.action_masks(), "ending": self._games.endings.copy(), "illegal": self._games.illegal.copy()}
        # Gymnasium's wrappers ask which games have each key.
        return info | {f"_{key}": np.ones(self.num_envs, np.bool_) for key in info}

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal, with a row for each game."""
        return self._games.masks.copy()

    def moves(self) -> list[dict[int, str]]:
        """`KlondikeEnv.moves` for each game."""
        return [self._games.moves(i) for i in range(self.num_envs)]

    def states(self) -> list[str]:
        """`KlondikeEnv.state` for each game."""
        return [str(self._games.java.state(i)) for i in range(self.num_envs)]

    def render(self) -> Any:
        return tuple(str(self._games.java.board(i)) for i in range(self.num_envs)) if self.render_mode else None
