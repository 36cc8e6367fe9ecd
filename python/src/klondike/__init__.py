"""Klondike solitaire: a solver, an environment and an oracle. Java starts at the first call that needs it."""

from klondike._questions import analyse, check, deal, hint, position, read, review, solve, verify
from klondike.errors import JavaError, KlondikeError

__all__ = ["JavaError", "KlondikeError", "analyse", "check", "deal", "hint", "position", "read", "review", "solve", "verify"]
