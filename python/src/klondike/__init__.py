"""Klondike solitaire: a solver, an environment and an oracle. Java starts at the first call that needs it."""

import gymnasium

from klondike._evaluation import Estimate, Evaluation, evaluate
from klondike._questions import analyse, check, deal, hint, position, read, review, solve, verify
from klondike._study import study
from klondike.env import ACTIONS, Ending, KlondikeEnv, KlondikeVectorEnv, Observation
from klondike.errors import JavaError, KlondikeError
from klondike.oracle import Labels, label, sample

__all__ = [
    "ACTIONS",
    "Ending",
    "Estimate",
    "Evaluation",
    "JavaError",
    "KlondikeEnv",
    "KlondikeError",
    "KlondikeVectorEnv",
    "Labels",
    "Observation",
    "analyse",
    "check",
    "deal",
    "evaluate",
    "hint",
    "label",
    "position",
    "read",
    "review",
    "sample",
    "solve",
    "study",
    "verify",
]

gymnasium.register(
    "Klondike-v0", "klondike.env:KlondikeEnv", vector_entry_point="klondike.env:KlondikeVectorEnv", max_episode_steps=1000
)
