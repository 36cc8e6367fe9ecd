"""Letters, suits and icons, as masks."""

import os
from functools import cache
from pathlib import Path
from random import choice, randrange, uniform

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from .chance import Colour, sometimes

type Points = NDArray[np.float64]

#: In the order of the Java enum Suit.
SUITS = "♠♥♦♣"
SPADES, HEARTS, DIAMONDS, CLUBS = range(4)

#: The side of the square that a suit is drawn in.
SIDE = 128


@cache
def font(path: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, 64)


@cache
def font_files() -> list[Path]:
    files = sorted(Path(os.environ["KLONDIKE_FONTS"]).rglob("*.[ot]tf"))
    if not files:
        raise FileNotFoundError("KLONDIKE_FONTS names a folder with no fonts")
    return files


def has(path: Path, characters: str) -> bool:
    missing = bytes(font(path).getmask("\U0010fff0"))
    return all(bytes(font(path).getmask(character)) not in (b"", missing) for character in characters)


@cache
def families_with(characters: str) -> list[list[Path]]:
    """The fonts that have some characters, by folder, so that a family of fifty weights counts no more than one of two."""
    families: dict[Path, list[Path]] = {}
    for path in font_files():
        if has(path, characters):
            families.setdefault(path.parent, []).append(path)
    return list(families.values())


def font_with(characters: str) -> Path:
    """Cards are seldom light or in italics, and often bold."""
    while True:
        path = choice(choice(families_with(characters)))
        style = path.name.lower()
        if any(word in style for word in ("thin", "extralight", "hairline", "initials")):
            continue
        is_rare = any(word in style for word in ("ital", "obl", "light"))
        if sometimes(0.12 if is_rare else 1 if "bold" in style or "black" in style else 0.6):
            return path


@cache
def letters(path: Path, text: str, bolder: int = 0) -> Image.Image:
    mask = Image.new("L", (80 * len(text) + 60, 160))
    ImageDraw.Draw(mask).text((20, 110), text, 255, font(path), anchor="ls", stroke_width=bolder)
    return mask.crop(mask.getbbox())


def icon() -> Image.Image:
    """One of some thousand, from Material Design."""
    path = next(path for path in font_files() if path.name.startswith("materialdesignicons"))
    return letters(path, chr(randrange(0xF101, 0xF800)))


def curve(*corners: tuple[float, float]) -> Points:
    """A cubic Bezier curve."""
    t = np.linspace(0, 1, 16)[:, None]
    a, b, c, d = np.array(corners)
    return np.asarray((1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d)


def fill_mirrored(mask: Image.Image, right_half: Points) -> None:
    """Fills a symmetric outline. Its x runs from -0.5 to 0.5, and its y from 0 to 1."""
    outline = np.concatenate([right_half, right_half[::-1] * (-1, 1)]) + (0.5, 0)
    ImageDraw.Draw(mask).polygon((outline * (SIDE - 1)).flatten().tolist(), 255)


def half_heart() -> Points:
    notch, widest = uniform(0.14, 0.32), uniform(0.25, 0.38)
    lobe = curve((0, notch), (uniform(0.03, 0.15), -0.08), (0.5, uniform(-0.08, 0.02)), (0.5, widest))
    tip = curve((0.5, widest), (0.5, uniform(0.5, 0.65)), (uniform(0.05, 0.25), uniform(0.7, 0.85)), (0, 1))
    return np.concatenate([lobe, tip])


def drawn_suit(suit: int) -> Image.Image:
    mask = Image.new("L", (SIDE, SIDE))
    if suit == HEARTS:
        fill_mirrored(mask, half_heart())
    elif suit == DIAMONDS:
        bulge = uniform(-0.08, 0.03)
        upper = curve((0, 0), (0.17 + bulge, 0.17 - bulge), (0.33 + bulge, 0.33 - bulge), (0.5, 0.5))
        fill_mirrored(mask, np.concatenate([upper, (upper * (1, -1) + (0, 1))[::-1]]))
    elif suit == SPADES:
        height = uniform(0.75, 0.88)
        fill_mirrored(mask, half_heart() * (1, -height) + (0, height))
    else:
        radius, low = uniform(0.2, 0.27), uniform(0.53, 0.63)
        for x, y in (0.5, radius), (radius, low), (1 - radius, low):
            ImageDraw.Draw(mask).circle((x * SIDE, y * SIDE), radius * SIDE, 255)
        ImageDraw.Draw(mask).circle((0.5 * SIDE, 0.5 * SIDE), uniform(0.07, 0.16) * SIDE, 255)
    if suit in (SPADES, CLUBS):
        neck, foot = uniform(0.015, 0.06), uniform(0.06, 0.27)
        fill_mirrored(mask, curve((neck, 0.4), (neck, 0.75), (uniform(neck, foot), 0.9), (foot, 1)))
    return mask


def suit_masks() -> list[Image.Image]:
    """The four suits of one deck. Some are hollow, and some have a gleam or an engraving."""
    if sometimes(0.4):
        path = choice(choice(families_with(SUITS)))
        masks = [letters(path, suit).resize((SIDE // 2, SIDE // 2)) for suit in SUITS]
    else:
        masks = [drawn_suit(suit).reduce(2) for suit in range(4)]
    if sometimes(0.12):
        rim = choice([5, 7, 11])
        inside = choice([Image.linear_gradient("L").rotate(uniform(0, 360)), icon(), Image.new("L", (1, 1), 255)])
        inside = inside.resize(masks[0].size).point([round(level * 0.8) for level in range(256)])
        cores = [mask.crop((-8, -8, 72, 72)).filter(ImageFilter.MinFilter(rim)).crop((8, 8, 72, 72)) for mask in masks]
        masks = [ImageChops.subtract(mask, ImageChops.multiply(core, inside)) for mask, core in zip(masks, cores, strict=True)]
    return masks


def stamp(on: Image.Image, mask: Image.Image, ink: Colour, x: float, y: float, width: float, height: float) -> None:
    """Prints a mask with its centre at a point."""
    size = max(1, round(width)), max(1, round(height))
    on.paste(ink, (round(x - size[0] / 2), round(y - size[1] / 2)), mask.resize(size, Image.Resampling.BILINEAR))
