"""What is printed on the faces of one deck."""

from random import choice, uniform

from PIL import Image, ImageDraw, ImageOps

from .art import Size, artwork, figure_outline, mottled
from .chance import BLACK, WHITE, Colour, colour, lightness, mix, one_of, scale_between, sometimes
from .glyphs import DIAMONDS, HEARTS, font_with, icon, letters, stamp, suit_masks

#: The ace, jack, queen and king in each language.
HONOURS = {"english": "AJQK", "french": "1VDR", "french_ace": "AVDR", "german": "ABDK", "russian": "ТВДК", "one": "1JQK"}

#: The pips of each rank: the heights of those at the sides and of those in the middle, from 0 to 1.
PIPS: dict[int, tuple[list[float], list[float]]] = {
    2: ([], [0, 1]),
    3: ([], [0, 0.5, 1]),
    4: ([0, 1], []),
    5: ([0, 1], [0.5]),
    6: ([0, 0.5, 1], []),
    7: ([0, 0.5, 1], [0.25]),
    8: ([0, 0.5, 1], [0.25, 0.75]),
    9: ([0, 1 / 3, 2 / 3, 1], [0.5]),
    10: ([0, 1 / 3, 2 / 3, 1], [1 / 6, 5 / 6]),
}


def papers_and_inks() -> tuple[list[Colour], list[Colour]]:
    """The colours of each suit."""
    light = choice([WHITE, WHITE, colour(saturation=(0, 0.06), value=(0.85, 1)), colour((0.07, 0.16), (0.03, 0.4), (0.8, 1))])
    dark = colour(saturation=(0, 0.7), value=(0.03, 0.3))
    red = colour((-0.05, 0.03), (0.7, 1), (0.55, 1))
    black = choice([BLACK, colour(value=(0, 0.3))])
    blue, green = colour((0.55, 0.68), (0.6, 1), (0.5, 1)), colour((0.27, 0.42), (0.6, 1), (0.35, 0.7))
    orange = colour((0.05, 0.14), (0.8, 1), (0.75, 1))
    four = choice(
        [[black, red, blue, green], [black, red, orange, blue], [green, red, orange, black], [black, red, orange, green]]
    )
    match one_of(usual=66, four=13, dark=8, inverted=3, two_papers=4, any=6):
        case "usual":
            return [light] * 4, [black, red, red, black]
        case "four":
            return [light] * 4, four
        case "dark":
            pale, warm = colour(saturation=(0, 0.4), value=(0.7, 1)), colour((-0.1, 0.13), (0.4, 0.9), (0.8, 1))
            return [dark] * 4, choice(
                [[pale, warm, warm, pale]] * 2 + [[pale, warm, mix(blue, WHITE, 0.4), mix(green, WHITE, 0.4)]]
            )
        case "inverted":
            return choice([[dark, red, red, dark], four]), [light] * 4
        case "two_papers":
            on_light, on_dark = colour(value=(0.1, 0.7)), colour(saturation=(0, 0.5), value=(0.8, 1))
            if sometimes(0.7):
                return [light, dark, dark, light], [on_light, on_dark, on_dark, on_light]
            return [dark, light, light, dark], [on_dark, on_light, on_light, on_dark]
        case _:
            first, second = colour(value=(0, 0.6)), colour(saturation=(0.5, 1), value=(0.4, 0.8))
            return [mix(light, colour(), uniform(0, 0.3))] * 4, [first, second, second, first]


