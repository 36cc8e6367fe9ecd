"""The questions of `klondike serve`, with their keys spelt as keywords.

ContractTest generates this file from the Java service. Do not edit it.
"""

from collections.abc import Iterable
from os import PathLike
from typing import Literal, SupportsIndex

from klondike import replies
from klondike._service import Deal, ask


def check(
    deal: Deal,
    played: Iterable[str] = (),
    *,
    draw: SupportsIndex | None = None,
    passes: SupportsIndex | Literal["unlimited"] | None = None,
    no_back: bool = False,
    goal: float | str | None = None,
    max_moves: SupportsIndex | Literal["unlimited"] | None = None,
    order: Literal["columns,first", "columns,last", "rows,first", "rows,last"] | None = None,
    proof: bool = False,
    difficulty: bool = False,
    max_nodes: float | str | None = None,
    timeout: float | str | None = None,
    memory: str | None = None,
) -> replies.CheckReply:
    """Whether the game can be won.

    Args:
        deal: A seed such as `42` or `"pysol:24"`, a board, a `state`, or the text of a deal or a move log. A Path is read as a
            file.
        played: The moves made after `deal`.
        draw: Cards turned by a draw, 1 to 24. Default: what the file says, or else 3.
        passes: Times through the stock, or unlimited. Default: what the file says, or else unlimited.
        no_back: No card leaves a foundation.
        goal: Aim for less than a win: cards home (9H, 2S,3D, aces, hearts or 20), or progress, without which a game is stuck.
        max_moves: Win, or meet the goal, within N moves of the game's start.
        order: How a bare list of 52 cards was dealt: in columns or rows, and the stock from its first or last card.
        proof: If the deal is lost, prove it.
        difficulty: Rate the deal from 0, easy, to 100.
        max_nodes: Give up on a deal after N nodes. Default: 2g.
        timeout: Give up on a deal after a time, such as 10s.
        memory: Memory for the whole process. Default: 2g.
    """
    return ask("check", replies.CheckReply, locals())


def solve(
    deal: Deal,
    played: Iterable[str] = (),
    *,
    draw: SupportsIndex | None = None,
    passes: SupportsIndex | Literal["unlimited"] | None = None,
    no_back: bool = False,
    goal: float | str | None = None,
    max_moves: SupportsIndex | Literal["unlimited"] | None = None,
    scoring: Literal["standard", "vegas"] | None = None,
    order: Literal["columns,first", "columns,last", "rows,first", "rows,last"] | None = None,
    quick: bool = False,
    shortest: bool = False,
    best: bool = False,
    proof: bool = False,
    max_nodes: float | str | None = None,
    timeout: float | str | None = None,
    memory: str | None = None,
) -> replies.SolveReply:
    """A short winning line, or why there is none.

    Args:
        deal: A seed such as `42` or `"pysol:24"`, a board, a `state`, or the text of a deal or a move log. A Path is read as a
            file.
        played: The moves made after `deal`.
        draw: Cards turned by a draw, 1 to 24. Default: what the file says, or else 3.
        passes: Times through the stock, or unlimited. Default: what the file says, or else unlimited.
        no_back: No card leaves a foundation.
        goal: Aim for less than a win: cards home (9H, 2S,3D, aces, hearts or 20), or progress, without which a game is stuck.
        max_moves: Win, or meet the goal, within N moves of the game's start.
        scoring: standard or vegas. Default: what the file says, or else standard.
        order: How a bare list of 52 cards was dealt: in columns or rows, and the stock from its first or last card.
        quick: Give the first line found, without shortening it, and do not explain a loss.
        shortest: Prove the fewest moves. That takes seconds or minutes.
        best: If the deal is lost, give the line that puts the most cards home.
        proof: If the deal is lost, prove it.
        max_nodes: Give up on a deal after N nodes. Default: 2g.
        timeout: Give up on a deal after a time, such as 10s.
        memory: Memory for the whole process. Default: 2g.
    """
    return ask("solve", replies.SolveReply, locals())


