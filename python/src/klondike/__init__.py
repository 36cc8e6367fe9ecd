"""Klondike solitaire: a solver, an environment and an oracle. Java starts at the first call that needs it."""

from importlib import import_module
from typing import TYPE_CHECKING

from klondike import _registration
from klondike._questions import analyse, check, deal, hint, position, read, review, solve, verify
from klondike.errors import JavaError, KlondikeError

# These modules need NumPy or Gymnasium, which take a while to import, so each is loaded when it is first used.
if TYPE_CHECKING:
    from klondike._evaluation import Estimate, Evaluation, evaluate
    from klondike._study import study
    from klondike.env import ACTIONS, Ending, KlondikeEnv, KlondikeVectorEnv, Observation
    from klondike.oracle import Labels, label, sample
else:

    def __getattr__(name):
        for module in ("_study", "env", "oracle", "_evaluation") if name in __all__ else ():
            if name in (names := vars(import_module(f"klondike.{module}"))):
                globals()[name] = names[name]
                return names[name]
        raise AttributeError(f"module 'klondike' has no attribute {name!r}")

    def __dir__():
        return __all__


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

_registration.register()
