"""Cuts from a drawn table what each network sees, with the right answers. The Java package klondike.picture cuts alike."""

from collections.abc import Iterator
from random import choice, gauss, randrange, sample, uniform

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from drawing.chance import scale_between, sometimes
from drawing.table import Laid, Pile, Table

#: Pixels, and the answer for them.
type Example = tuple[NDArray[np.uint8], NDArray[np.float32]]

#: What lies outside a picture. A network sees it as zero.
GREY = (128, 128, 128)

# See PileFinder.
VIEW, CELL = 192, 8
NOTHING, FACE, BACK, PLACE = range(4)
UNSURE = -1

# See EdgeFinder.
STRIP_WIDTH, STRIP_CARD_WIDTH, STRIP_LENGTH, ROWS_PER_CARD_WIDTH = 32, 26, 224, 64

# See FaceReader.
CARD_WIDTH, MARGIN, WHOLE, COVERED = 80, 4, 88, 40
NO_RANK = 13


def cut(picture: Image.Image, left: float, top: float, right: float, bottom: float, size: tuple[int, int]) -> NDArray[np.uint8]:
    x, y = int(left) - 4, int(top) - 4
    part = Image.new("RGB", (int(right) + 5 - x, int(bottom) + 5 - y), GREY)
    part.paste(picture, (-x, -y))
    return np.array(part.resize(size, Image.Resampling.BILINEAR, (left - x, top - y, right - x, bottom - y)))


