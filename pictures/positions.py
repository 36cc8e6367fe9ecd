"""Positions from the middle of real games, which the command line plays blind."""

import random
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

RANKS = "A23456789TJQK"
SUITS = "CDHS"


@dataclass
class Position:
    """Every card's place. Each pile has its top card last."""

    draw: int
    columns: list[list[str]]
    stock: list[str]
    down: list[int] = field(default_factory=lambda: list(range(7)))
    waste: list[str] = field(default_factory=list)
    foundations: list[list[str]] = field(default_factory=lambda: [[], [], [], []])

    def play(self, move: str) -> None:
        """Makes a move of a log. An ace takes the first free foundation."""
        if move == "draw":
            self.waste += [self.stock.pop() for _ in self.stock[-self.draw :]]
        elif move == "recycle":
            self.stock, self.waste = self.waste[::-1], []
        else:
            card, source, target = move.replace(">", " ").split()
            pile = self.waste if source == "W" else self.columns[int(source) - 1]
            run = pile[pile.index(card) :]
            del pile[-len(run) :]
            if target == "F":
                next(home for home in self.foundations if not home or home[0][1] == card[1]).extend(run)
            else:
                self.columns[int(target) - 1] += run
            self.down = [min(down, max(len(column) - 1, 0)) for down, column in zip(self.down, self.columns, strict=True)]

    def piles(self) -> list[list[tuple[str, bool]]]:
        """The stock, the waste, the foundations and the columns, with whether each card is face up."""
        piles = [self.stock, self.waste, *self.foundations, *self.columns]
        downs = [len(self.stock), 0, 0, 0, 0, 0, *self.down]
        return [[(card, i >= down) for i, card in enumerate(pile)] for pile, down in zip(piles, downs, strict=True)]

    def board(self) -> dict[str, object]:
        """What a screenshot shows. At draw 3, both programs always fan the top three cards of the waste."""
        return {
            "columns": [{"down": down, "up": column[down:]} for down, column in zip(self.down, self.columns, strict=True)],
            "foundations": [home[-1] for home in self.foundations if home],
            "waste": self.waste[-self.draw :],
            "stock": len(self.stock),
        }


def mid_games(jar: Path, draw: int, count: int, rng: random.Random) -> list[Position]:
    """A position from each of `count` games, after 20% to 75% of its card moves."""
    first = rng.randrange(1, 1_000_000_000)
    with tempfile.TemporaryDirectory() as logs:
        # The log of a kpat seed names the deal's cards, where that of a bare seed has only its number.
        batch = f"batch --seeds kpat:{first}..{first + count - 1} --draw {draw} --no-back --blind --effort 4 --threads 1"
        subprocess.run(["java", "-jar", jar, *batch.split(), "--logs", logs], check=True, stdout=subprocess.DEVNULL)
        return [stop_midway(log.read_text(), draw, rng) for log in sorted(Path(logs).glob("*.log"))]


def stop_midway(log: str, draw: int, rng: random.Random) -> Position:
    lines = [line for line in log.splitlines() if line and not line.startswith("#")]
    deal = next(line for line in lines if line.startswith("deal:"))
    *columns, stock = (pile.split() for pile in deal.removeprefix("deal:").split("|"))
    position = Position(draw, columns, stock[::-1])
    moves = [line for line in lines if ":" not in line]
    # Counting draws too would favour the stretches in which the table stands still.
    card_moves = [i for i, move in enumerate(moves) if ">" in move] or [0]
    for move in moves[: card_moves[int(rng.uniform(0.2, 0.75) * len(card_moves))]]:
        position.play(move)
    return position
