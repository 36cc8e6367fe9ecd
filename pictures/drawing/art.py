"""Clutter that a reader must learn to ignore: court figures, patterns, felt and advertisements."""

from functools import cache
from random import choice, randint, randrange, uniform

import numpy as np
from PIL import Image, ImageDraw, ImageOps

from .chance import BLACK, WHITE, Colour, colour, mix, one_of, scale_between, sometimes
from .glyphs import icon, stamp

type Size = tuple[int, int]

COURT_COLOURS: list[Colour] = [(205, 30, 40), (240, 205, 50), (40, 60, 150), (15, 15, 15), WHITE, (235, 195, 160)]

#: Painting is slow, so each painting is used many times, cut and turned.
PAINTINGS = 600


@cache
def painting(number: int) -> Image.Image:
    """Shapes over shapes, from large to small. Even numbers have the colours of a court card."""
    inks = COURT_COLOURS if number % 2 == 0 else [colour() for _ in range(randint(3, 9))]
    if sometimes(0.4):
        inks = [WHITE, WHITE, *(mix(ink, WHITE, uniform(0, 0.5)) for ink in inks)]
    picture = Image.new("RGB", (256, 256), choice(inks))
    pen = ImageDraw.Draw(picture)
    outline = choice([None, BLACK, BLACK, (90, 90, 90), choice(inks)])
    for size in sorted((scale_between(5, 90) for _ in range(randint(40, 500))), reverse=True):
        x, y = uniform(0, 256), uniform(0, 256)
        corners = [(x + uniform(-size, size), y + uniform(-size, size)) for _ in range(randint(3, 6))]
        match one_of(polygon=3, disc=2, hatching=2, curl=3, icon=1.5):
            case "polygon":
                pen.polygon(corners, choice(inks), outline)
            case "disc":
                pen.ellipse((x, y, x + size, y + size * uniform(0.6, 1.6)), choice(inks), outline)
            case "hatching":
                ink, step = choice(inks), uniform(3, 7)
                for line in range(randint(1, 6)):
                    pen.line([(a + line * step, b) for a, b in corners[:2]], ink, randint(1, 2))
            case "curl":
                pen.arc(
                    (x, y, x + size, y + size * uniform(0.5, 2)),
                    uniform(0, 360),
                    uniform(0, 360),
                    outline or BLACK,
                    randint(1, 3),
                )
            case _:
                stamp(picture, icon(), choice(inks), x, y, size, size)
    return picture


def artwork(size: Size) -> Image.Image:
    left, top = randrange(110), randrange(70)
    picture = painting(randrange(PAINTINGS)).transpose(choice(list(Image.Transpose)))
    return picture.resize(size, Image.Resampling.BILINEAR, (left, top, left + randint(80, 145), top + randint(120, 185)))


def figure_outline(size: Size) -> Image.Image:
    """The mask of a court figure that has no frame: a head on shoulders, and a sword or two."""
    mask = Image.new("L", (64, 96))
    pen = ImageDraw.Draw(mask)
    pen.ellipse((uniform(14, 24), 0, uniform(40, 50), 36), 255)
    pen.rounded_rectangle((uniform(0, 8), uniform(18, 34), uniform(56, 63), 95), 20, 255)
    for _ in range(randrange(3)):
        pen.line((uniform(0, 64), uniform(0, 15), uniform(0, 64), 50), 255, randint(2, 5))
    return mask.resize(size, Image.Resampling.BILINEAR)


def mottled(size: Size, first: Colour, second: Colour) -> Image.Image:
    """A blend of two colours: a smooth gradient, clouds, the grain of wood, or the noise of felt."""
    rows, columns = choice([(2, 1), (2, 2), (3, 3), (9, 9), (3, 90), (90, 3), (160, 160)])
    levels = Image.fromarray(np.random.randint(0, 256, (rows, columns), dtype=np.uint8))
    return ImageOps.colorize(levels, first, second).resize(size, Image.Resampling.BILINEAR)


