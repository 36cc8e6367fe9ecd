"""The cards of one program as objects: their shape, rim, shadow and back, and the empty places for them."""

from random import choice, randint, uniform

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from .art import ornament
from .chance import BLACK, WHITE, Colour, colour, lightness, mix, one_of, scale_between, sometimes
from .faces import Faces
from .glyphs import icon, stamp

#: Rounded corners are drawn this many times too large, and then reduced, to smooth them.
OVERSIZE = 3


class Deck:
    def __init__(self, width: int, felt: Colour) -> None:
        self.width = width
        self.height = round(width * (uniform(1.33, 1.56) if sometimes(0.85) else uniform(1.15, 1.85)))
        self.size = width, self.height
        self.faces = Faces(self.size)
        self.radius = width * choice([uniform(0, 0.06), uniform(0.04, 0.1), uniform(0.05, 0.17)])
        self.shape = self.rounded(0)
        self.has_shadow = sometimes(0.5)
        self.has_rim = sometimes(0.5 if self.has_shadow else 1)
        self.rim = self.ring(0, max(0.7, width * scale_between(0.005, 0.04)))
        self.rim_ink = choice([BLACK, BLACK, colour(value=(0, 0.6)), colour()])
        self.rim_strength = choice([1, scale_between(0.08, 1)])
        self.blur = width * scale_between(0.008, 0.05)
        self.drop = choice([0, self.blur * uniform(-0.5, 0.7)])
        self.darkness = uniform(0.25, 0.9)
        self.back = self.draw_back()
        self.place_ink = mix(
            felt, choice([WHITE, BLACK, WHITE if lightness(felt) < 0.5 else BLACK, colour()]), uniform(0.15, 0.9)
        )
        self.place = self.draw_place()
        self.shadow = self.draw_shadow()

    def rounded(self, inset: float) -> Image.Image:
        mask = Image.new("L", (OVERSIZE * self.width, OVERSIZE * self.height))
        edge = round(OVERSIZE * inset)
        box = edge, edge, mask.width - 1 - edge, mask.height - 1 - edge
        ImageDraw.Draw(mask).rounded_rectangle(box, OVERSIZE * max(0, self.radius - inset / 2), 255)
        return mask.reduce(OVERSIZE)

    def ring(self, inset: float, thickness: float) -> Image.Image:
        return ImageChops.subtract(self.rounded(inset), self.rounded(inset + thickness))

    def draw_shadow(self) -> Image.Image:
        margin = round(3 * self.blur) + 1
        mask = self.shape.crop((-margin, -margin, self.width + margin, self.height + margin))
        return mask.filter(ImageFilter.GaussianBlur(self.blur)).point([round(level * self.darkness) for level in range(256)])

    def draw_back(self) -> Image.Image:
        ground = choice(
            [colour((0.55, 0.7), (0.4, 1), (0.3, 0.95)), colour((-0.04, 0.03), (0.6, 1), (0.4, 0.9)), colour(), colour()]
        )
        if sometimes(0.15):
            ground = mix(ground, WHITE, uniform(0.5, 1))
        border = 0 if sometimes(0.4) else max(1, round(self.width * scale_between(0.015, 0.1)))
        inner = self.width - 2 * border, self.height - 2 * border
        back = Image.new("RGB", self.size, choice([WHITE, WHITE, self.faces.papers[0], colour()]))
        back.paste(ornament(inner, ground), (border, border), self.shape.resize(inner))
        return self.with_rim(back, ground)

    def with_rim(self, card: Image.Image, ground: Colour) -> Image.Image:
        if self.has_rim or lightness(ground) < 0.25:
            ink = self.rim_ink if abs(lightness(self.rim_ink) - lightness(ground)) > 0.2 else (128, 128, 128)
            card.paste(mix(ground, ink, self.rim_strength), mask=self.rim)
        return card

    def face(self, rank: int, suit: int) -> Image.Image:
        return self.with_rim(self.faces.draw(rank, suit), self.faces.papers[suit])

    def draw_place(self) -> Image.Image:
        outline = self.ring(0, max(1, self.width * scale_between(0.01, 0.06)))
        match one_of(outline=4, filled=3, both=3, dashed=1):
            case "outline":
                return outline
            case "filled":
                return self.shape
            case "both":
                return ImageChops.lighter(outline, self.shape.point([level // 3 for level in range(256)]))
            case _:
                step = randint(4, 9)
                for start in range(-self.height, self.width, step):
                    ImageDraw.Draw(outline).line((start, 0, start + self.height, self.height), 0, step // 3)
                return outline

    def lay(self, table: Image.Image, card: Image.Image, x: int, y: int) -> None:
        if self.has_shadow:
            margin = (self.shadow.width - self.width) // 2
            table.paste(BLACK, (x - margin, round(y - margin + self.drop)), self.shadow)
        table.paste(card, (x, y), self.shape)

    def lay_place(self, table: Image.Image, ghost: str, x: int, y: int) -> None:
        """An empty place. Its ghost is the faint sign of what may go there."""
        table.paste(self.place_ink, (x, y), self.place)
        ink = mix(self.place_ink, WHITE if lightness(self.place_ink) < 0.6 else BLACK, uniform(0.1, 0.4))
        side = self.width * uniform(0.35, 0.7)
        masks = {
            "ace": self.faces.rank_mask(1),
            "king": self.faces.rank_mask(13),
            "suit": choice(self.faces.suits),
            "icon": icon(),
        }
        if ghost in masks:
            stamp(table, masks[ghost], ink, x + self.width / 2, y + self.height / 2, 0.85 * side, side)

    def highlight(self, table: Image.Image, x: int, y: int) -> None:
        """A card that is selected, or that a hint points to."""
        mask = choice([self.ring(0, self.width * uniform(0.02, 0.06)), self.shape.point([level // 4 for level in range(256)])])
        table.paste(choice([(255, 215, 0), colour()]), (x, y), mask)
