"""The replies of `klondike serve`, with their keys spelt as attributes. One that a reply lacks has its default.

ContractTest generates this file from the Java service. Do not edit it.
"""

from collections.abc import Sequence
from typing import Literal

from klondike._drawing import Drawn
from klondike._record import Record

Card = str
"""A rank and a suit, such as "AS", "7H" or "TD"."""

Move = str
"""A move: "draw", "recycle", or a card with its piles, as in "7H W>5". W is the waste, and F a foundation."""

Place = Literal["stock", "waste", "foundation"] | int
"""One end of a move. A number is a column, from 1 to 7."""


Code = Literal[
    "bad-input",
    "bad-request",
    "bad-option",
    "illegal-move",
    "needs-draw",
    "needs-order",
    "needs-deal",
    "needs-notation",
    "needs-cards",
    "many-deals",
    "no-table",
    "other-columns",
    "illegal-position",
    "out-of-memory",
    "internal",
    "assumed",
    "ignored",
    "other-draw",
]


Order = Literal[
    "columns,first",
    "columns,last",
    "rows,first",
    "rows,last",
]


class Reading(Record):
    order: Order
    face_up: list[Card]
    """The face-up card of each column, from the left."""
    first_drawn: Card | None


class Problem(Record):
    code: Code
    key: str | None = None
    """The key of the request that is at fault, or is missing."""
    line: int | None = None
    """The line of `deal`, from 1."""
    move: int | None = None
    """The move of `played`, from 1."""
    readings: list[Reading] | None = None
    """With `needs_order`: what a player would see under each order."""
    problem: str
    """The cause, without its place."""


class Reply(Record):
    notices: Sequence[str] = ()
    """What had to be assumed or ignored, if anything. Each is also given as a warning."""
    notice_details: Sequence[Problem] = ()
    """The same notices as data, in the same order."""


Verdict = Literal[
    "winnable",
    "unwinnable",
    "unknown",
]


class CheckReply(Reply):
    deal: str
    draw: int
    passes: int | None = None
    back: bool = True
    scoring: Literal["vegas"] | None = None
    goal: str | None = None
    max_moves: int | None = None
    verdict: Verdict
    nodes: int
    depends: bool | None = None
    """With unknown cards: it is proved that they matter."""
    reason: str | None = None
    """With unknown cards: the verdict in words."""
    stuck: list[Card] | None = None
    """For a loss with unknown cards: known cards that can never move."""
    blamed: list[Card] | None = None
    """For such a loss: the cards that `reason` shows never to move, the chief one first."""
    line: list[Move] | None = None
    """For a sure win with unknown cards: a short line, as far as the next of them."""
    chance: float | None = None
    """With unknown cards: the exact chance of the best strategy, if it was found."""
    difficulty: int | None = None
    """With `difficulty`: the games out of 100 that a casual player loses."""
    proof: str | None = None
    """With `proof`, for a loss. None if a limit cut it short, or some cards are unknown."""


class Step(Record):
    text: Move
    card: Card | None = None
    """The deepest card that moves. A draw and a recycle have none."""
    from_: Place
    to: Place
    count: int
    """How many cards move."""


class SolveReply(Reply):
    deal: str
    draw: int
    passes: int | None = None
    back: bool = True
    scoring: Literal["vegas"] | None = None
    goal: str | None = None
    max_moves: int | None = None
    verdict: Verdict
    solution: list[Move]
    moves: int | None
    """The length of the solution, if there is one."""
    shortest: bool
    """It is proved that no line is shorter."""
    lower_bound: int | None
    """No line has fewer moves."""
    nodes: int
    home: int | None = None
    """With `best`: the cards home after the solution."""
    home_bound: int | None = None
    """With `best`: no line puts more home."""
    score: int | None = None
    """Under Vegas scoring."""
    stuck: list[Card] | None = None
    """For a loss: cards that can never move."""
    reason: str | None = None
    """Why the deal is lost. It names face-down cards."""
    blamed: list[Card] | None = None
    """The cards that `reason` shows never to move, the chief one first."""
    steps: list[Step]
    """`solution` as data."""
    proof: str | None = None
    """With `proof`, for a loss. None if a limit cut it short, or some cards are unknown."""


class Choice(Record):
    line: list[Move]
    """Play all of it before you ask again. It is empty if no move helps."""
    chance: float | None
    """The chance of winning, from 0 to 1. None only if a peek could not tell."""
    verdict: Verdict | None = None
    """With `peek`."""
    exact: bool
    """The chance is proved. If not, it is an estimate, and never 0 or 1."""
    steps: list[Step]
    """`line` as data."""


class HintReply(Reply):
    line: list[Move]
    """Play all of it before you ask again. It is empty if no move helps."""
    chance: float | None
    """The chance of winning, from 0 to 1. None if a peek could not tell, and with `undo` until there is a verdict."""
    verdict: Verdict | None = None
    """With `peek`: of this position. With `undo`: of the deal from its start, and `winnable` only if `line` wins."""
    exact: bool
    """The chance is proved. If not, it is an estimate, and never 0 or 1."""
    steps: list[Step]
    """`line` as data."""
    words: str
    """The advice for a person."""
    line_in_words: str
    """`line` alone for a person."""
    moves: list[Choice] | None = None
    """With `all`: every distinct choice, best first. With `peek` too: every legal move."""
    cut_short: bool = False
    """The time ran out, and more may give a better hint."""
    undo: int | None = None
    """With `undo`: how many moves to take back before `line`, which ends by winning or by turning a card that is not learnt."""
    undo_in_words: str | None = None
    """The same for a person, or empty for none."""
    reason: str | None = None
    """With `undo`: why the deal is lost."""
    making_sure: bool = False
    """With `undo`: no arrangement that was tried wins, and `line` only helps to prove the loss. Let the player choose."""


