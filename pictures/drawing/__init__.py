"""Draws screenshots of solitaire programs that do not exist. All chance comes from `random`, which the caller seeds."""
