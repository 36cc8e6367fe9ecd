"""A whole screenshot, and where everything lies in it."""

from dataclasses import dataclass, field
from io import BytesIO
from random import choice, choices, randint, randrange, sample, uniform

from PIL import Image, ImageDraw, ImageFilter

from .art import artwork, backdrop
from .chance import BLACK, WHITE, colour, one_of, scale_between, sometimes
from .deck import Deck
from .glyphs import font_with, icon, letters, stamp

WORDS = ["Score", "Time 2:47", "Moves 108", "Undo", "Hint", "New Game", "Klondike", "Solitaire", "10:39", "24", "3", "Draw"]
WORDS += ["Install", "Game View Help", "K Q J A", "560"]


@dataclass
class Laid:
    """A card, by its top left corner. A face-down card has rank 0."""

    x: int
    y: int
    rank: int = 0
    suit: int = 0


@dataclass
class Pile:
    """Its cards are listed from the deepest. An empty pile is listed only if its place is drawn."""

    x: int
    y: int
    fan: str = "none"
    cards: list[Laid] = field(default_factory=list)


class Table:
    """The cards are random: the networks read each one alone, and the rules are applied later."""

    def __init__(self) -> None:
        self.width = width = round(uniform(36, 125))
        self.piles: list[Pile] = []
        columns = choices([7, 8, 6, 10], [90, 5, 3, 2])[0]
        pitch = width * choice([uniform(1.02, 1.15), uniform(1.05, 1.35), uniform(1.2, 1.9)])
        is_beside = sometimes(0.2)
        side = pitch * choice([1, uniform(1, 1.6)]) if is_beside else 0
        left, right, top = (width * choice([uniform(0.02, 0.3), uniform(0.02, 0.3), uniform(0, 3)]) for _ in range(3))
        size = round(left + right + 2 * side + (columns - 1) * pitch + width), round(top + width * uniform(5.2, 9))
        self.picture, felt = backdrop(size)
        self.deck = Deck(width, felt)
        self.shows_places = sometimes(0.9)
        self.draw_chrome(left, top)
        row = self.deck.height + width * choice([uniform(0.05, 0.3), uniform(0.1, 1)])
        if is_beside:
            sides = sample([left, size[0] - right - width], 2)
            step = self.deck.height + width * uniform(0.05, 0.3)
            self.lay_top_piles([(sides[0], top + i * step) for i in range(4)], (sides[1], top), (sides[1], top + step), "down")
        else:
            self.lay_top_row([left + i * pitch for i in range(columns)], top + width * choice([0, 0, uniform(-0.1, 0)]))
        self.lay_columns([left + side + i * pitch for i in range(columns)], top + (0 if is_beside else row))
        if sometimes(0.15):
            self.draw_pointer()
        self.wear()

    def draw_chrome(self, left: float, top: float) -> None:
        """Bars, buttons, words and advertisements. The cards may cover them."""
        width, height = self.picture.size
        pen = ImageDraw.Draw(self.picture)
        foot = height - self.width * uniform(0.3, 1.5)
        for box in (0, 0, width, top * uniform(0, 0.9)), (0, foot, width, height), (0, 0, left * uniform(0, 0.95), height):
            if sometimes(0.5):
                pen.rectangle(box, choice([WHITE, BLACK, colour(saturation=(0, 0.1)), colour()]))
        for _ in range(randrange(16)):
            x, y = uniform(0, width), choice([uniform(0, top), uniform(foot, height), uniform(0, height)])
            size = self.width * scale_between(0.12, 0.7)
            kind = one_of(word=5, icon=4, advertisement=0.6)
            if kind == "advertisement":
                self.picture.paste(artwork((round(size * uniform(4, 12)), round(2 * size))), (round(x - 4 * size), round(foot)))
                continue
            mask = icon() if kind == "icon" else letters(font_with("AJQK10"), choice(WORDS))
            length = size * mask.width / mask.height
            if sometimes(0.35):
                button = x - length / 2 - size / 2, y - size, x + length / 2 + size / 2, y + size
                pen.rounded_rectangle(button, size * uniform(0, 0.9), choice([WHITE, colour()]), choice([None, colour()]))
            stamp(self.picture, mask, choice([WHITE, BLACK, colour()]), x, y, length, size)

    def lay_top_row(self, slots: list[float], y: float) -> None:
        if sometimes(0.5):
            slots.reverse()
        if sometimes(0.2):
            slots = [x + self.width * uniform(-0.4, 0.4) * (i < 2) for i, x in enumerate(slots)]
        # A waste is fanned to the right, so one that lies left of the stock starts further away.
        waste = slots[1] if slots[0] < slots[1] else min(slots[1], slots[0] - 1.05 * self.width) - 0.8 * self.width
        self.lay_top_piles([(x, y) for x in slots[-4:]], (slots[0], y), (waste, y), "right" if len(slots) > 6 else "none")

    def lay_top_piles(
        self, foundations: list[tuple[float, float]], stock: tuple[float, float], waste: tuple[float, float], fan: str
    ) -> None:
        ghost, started = choice(["ace", "ace", "suit", "none"]), uniform(0.2, 1)
        for x, y in foundations:
            self.lay_pile(Pile(round(x), round(y)), [(0, 0, True)] * sometimes(started), ghost)
        thickness = self.width * choice([0, 0, uniform(-0.025, 0.025)])
        backs = [(i * thickness, i * thickness * (thickness < 0), False) for i in range(choice([0, 1, 3, 3]))]
        self.lay_pile(Pile(round(stock[0]), round(stock[1])), backs, "icon")
        if backs and sometimes(0.3):
            size = self.width * uniform(0.15, 0.35)
            x, y = stock[0] + self.width * uniform(0.2, 0.9), stock[1] + self.deck.height * uniform(0, 0.9)
            stamp(
                self.picture, letters(font_with("AJQK10"), choice(["24", "17", "9"])), choice([WHITE, colour()]), x, y, size, size
            )
        step = self.width * uniform(0.08, 0.55)
        shown = 1 if fan == "none" else choice([0, 1, 2, 3, 3])
        fanned = [(i * step * (fan == "right"), i * step * (fan == "down"), True) for i in range(shown)]
        self.lay_pile(Pile(round(waste[0]), round(waste[1]), fan), fanned, "none")

    def lay_columns(self, lefts: list[float], y: float) -> None:
        index = self.deck.faces.index_height
        usual_up = max(
            0.15 * self.width, index * uniform(0.95, 1.3) + self.width * choice([0.02, uniform(0, 0.12), uniform(0, 0.25)])
        )
        usual_down = usual_up if sometimes(0.3) else max(2.5, self.width * scale_between(0.05, 0.28))
        ghost, is_opening = choice(["king", "none", "none", "none"]), sometimes(0.1)
        for i, x in enumerate(lefts):
            down = min(i, 6) if is_opening else choice([0, randint(0, min(i, 6)), randint(0, 6)])
            up = 1 if is_opening else choice([0, 1, 1, 2, 2, 3, 4, 5, randint(4, 13)])
            down *= up > 0
            room = self.picture.height - y - self.deck.height * choice([1, 1, 0.6])
            squeeze = min(1, room / max(1, down * usual_down + (up - 1) * usual_up), choice([1, 1, uniform(0.55, 1)]))
            down_step = max(2.5, 0.04 * self.width, usual_down * squeeze)
            up_step = max(5, 0.09 * self.width, 0.6 * index, usual_up * squeeze)
            offsets = [(0.0, n * down_step, False) for n in range(down)]
            offsets += [(0, down * down_step + n * up_step, True) for n in range(up)]
            while len(offsets) > down + 1 and y + offsets[-1][1] + 0.7 * self.width > self.picture.height:
                offsets.pop()
            self.lay_pile(Pile(round(x), round(y), "down"), offsets, ghost)

    def lay_pile(self, pile: Pile, offsets: list[tuple[float, float, bool]], ghost: str) -> None:
        """Each offset is a card: how far right and down it lies, and whether it is face up."""
        if self.shows_places:
            self.deck.lay_place(self.picture, ghost, pile.x, pile.y)
        for right, down, is_face_up in offsets:
            card = Laid(round(pile.x + right), round(pile.y + down), randint(1, 13) * is_face_up, randrange(4))
            self.deck.lay(self.picture, self.deck.face(card.rank, card.suit) if is_face_up else self.deck.back, card.x, card.y)
            if is_face_up and sometimes(0.03):
                self.deck.highlight(self.picture, card.x, card.y)
            pile.cards.append(card)
        if self.shows_places or pile.cards:
            self.piles.append(pile)

    def draw_pointer(self) -> None:
        """A mouse pointer, or the arrow of a hint."""
        x, y = uniform(0, self.picture.width), uniform(0, self.picture.height / 2)
        if sometimes(0.5):
            stamp(self.picture, icon(), choice([WHITE, BLACK]), x, y, self.width / 4, self.width / 4)
        else:
            line = x, y, x + self.width * uniform(-4, 4), y + self.width * uniform(-1, 2)
            ImageDraw.Draw(self.picture).line(line, colour(), round(self.width * uniform(0.03, 0.09)))

    def wear(self) -> None:
        """What happens to a screenshot as it is passed on."""
        if sometimes(0.25):
            self.picture = self.picture.filter(ImageFilter.BoxBlur(uniform(0.1, self.width / 110)))
        if sometimes(0.35):
            file = BytesIO()
            self.picture.save(file, "JPEG", quality=randint(45, 95))
            self.picture = Image.open(file).convert("RGB")