class Column(Record):
    down: list[Card | None]
    """The face-down cards, deepest first. One that has not been seen is None."""
    up: list[Card]
    """The face-up cards that lie on them, deepest first."""


class Board(Drawn):
    columns: list[Column]
    """Seven, from the left."""
    stock: list[Card | None]
    """**The next card to be drawn comes first.** If your game draws with `pop()`, reverse its array."""
    waste: list[Card | None]
    """**The playable card comes last.**"""
    foundations: list[Card]
    """The top card of each foundation that has one."""
    passes_left: int | None
    """The passes that are left, the one under way included. None if they are unlimited."""
    learnt: list[Card] | None = None
    """The covered cards that the player has seen. A hint uses no other face-down card, even if `down` names it."""


class PositionReply(Reply):
    position: str
    """The position on one line, with its face-down cards."""
    view: str
    """`board` on one line."""
    legal: list[Move]
    """Every legal move, useful or not."""
    score: int
    result: Literal["won", "unfinished"]
    """With a `goal` or `max_moves`, `won` means that the goal was met in time."""
    moves_in_words: list[str]
    """`legal` for a person."""
    board: Board
    """What the player knows."""
    state: str
    """The whole game without its moves. Store it, and give it as `deal` to go on. It holds the face-down cards too."""
    draw: int
    passes: int | None = None
    back: bool = True
    scoring: Literal["vegas"] | None = None
    goal: str | None = None
    max_moves: int | None = None
    named: Board
    """The board with every card that `deal` names, seen or not."""
    start: str
    """Where the game began, with its rules, as a move log with no moves."""
    played: list[Move]
    """Every move since `start`, those of a log included."""
    log: str
    """The game as a move log."""
    turns: list[list[int]]
    """For each of `legal`: which `??` of `start` it would turn, from 0. Name those cards there before you play it."""
    finish: list[Move]
    """Once no choice matters any more, the moves that win. Until then, none."""
    steps: list[Step]
    """`legal` as data."""
    moves_left: int | None = None
    """With `max_moves`. It is negative past the limit."""


class WinnableDeal(Record):
    deal: str
    difficulty: int
    text: str | None = None
    """With `format`."""


class DealReply(Reply):
    text: str | None = None
    """Without `winnable`. The stock starts with the next card, but in Solvitaire's `json` it ends with it."""
    deals: list[WinnableDeal] | None = None
    """With `winnable`."""
    cut_short: bool = False
    """There are fewer deals than were asked for: the seeds ran out, or 10,000 in a row gave none."""


class Mistake(Record):
    move: int
    played: Move
    better: list[Move]
    cost: float
    played_in_words: str
    better_in_words: str


class Turn(Record):
    move: int
    cards: list[Card]
    luck: float


class Review(Record):
    chances: list[float]
    """The chance of winning at the start, and after each move. Each is an estimate unless it is 0 or 1."""
    given_away: float
    """What the player's choices cost, in all."""
    luck: float
    """What the turned cards brought or took. The first chance, less `given_away`, plus this, is the last."""
    mistakes: list[Mistake]
    """The choices that clearly cost something."""
    turns: list[Turn]
    """The moves that showed new cards."""
    summary: str


class Hindsight(Record):
    first_lost: int | None
    """The move that lost the game: 0 for a lost deal, and None for none."""
    bad_luck: bool
    """By what had been seen, that move was no mistake."""
    keeps_win: list[Move]
    """What would have kept the win."""


class ReviewReply(Reply):
    review: Review
    """Each choice is judged by what had been seen by then. Moves count from 1."""
    hindsight: Hindsight | None = None
    """If every card is known."""


class AnalyseReply(Reply):
    last_winnable: int | None
    """The most moves after which the game is proved winnable."""
    first_lost: int | None
    """The fewest moves after which it is proved lost: 0 for a lost deal."""
    decided: bool
    """False if a limit or unknown cards left those counts mere bounds."""
    keeps_win: list[Move]
    """What to play at `last_winnable`."""
    stuck: list[Card] | None = None
    """Cards that can never move at `first_lost`."""


class VerifyReply(Reply):
    holds: bool
    """If so, `deal` is unwinnable under these rules."""
    flaw: str | None = None
    """Where it fails."""
    deal: str
    """The position that the proof is about."""
    draw: int
    passes: int | None = None
    back: bool = True
    scoring: Literal["vegas"] | None = None
    goal: str | None = None
    max_moves: int | None = None
    patterns: int


class Doubt(Record):
    column: int | None = None
    """From 1 to 7. Without `index`, the doubt is about its number of face-down cards."""
    pile: Literal["stock", "waste", "foundation"] | None = None
    """In place of `column`. The stock is doubtful if its size was guessed: ask again with `stock`."""
    index: int | None = None
    """Where `card` is in the column's `up`, or in the board's `waste` or `foundations`, from 0."""
    card: Card | None = None


class ReadReply(Reply):
    position: str
    """The position on one line, with `<??>` for each card that does not show."""
    board: Board
    """The same as data. Give either as `deal`, with the rules."""
    doubtful: list[Doubt]
    """The cards and the counts that may be wrong."""
