"""Random choices that all the drawing shares."""

import colorsys
from math import exp, log
from random import choices, random, uniform

type Colour = tuple[int, int, int]

WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)


def sometimes(share: float) -> bool:
    return random() < share


def one_of(**weights: float) -> str:
    return choices(list(weights), list(weights.values()))[0]


def scale_between(least: float, most: float) -> float:
    """A number whose every doubling is as likely as any other."""
    return exp(uniform(log(least), log(most)))


def colour(
    hue: tuple[float, float] = (0, 1), saturation: tuple[float, float] = (0, 1), value: tuple[float, float] = (0, 1)
) -> Colour:
    red, green, blue = colorsys.hsv_to_rgb(uniform(*hue) % 1, uniform(*saturation), uniform(*value))
    return round(255 * red), round(255 * green), round(255 * blue)


def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def lightness(of: Colour) -> float:
    return (0.3 * of[0] + 0.59 * of[1] + 0.11 * of[2]) / 255