def hint(
    deal: Deal,
    played: Iterable[str] = (),
    *,
    draw: SupportsIndex | None = None,
    passes: SupportsIndex | Literal["unlimited"] | None = None,
    no_back: bool = False,
    goal: float | str | None = None,
    max_moves: SupportsIndex | Literal["unlimited"] | None = None,
    scoring: Literal["standard", "vegas"] | None = None,
    order: Literal["columns,first", "columns,last", "rows,first", "rows,last"] | None = None,
    all: bool = False,
    peek: bool = False,
    undo: bool = False,
    unseen_stock: bool = False,
    effort: SupportsIndex | None = None,
    max_nodes: float | str | None = None,
    timeout: float | str | None = None,
    memory: str | None = None,
) -> replies.HintReply:
    """The best next move. Without `peek` it uses no face-down card, other than those that are `learnt`. It does know the order of
    the stock, unless `unseen_stock` is set or the passes are limited.

    Args:
        deal: A seed such as `42` or `"pysol:24"`, a board, a `state`, or the text of a deal or a move log. A Path is read as a
            file.
        played: The moves made after `deal`.
        draw: Cards turned by a draw, 1 to 24. Default: what the file says, or else 3.
        passes: Times through the stock, or unlimited. Default: what the file says, or else unlimited.
        no_back: No card leaves a foundation.
        goal: Aim for less than a win: cards home (9H, 2S,3D, aces, hearts or 20), or progress, without which a game is stuck.
        max_moves: Win, or meet the goal, within N moves of the game's start.
        scoring: standard or vegas. Default: what the file says, or else standard.
        order: How a bare list of 52 cards was dealt: in columns or rows, and the stock from its first or last card.
        all: List every choice with its chance, best first. When peeking, list every legal move with its verdict.
        peek: Look at every card, and give a move that provably keeps the win.
        undo: For a game with undo: say how far to go back and what to play, until the deal is won or proved lost.
        unseen_stock: Know only the stock cards that have been seen. Always so under a pass limit.
        effort: Guesses at the face-down cards for one move, at most. Default: 400.
        max_nodes: Give up on a deal after N nodes. Default: 2g.
        timeout: Give up on a deal after a time, such as 10s.
        memory: Memory for the whole process. Default: 2g.
    """
    return ask("hint", replies.HintReply, locals())


def position(
    deal: Deal,
    played: Iterable[str] = (),
    *,
    draw: SupportsIndex | None = None,
    passes: SupportsIndex | Literal["unlimited"] | None = None,
    no_back: bool = False,
    goal: float | str | None = None,
    max_moves: SupportsIndex | Literal["unlimited"] | None = None,
    scoring: Literal["standard", "vegas"] | None = None,
    order: Literal["columns,first", "columns,last", "rows,first", "rows,last"] | None = None,
    unseen_stock: bool = False,
    fix: str | None = None,
) -> replies.PositionReply:
    """The board, the legal moves and the score.

    Args:
        deal: A seed such as `42` or `"pysol:24"`, a board, a `state`, or the text of a deal or a move log. A Path is read as a
            file.
        played: The moves made after `deal`.
        draw: Cards turned by a draw, 1 to 24. Default: what the file says, or else 3.
        passes: Times through the stock, or unlimited. Default: what the file says, or else unlimited.
        no_back: No card leaves a foundation.
        goal: Aim for less than a win: cards home (9H, 2S,3D, aces, hearts or 20), or progress, without which a game is stuck.
        max_moves: Win, or meet the goal, within N moves of the game's start.
        scoring: standard or vegas. Default: what the file says, or else standard.
        order: How a bare list of 52 cards was dealt: in columns or rows, and the stock from its first or last card.
        unseen_stock: Know only the stock cards that have been seen. Always so under a pass limit.
        fix: A mistyped card and the real one, such as 7H 7D. They exchange names, in the deal and in every move.
    """
    return ask("position", replies.PositionReply, locals())


def deal(
    deal: Deal,
    played: Iterable[str] = (),
    *,
    draw: SupportsIndex | None = None,
    passes: SupportsIndex | Literal["unlimited"] | None = None,
    no_back: bool = False,
    goal: float | str | None = None,
    max_moves: SupportsIndex | Literal["unlimited"] | None = None,
    order: Literal["columns,first", "columns,last", "rows,first", "rows,last"] | None = None,
    format: Literal["board", "line", "pysol", "json", "digits", "exact"] | None = None,
    winnable: SupportsIndex | None = None,
    difficulty: str | None = None,
    max_nodes: float | str | None = None,
    timeout: float | str | None = None,
    memory: str | None = None,
) -> replies.DealReply:
    """Winnable seeds, or a deal in another format.

    Args:
        deal: A seed such as `42` or `"pysol:24"`, a board, a `state`, or the text of a deal or a move log. A Path is read as a
            file.
        played: The moves made after `deal`.
        draw: Cards turned by a draw, 1 to 24. Default: what the file says, or else 3.
        passes: Times through the stock, or unlimited. Default: what the file says, or else unlimited.
        no_back: No card leaves a foundation.
        goal: Aim for less than a win: cards home (9H, 2S,3D, aces, hearts or 20), or progress, without which a game is stuck.
        max_moves: Win, or meet the goal, within N moves of the game's start.
        order: How a bare list of 52 cards was dealt: in columns or rows, and the stock from its first or last card.
        format: One of board, line, pysol, json, digits, exact. Default: board, or in a list the seeds.
        winnable: List the first N winnable seeds, from the deal on.
        difficulty: List only winnable deals so rated, within 0..100.
        max_nodes: Give up on a deal after N nodes. Default: 2g.
        timeout: Give up on a deal after a time, such as 10s.
        memory: Memory for the whole process. Default: 2g.
    """
    return ask("deal", replies.DealReply, locals())


