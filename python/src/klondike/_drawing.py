"""Draws a board, for a notebook."""

from collections.abc import Iterator
from html import escape
from typing import Any

from klondike._record import Record

_SUITS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}

# Sizes in pixels. A step is how much of a covered card shows.
_WIDTH, _HEIGHT, _GAP = 56, 76, 10
_UP_STEP, _DOWN_STEP, _WASTE_STEP = 22, 8, 33
_COLUMNS_TOP = _HEIGHT + 50
_WASTE_SHOWN = 3


class Drawn(Record):
    """A board that a notebook shows as a picture."""

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._json!r})"

    def _repr_svg_(self) -> str:
        shapes = list(_top_row(self._json))
        bottom = _COLUMNS_TOP + _HEIGHT
        for place, column in enumerate(self._json["columns"]):
            x, y = _left(place), _COLUMNS_TOP
            shapes += [_caption(x, y - 6, str(place + 1)), _space(x, y)]
            for card, is_up in [(card, False) for card in column["down"]] + [(card, True) for card in column["up"]]:
                shapes.append(_card(x, y, card, is_up))
                bottom = max(bottom, y + _HEIGHT)
                y += _UP_STEP if card else _DOWN_STEP
        width, height = _left(len(self._json["columns"])), bottom + _GAP
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
            f'role="img" font-family="sans-serif"><title>A Klondike board</title>'
            f'<rect width="{width}" height="{height}" rx="8" fill="#1d6b45"/>{"".join(shapes)}</svg>'
        )


def _top_row(board: dict[str, Any]) -> Iterator[str]:
    stock, waste = board["stock"], board["waste"]
    yield _card(_left(0), _GAP, None, False) if stock else _space(_left(0), _GAP)
    yield _space(_left(1), _GAP)
    for place, card in enumerate(waste[-_WASTE_SHOWN:]):
        yield _card(_left(1) + place * _WASTE_STEP, _GAP, card, card is not None)
    yield _caption(_left(0), _GAP + _HEIGHT + 14, f"stock {len(stock)}")
    yield _caption(_left(1), _GAP + _HEIGHT + 14, f"waste {len(waste)}")
    tops = {card[-1]: card for card in board["foundations"]}
    for place, suit in enumerate(_SUITS, start=3):
        yield _card(_left(place), _GAP, tops[suit], True) if suit in tops else _space(_left(place), _GAP)


def _left(place: int) -> int:
    return _GAP + place * (_WIDTH + _GAP)


def _outline(x: int, y: int, fill: str, stroke: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{_WIDTH}" height="{_HEIGHT}" rx="5" fill="{fill}" stroke="{stroke}"/>'


def _space(x: int, y: int) -> str:
    return _outline(x, y, "none", "#6fae8c")


def _text(x: int, y: int, size: int, colour: str, words: str, anchor: str = "start") -> str:
    return f'<text x="{x}" y="{y}" font-size="{size}" fill="{colour}" text-anchor="{anchor}">{escape(words)}</text>'


def _caption(x: int, y: int, words: str) -> str:
    return _text(x + _WIDTH // 2, y, 12, "#e3f2e9", words, "middle")


def _card(x: int, y: int, card: str | None, is_up: bool) -> str:
    """A face-down card that the board names has that name on its back."""
    back = _outline(x, y, "#2f4f9e", "#dfe6f7")
    if card is None:
        return back
    suit = _SUITS.get(card[-1], card[-1])
    name = ("10" if card[:-1] == "T" else card[:-1]) + suit
    if not is_up:
        return back + _text(x + 3, y + 16, 14, "#dfe6f7", name)
    colour = "#c01c28" if card[-1] in "DH" else "#1a1a1a"
    face = _outline(x, y, "#ffffff", "#555555")
    return face + _text(x + 3, y + 16, 14, colour, name) + _text(x + _WIDTH // 2, y + 58, 30, colour, suit, "middle")
