"""The solver as an oracle: positions from real play, and the verdict of each of their moves."""

import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from klondike import _jvm
from klondike._service import Deal, deal_text
from klondike.env import ACTIONS, OBSERVATION_SIZE
from klondike.errors import KlondikeError


@dataclass(frozen=True, eq=False)
class Labels:
    """Verdicts for a player who knows every card: 1 is a win and 0 a proved loss.

    One that a limit left open is NaN, so that it spoils a sum or a mean and cannot pass for a loss.
    """

    winnable: NDArray[np.float32]
    """One for each position."""
    moves: NDArray[np.float32]
    """A row for each position, with the verdict after each of the environment's actions. An illegal one has -1."""
    observations: NDArray[np.int16]
    """A row for each position, as the environment would show it."""

    @property
    def legal(self) -> NDArray[np.bool_]:
        """The environment's action masks."""
        return np.not_equal(self.moves, -1)


def label(states: Iterable[Deal], *, peek: bool = False, threads: int | None = None, **options: Any) -> Labels:
    """Decides many positions and each of their legal moves.

    Args:
        states: What `sample` or an environment gives, or seeds, or any other texts that name every card.
        peek: Show the unseen cards in the observations too.
        threads: By default, one for each core. The labels do not depend on it.
        options: The limits of each search, such as `max_nodes="1m"`, and the rules for texts that state none.
    """
    if isinstance(states, str):
        raise TypeError("label takes a list of states; for one, write label([state])")
    texts = [deal_text(state) for state in states]
    labeller_class = _jvm.java("klondike.python.learning.Labeller")
    with _jvm.translated():
        labeller = labeller_class(texts, _jvm.options({**options, "peek": peek}, labeller_class.OPTIONS))
    workers = _threads(threads)
    try:
        _jvm.call(lambda: labeller.run(workers), "label", labeller.done, len(texts))
    except KlondikeError as error:
        error.args = (f"states[{labeller.done()}]: {error}",)
        error.key = "states"
        raise
    for notice in labeller.reader.takeNotices():
        warnings.warn(str(notice), stacklevel=2)
    return Labels(
        np.array(labeller.winnable, np.float32),
        np.array(labeller.moves, np.float32).reshape(len(texts), ACTIONS),
        np.array(labeller.observations, np.int16).reshape(len(texts), OBSERVATION_SIZE),
    )


def sample(n: int, *, critical: bool = False, seed: int | None = None, threads: int | None = None, **options: Any) -> list[str]:
    """The states of `n` positions from a casual player's games on random deals: at most four from a game, side by side.

    A state holds the rules, every card, and what the player has seen. `label`, `check`, `hint` and `reset` all take it.

    Args:
        critical: Take only positions that have both a winning and a losing move.
        seed: The same seed gives the same states, on any number of threads. Without one, each call gives others.
        threads: By default, one for each core.
        options: The rules.
    """
    if n < 0:
        raise KlondikeError(f"'n' is at least 0, not {n}", "bad-option", "n")
    sampler_class = _jvm.java("klondike.python.learning.Sampler")
    with _jvm.translated():
        sampler = sampler_class(_jvm.options(options, sampler_class.OPTIONS), bool(critical))
    stream, workers = int(np.random.default_rng(seed).integers(2**63)), _threads(threads)
    return [str(state) for state in _jvm.call(lambda: sampler.run(n, stream, workers), "sample", sampler.done, n)]


def _threads(given: int | None) -> int:
    if given is None:
        return int(_jvm.java("java.lang.Runtime").getRuntime().availableProcessors())
    if given < 1:
        raise KlondikeError(f"'threads' is at least 1, not {given}", "bad-option", "threads")
    return given