def review(
    deal: Deal,
    played: Iterable[str] = (),
    *,
    draw: SupportsIndex | None = None,
    passes: SupportsIndex | Literal["unlimited"] | None = None,
    no_back: bool = False,
    goal: float | str | None = None,
    max_moves: SupportsIndex | Literal["unlimited"] | None = None,
    scoring: Literal["standard", "vegas"] | None = None,
    order: Literal["columns,first", "columns,last", "rows,first", "rows,last"] | None = None,
    effort: SupportsIndex | None = None,
    max_nodes: float | str | None = None,
    timeout: float | str | None = None,
    memory: str | None = None,
) -> replies.ReviewReply:
    """Tells the mistakes of a game from its luck. It takes a few seconds.

    Args:
        deal: A seed such as `42` or `"pysol:24"`, a board, a `state`, or the text of a deal or a move log. A Path is read as a
            file.
        played: The moves made after `deal`.
        draw: Cards turned by a draw, 1 to 24. Default: what the file says, or else 3.
        passes: Times through the stock, or unlimited. Default: what the file says, or else unlimited.
        no_back: No card leaves a foundation.
        goal: Aim for less than a win: cards home (9H, 2S,3D, aces, hearts or 20), or progress, without which a game is stuck.
        max_moves: Win, or meet the goal, within N moves of the game's start.
        scoring: standard or vegas. Default: what the file says, or else standard.
        order: How a bare list of 52 cards was dealt: in columns or rows, and the stock from its first or last card.
        effort: Guesses at the face-down cards for one move, at most. Default: 400.
        max_nodes: Give up on a deal after N nodes. Default: 2g.
        timeout: Give up on a deal after a time, such as 10s.
        memory: Memory for the whole process. Default: 2g.
    """
    return ask("review", replies.ReviewReply, locals())


def analyse(
    deal: Deal,
    played: Iterable[str] = (),
    *,
    draw: SupportsIndex | None = None,
    passes: SupportsIndex | Literal["unlimited"] | None = None,
    no_back: bool = False,
    goal: float | str | None = None,
    max_moves: SupportsIndex | Literal["unlimited"] | None = None,
    scoring: Literal["standard", "vegas"] | None = None,
    order: Literal["columns,first", "columns,last", "rows,first", "rows,last"] | None = None,
    max_nodes: float | str | None = None,
    timeout: float | str | None = None,
    memory: str | None = None,
) -> replies.AnalyseReply:
    """The move that lost a game, by every card that its deal names.

    Args:
        deal: A seed such as `42` or `"pysol:24"`, a board, a `state`, or the text of a deal or a move log. A Path is read as a
            file.
        played: The moves made after `deal`.
        draw: Cards turned by a draw, 1 to 24. Default: what the file says, or else 3.
        passes: Times through the stock, or unlimited. Default: what the file says, or else unlimited.
        no_back: No card leaves a foundation.
        goal: Aim for less than a win: cards home (9H, 2S,3D, aces, hearts or 20), or progress, without which a game is stuck.
        max_moves: Win, or meet the goal, within N moves of the game's start.
        scoring: standard or vegas. Default: what the file says, or else standard.
        order: How a bare list of 52 cards was dealt: in columns or rows, and the stock from its first or last card.
        max_nodes: Give up on a deal after N nodes. Default: 2g.
        timeout: Give up on a deal after a time, such as 10s.
        memory: Memory for the whole process. Default: 2g.
    """
    return ask("analyse", replies.AnalyseReply, locals())


def verify(
    proof: str | PathLike[str],
) -> replies.VerifyReply:
    """Checks a proof of loss, without the solver.

    Args:
        proof: The text of a proof. A Path is read as a file.
    """
    return ask("verify", replies.VerifyReply, locals())


def read(
    picture: str | PathLike[str] | bytes,
    *,
    stock: SupportsIndex | None = None,
) -> replies.ReadReply:
    """The position in a screenshot. Show it to the player, with what is `doubtful`, before any advice.

    Args:
        picture: A screenshot of the whole table. Give the path of its file, or the file's bytes.
        stock: The cards left in the stock, which a picture does not show. Default: a guess.
    """
    return ask("read", replies.ReadReply, locals())
