"""Klondike solitaire: a solver, an environment and an oracle. Java starts at the first call that needs it."""

from klondike.errors import JavaError, KlondikeError

__all__ = ["JavaError", "KlondikeError"]