class Faces:
    """One design. Its lengths are in pixels. The index is the rank and the suit in a corner."""

    def __init__(self, size: Size) -> None:
        self.size = size
        width = size[0]
        self.papers, self.inks = papers_and_inks()
        self.suits = suit_masks()
        self.honours = HONOURS[one_of(english=78, french=7, french_ace=2, german=7, russian=3, one=3)]
        self.font = font_with("ТВДК0" if self.honours == HONOURS["russian"] else "AJQK10")
        self.bolder = choice([0, 0, 0, 1, 2])
        self.ten = choice(["10", "10", "10", "I0"])
        self.layout = one_of(stacked=55, apart=25, beside=10, suit_first=2, rank_only=8)
        self.is_classic = sometimes({"stacked": 0.92, "rank_only": 0.6}.get(self.layout, 0.25))
        self.is_at_right = self.is_classic and sometimes(0.5 if self.layout == "rank_only" else 0.04)
        height = width * (scale_between(0.085, 0.23) if self.is_classic else uniform(0.18, 0.38))
        self.rank_height = max(height, 5.5)
        self.stretch = uniform(0.55 if self.is_classic else 0.7, 1.15)
        self.ten_width = uniform(0.7, 1.25) if self.layout == "stacked" else uniform(1, 1.5)
        self.suit_height = max(5, self.rank_height * (uniform(0.6, 1.05) if self.layout == "stacked" else uniform(0.75, 1.2)))
        self.suit_aspect = uniform(0.72, 1.08)
        self.top = width * scale_between(0.025, 0.11)
        self.left = width * scale_between(0.01, 0.11)
        self.gap = width * uniform(0.01, 0.05)
        self.has_four_corners = self.layout == "stacked" and sometimes(0.35)
        self.has_foot = sometimes(0.95 if self.is_classic else 0.25)
        self.has_second_suit = sometimes(0.15)
        self.body = "pips" if self.is_classic and sometimes(0.9) else one_of(suit=6, rank=3, both=1, artwork=1, pips=1)
        self.court = one_of(framed=4, figure=4, full=0.7, icon=0.5, plain=0.2 if self.is_classic else 5)
        self.pip_height = width * uniform(0.15, 0.33)
        clear_of_index = self.left + 0.75 * self.rank_height
        self.pip_height = max(0.13 * width, min(self.pip_height, (width / 2 - clear_of_index) / self.suit_aspect))
        self.pip_left = max(width * uniform(0.22, 0.3), clear_of_index + self.pip_height * self.suit_aspect / 2)
        self.pip_left = min(self.pip_left, (width - self.pip_height) / 2)
        self.body_top = width * uniform(0.05, 0.22) if self.layout in ("stacked", "rank_only") else self.index_height + self.gap
        self.inset = self.rank_height * uniform(0.6, 1.1)
        self.large = width * uniform(0.45, 0.85)
        self.large_centre = width * choice([0.5, 0.5, uniform(0.5, 0.66)]), size[1] * uniform(0.5, 0.72)
        self.frame = choice([None, None, None, None, colour()])
        self.is_flourished = sometimes(0.08)
        self.border = round(width * uniform(0.02, 0.06)) if sometimes(0.5 if lightness(self.papers[1]) < 0.5 else 0.1) else 0
        self.top, self.left = max(self.top, 1.4 * self.border), max(self.left, 1.4 * self.border)
        self.stain = choice([0, 0, uniform(0, 0.15), uniform(0, 0.35)])
        self.is_rank_black = sometimes(0.04) and min(map(lightness, self.papers)) > 0.6

    @property
    def index_height(self) -> float:
        """How much of a card must show for its rank to be whole."""
        return self.top + self.rank_height

    def draw(self, rank: int, suit: int) -> Image.Image:
        paper = self.papers[suit]
        face = mottled(self.size, paper, mix(paper, (110, 90, 60) if lightness(paper) > 0.5 else WHITE, self.stain))
        if self.is_flourished:
            stamp(face, icon(), mix(paper, self.inks[suit], uniform(0.05, 0.25)), self.size[0] / 2, self.size[1] / 2, *self.size)
        if self.border:
            ImageDraw.Draw(face).rectangle((0, 0, self.size[0] - 1, self.size[1] - 1), None, WHITE, self.border)
        if rank > 10 and self.court != "plain":
            self.draw_court(face, suit)
        else:
            self.draw_body(face, rank, suit)
        index = Image.new("L", self.size)
        self.draw_index(index, rank, suit)
        face.paste(self.inks[suit], mask=index)
        if self.has_foot:
            face.paste(self.inks[suit], mask=index.rotate(180))
        if self.is_rank_black and self.layout == "stacked":
            face.paste(BLACK, (0, 0), index.crop((0, 0, self.size[0], round(self.index_height))))
        return face

    def rank_mask(self, rank: int) -> Image.Image:
        names = [self.honours[0], *"23456789", self.ten, *self.honours[1:]]
        return letters(self.font, names[rank - 1], self.bolder)

    def draw_index(self, mask: Image.Image, rank: int, suit: int) -> None:
        def put(glyph: Image.Image, x: float, y: float, width: float, height: float) -> None:
            size = max(1, round(width)), max(1, round(height))
            mask.paste(255, (round(x - size[0] / 2), round(y - size[1] / 2)), glyph.resize(size, Image.Resampling.BILINEAR))

        width = self.size[0]
        glyph = self.rank_mask(rank)
        scale = self.rank_height / self.rank_mask(8).height
        rank_size = min(glyph.width * scale * self.stretch, self.ten_width * self.rank_height), glyph.height * scale
        suit_size = self.suit_height * self.suit_aspect, self.suit_height
        rank_x = self.left + (0.42 * self.rank_height if self.layout == "stacked" else rank_size[0] / 2)
        rank_x = max(rank_x, rank_size[0] / 2 + 1)
        if self.is_at_right and self.layout in ("stacked", "rank_only"):
            rank_x = width - rank_x
        rank_y, level = self.top + rank_size[1] / 2, self.top + self.rank_height / 2
        under = rank_x, self.index_height + self.gap + self.suit_height / 2
        far_right = width - self.left - suit_size[0] / 2, level
        suits_at = {
            "stacked": [under] + [far_right] * (self.has_second_suit and not self.has_four_corners and not self.is_at_right),
            "apart": [far_right] + [under] * self.has_second_suit,
            "beside": [(rank_x + rank_size[0] / 2 + self.gap + suit_size[0] / 2, level)],
            "suit_first": [(self.left + suit_size[0] / 2, level)],
            "rank_only": [],
        }[self.layout]
        put(glyph, width - rank_x if self.layout == "suit_first" else rank_x, rank_y, *rank_size)
        for x, y in suits_at:
            put(self.suits[suit], x, y, *suit_size)
        if self.has_four_corners:
            put(glyph, width - rank_x, rank_y, *rank_size)
            put(self.suits[suit], width - under[0], under[1], *suit_size)

    def draw_body(self, face: Image.Image, rank: int, suit: int) -> None:
        width, height = self.size
        ink, pip = self.inks[suit], self.suits[suit]
        if self.frame:
            self.draw_frame(face, self.frame)
        if self.body == "pips" and rank in PIPS:
            sides, middle = PIPS[rank]
            if sometimes(0.25):
                # Decks arrange their pips in many ways, so a reader has to learn the index, and not count.
                sides, middle = PIPS[choice([other for other in PIPS if abs(other - rank) < 3])]
            first = min(self.body_top + self.pip_height / 2, 0.33 * height)
            places = [(x, y) for y in sides for x in (self.pip_left, width - self.pip_left)] + [(width / 2, y) for y in middle]
            for x, y in places:
                mask = pip.rotate(180) if y > 0.5 else pip
                stamp(face, mask, ink, x, first + y * (height - 2 * first), self.pip_height * self.suit_aspect, self.pip_height)
            return
        x, y = self.large_centre
        side = min(self.large, 2 * (y - self.index_height), 1.8 * (height - y))
        if self.body == "pips":
            x, y, side = width / 2, height / 2, choice([self.pip_height, min(self.large, 0.6 * width)])
        if self.body == "artwork" or rank == 1 and sometimes(0.15):
            size = round(0.7 * width), round(max(4, height - self.index_height - 0.2 * width))
            face.paste(artwork(size), (round(0.15 * width), round(self.index_height + 0.12 * width)), figure_outline(size))
            side /= 2
        if self.body == "rank" and self.layout != "rank_only":
            glyph = self.rank_mask(rank)
            stamp(face, glyph, ink, x, y, min(0.85 * width, side * glyph.width / glyph.height), side)
        else:
            stamp(face, pip, ink, x, y, side * self.suit_aspect, side)
            if self.body == "both":
                stamp(face, self.rank_mask(rank), self.papers[suit], x, y, side * 0.3, side * 0.4)

    def frame_box(self) -> tuple[int, int, int, int]:
        width, height = self.size
        side = round(min(0.24 * width, self.left + self.inset) if self.layout in ("stacked", "rank_only") else self.left)
        top = round(min(self.body_top, 0.4 * height))
        return side, top, width - side, height - (top if self.has_foot else side)

    def draw_frame(self, face: Image.Image, ink: Colour) -> None:
        ImageDraw.Draw(face).rectangle(self.frame_box(), None, ink)

    def draw_court(self, face: Image.Image, suit: int) -> None:
        width, height = self.size
        left, top, right, bottom = self.frame_box()
        size = right - left, bottom - top
        figure = artwork(size)
        if sometimes(0.25):
            # Some decks tint their figures, and not always in the colour of the suit.
            tint = self.inks[suit] if sometimes(0.7) else self.inks[choice([HEARTS, DIAMONDS, 0])]
            figure = ImageOps.colorize(figure.convert("L"), tint, self.papers[suit])
        if self.court == "icon":
            stamp(face, icon(), self.inks[suit], width / 2, (top + bottom) / 2, size[0], size[0])
        elif self.court == "full":
            face.paste(Image.blend(face, artwork(self.size), uniform(0.1, 0.35)))
            face.paste(figure, (left, top))
        elif self.court == "figure" and self.is_classic:
            tall = size[0], height - 2 * round(self.top)
            face.paste(figure.resize(tall), (left, round(self.top)), figure_outline(tall))
        else:
            face.paste(figure, (left, top), figure_outline(size))
        if self.court == "framed":
            self.draw_frame(face, self.frame or self.inks[0])
        if self.layout == "rank_only" or self.is_classic and sometimes(0.8):
            side = self.pip_height * uniform(0.8, 1.1)
            x, y = choice([left + 0.6 * side, left + 0.6 * side, right - 0.6 * side]), top + uniform(0.5, 0.75) * side
            ImageDraw.Draw(face).circle((x, y), 0.55 * side, self.papers[suit])
            stamp(face, self.suits[suit], self.inks[suit], x, y, side * self.suit_aspect, side)