def pattern(size: Size, ground: Colour, ink: Colour, period: float) -> Image.Image:
    """Stripes, a lattice or a repeated icon."""
    y, x = np.mgrid[: size[1], : size[0]].astype(np.float32) * (2 * np.pi / period)
    slope = choice([1, uniform(0.4, 1)])
    match one_of(lattice=4, checks=2, slanted=1, level=0.4, upright=0.5, icons=2):
        case "lattice":
            wave = np.maximum(np.sin(x + slope * y), np.sin(x - slope * y)) - 0.5
        case "checks":
            wave = np.sin(x) * np.sin(y)
        case "slanted":
            wave = np.sin(x + y)
        case "level":
            wave = np.sin(y)
        case "upright":
            wave = np.sin(x)
        case _:
            tile = np.asarray(icon().resize((round(2 * period),) * 2)) / 128 - 1
            wave = np.tile(tile, (size[1] // len(tile) + 1, size[0] // len(tile) + 1))[: size[1], : size[0]]
    return ImageOps.colorize(Image.fromarray(np.clip(128 + 200 * wave, 0, 255).astype(np.uint8)), ground, ink)


def backdrop(size: Size) -> tuple[Image.Image, Colour]:
    """What the cards lie on, and roughly its colour."""
    ground = choice([colour((0.25, 0.45), (0.5, 1), (0.25, 0.7)), colour(), colour(saturation=(0, 0.15)), colour(value=(0, 0.6))])
    if sometimes(0.12):
        ground = colour(saturation=(0, 0.1), value=(0.75, 1))
    match one_of(plain=3, mottled=5, pattern=0.7, photograph=1.3):
        case "plain":
            return Image.new("RGB", size, ground), ground
        case "mottled":
            return mottled(size, ground, mix(ground, colour(), uniform(0.1, 0.6))), ground
        case "pattern":
            half = size[0] // 2, size[1] // 2
            return pattern(half, ground, mix(ground, colour(), uniform(0.1, 0.4)), scale_between(4, 30)).resize(size), ground
        case _:
            scenery = Image.blend(artwork((160, 160)), mottled((160, 160), ground, colour()), uniform(0.2, 0.8))
            return scenery.resize(size, choice([Image.Resampling.BILINEAR, Image.Resampling.NEAREST])), ground


def ornament(size: Size, ground: Colour) -> Image.Image:
    """The back of a card, inside its border."""
    ink = mix(ground, choice([WHITE, BLACK, colour()]), uniform(0.15, 1))
    match one_of(plain=2, mottled=1.5, pattern=4, plaid=1.5, artwork=2.5):
        case "plain":
            picture = Image.new("RGB", size, ground)
        case "mottled":
            picture = mottled(size, ground, mix(ground, ink, 0.6))
        case "pattern":
            picture = pattern(size, ground, ink, max(2.1, size[0] * scale_between(0.02, 0.25)))
        case "plaid":
            first, second = (
                pattern(size, WHITE, thread, max(2.1, size[0] * scale_between(0.03, 0.3))) for thread in (ground, ink)
            )
            picture = Image.blend(first, second, 0.5)
        case _:
            picture = artwork(size) if sometimes(0.4) else ImageOps.colorize(artwork(size).convert("L"), ground, ink)
    for _ in range(choice([0, 0, 1, 1, 2])):
        inset = size[0] * uniform(0.02, 0.14)
        ImageDraw.Draw(picture).rounded_rectangle(
            (inset, inset, size[0] - 1 - inset, size[1] - 1 - inset), size[0] * uniform(0, 0.08), None, ink, randint(1, 2)
        )
    if sometimes(0.4):
        side = size[0] * uniform(0.3, 0.8)
        stamp(picture, icon(), choice([ink, colour()]), size[0] / 2, size[1] / 2, side, side)
    return picture