def votes(points: list[tuple[int, float, float]], width: float, drop: float) -> NDArray[np.float32]:
    """
    Each point is a kind and the middle of a card's top edge. Each cell near the spot `drop` under it is to give the kind, the
    way from itself to the point, and the card's width.
    """
    y, x = (np.mgrid[: VIEW // CELL, : VIEW // CELL] + 0.5) * CELL
    if not points:
        return np.zeros((4, *x.shape), np.float32)
    kinds, xs, ys = np.array(points).T
    distances = np.hypot(xs[:, None, None] - x, ys[:, None, None] + drop - y)
    nearest, distance, reach = distances.argmin(0), distances.min(0), max(5.7, 0.3 * width)
    kind = np.where(distance <= reach, kinds[nearest], np.where(distance <= 1.4 * reach, UNSURE, NOTHING))
    return np.array(
        [kind, (xs[nearest] - x) / CELL, (ys[nearest] - y) / CELL, np.full(x.shape, 4 * np.log(width / 24))], np.float32
    )


def overview(table: Table) -> Example:
    width = scale_between(10, 50) if sometimes(0.6) else uniform(20, 30)
    scale = width / table.width
    centre = choice(table.piles or [Pile(0, 0)])
    left, top = centre.x - uniform(0.1, 0.8) * VIEW / scale, centre.y - uniform(0.05, 0.6) * VIEW / scale
    heads, uncovered = [], []
    for pile in table.piles:
        last = pile.cards[-1] if pile.cards else Laid(pile.x, pile.y)
        x = (last.x + table.width / 2 - left) * scale
        heads.append((1, x, (min(pile.y, last.y) - top) * scale))
        uncovered.append((FACE if last.rank else BACK if pile.cards else PLACE, x, (last.y - top) * scale))
    pixels = cut(table.picture, left, top, left + VIEW / scale, top + VIEW / scale, (VIEW, VIEW))
    return pixels, np.concatenate([votes(heads, width, 0), votes(uncovered, width, 0.6 * width)])


def strip(picture: Image.Image, width: float, x: float, start: float, cards: list[tuple[float, bool]]) -> Example:
    """Each card is its top edge, and whether it is face up. The answer peaks at each edge, in one row for each kind."""
    width *= 1 + gauss(0, 0.035)
    centre, half, scale = x + gauss(0, 0.025) * width, width * STRIP_WIDTH / STRIP_CARD_WIDTH / 2, ROWS_PER_CARD_WIDTH / width
    pixels = cut(picture, centre - half, start, centre + half, start + STRIP_LENGTH / scale, (STRIP_WIDTH, STRIP_LENGTH))
    peaks = np.zeros((2, STRIP_LENGTH), np.float32)
    for edge, is_face_up in cards:
        peak = 1.25 - np.abs(np.arange(STRIP_LENGTH) + 0.5 - (edge - start) * scale) / 1.5
        peaks[int(is_face_up)] = np.maximum(peaks[int(is_face_up)], peak.clip(0, 1))
    return pixels, peaks


def strips(table: Table) -> Iterator[Example]:
    width = table.width
    columns = [pile for pile in table.piles[-7:] if pile.fan == "down" and (pile.cards or sometimes(0.3))]
    for pile in sample(columns, min(4, len(columns))):
        start = pile.y - uniform(0.2, 0.5) * width
        if pile.cards and sometimes(0.4):
            start = max(start, pile.cards[-1].y - uniform(2, 2.8) * width)
        under = [card for other in table.piles if abs(other.x - pile.x) < width / 4 for card in other.cards]
        yield strip(table.picture, width, pile.x + width / 2, start, [(card.y, card.rank > 0) for card in under])
    for pile in table.piles:
        if pile.fan == "right" and pile.cards and sometimes(0.6):
            row = [
                card
                for other in table.piles
                if abs(other.y - pile.y) < width / 4
                for card in other.cards[-3 if other is pile else -1 :]
            ]
            sideways = table.picture.transpose(Image.Transpose.TRANSPOSE)
            start = pile.cards[-1].x - uniform(1.2, 1.8) * width
            yield strip(sideways, width, pile.y + width / 2, start, [(card.x, card.rank > 0) for card in row])


def corner(table: Table, card: Laid, right: float, bottom: float) -> Example:
    """The top of a card, which is hidden past `right` and `bottom`. The answer has how many columns and rows of pixels show."""
    scale = CARD_WIDTH / (table.width * (1 + gauss(0, 0.03)))
    is_uncovered = bottom == table.picture.height
    x = card.x + table.width / 2 + gauss(0, 0.018) * table.width
    left, top = x - WHOLE / 2 / scale, card.y + (gauss(0, 1.8 if is_uncovered else 0.9) - MARGIN) / scale
    rows = WHOLE if is_uncovered else COVERED
    pixels = cut(table.picture, left, top, left + WHOLE / scale, top + rows / scale, (WHOLE, rows))
    shown = (right - left) * scale + gauss(0, 0.7), (bottom - top) * scale + gauss(0, 0.7)
    return pixels, np.array([card.rank - 1 if card.rank else NO_RANK, card.suit, *shown], np.float32)


def corners(table: Table) -> Iterator[Example]:
    width, height = table.picture.size
    for pile in table.piles:
        if not pile.cards and sometimes(0.2):
            yield corner(table, Laid(pile.x, pile.y), width, height)
        for card, over in zip(pile.cards, [*pile.cards[1:], None], strict=False):
            right = over.x if over and pile.fan == "right" else width
            bottom = over.y if over and pile.fan == "down" else height
            if over and pile.fan == "none" or not sometimes(0.75 if card.rank else 0.06 if over else 0.6):
                continue
            yield corner(table, card, right, bottom)
            # A line on a card's face may have been taken for the edge of another card.
            line = card.y + randrange(round(0.16 * table.width), table.width)
            if card.rank and right == width and line < bottom - 0.1 * table.width and sometimes(0.1):
                yield corner(table, Laid(card.x, line), right, bottom)


def examples(table: Table) -> Iterator[tuple[str, Example]]:
    """All that one table teaches, each with the name of its lesson."""
    yield from (("overviews", overview(table)) for _ in range(2))
    yield from (("strips", example) for example in strips(table))
    yield from (("whole" if len(example[0]) == WHOLE else "covered", example) for example in corners(table))
