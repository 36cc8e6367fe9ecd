// The requests and replies of `klondike serve`, without `id` and `command`.
import type { Board, BoardInput, Card } from "./board.ts";

/** `"draw"`, `"recycle"`, or a card with its piles, as in `"7H W>5"`: W is the waste, F a foundation, 1 to 7 the columns. */
export type Move = string;

/** `"unwinnable"` is proved, and `"unknown"` means that a limit ran out, or that unseen cards matter. */
export type Verdict = "winnable" | "unwinnable" | "unknown";

/** How a bare list of 52 cards lies: column by column or dealt in rows, and which of the stock's cards is turned first. */
export type Order = `${"columns" | "rows"},${"first" | "last"}`;

/** What a player would see if a pack lay in some order. */
export interface Reading {
  order: Order;
  /** The face-up card of each column, from the left. */
  faceUp: Card[];
  firstDrawn: Card;
}

export interface GameRequest {
  /** A seed such as `42` or `"pysol:24"`, a board, a `state`, or the text of a deal or a move log. */
  deal: string | number | BoardInput;
  /** The moves made after `deal`. */
  played?: readonly Move[];
  /** Needed if `deal` is a bare list of 52 cards. */
  order?: Order;
  /** The cards turned by a draw, 1 to 24. Default: 3, but a deal from a program that starts at draw 1 needs it. */
  draw?: number;
  /** The times through the stock. Default: unlimited. */
  passes?: number | "unlimited";
  /** No card leaves a foundation. */
  "no-back"?: boolean;
}

export interface Scoring {
  scoring?: "standard" | "vegas";
}

export interface Limits {
  /** Such as `50000` or `"10m"`. Unlike a timeout, it gives the same answer on every device. */
  "max-nodes"?: number | string;
  /** Such as `"100ms"`. A bare number is in seconds. */
  timeout?: number | string;
  /** Such as `"256m"`. */
  memory?: string;
}

export interface Reply {
  /** What had to be assumed or ignored, if anything. */
  notices?: string[];
}

export interface CheckRequest extends GameRequest, Limits {
  /** For a loss, give the text of a proof that `klondike verify` checks. */
  proof?: boolean;
}

export interface CheckReply extends Reply {
  deal: string;
  draw: number;
  passes?: number;
  back?: false;
  verdict: Verdict;
  nodes: number;
  /** Null if a limit cut the proof short, or some cards are unseen. */
  proof?: string | null;
  /** With unseen cards: the verdict in words. From `solve`: why the deal is lost, which names face-down cards. */
  reason?: string;
  /** With unseen cards: it is proved that they matter. */
  depends?: boolean;
  /** With unseen cards: the exact chance of the best strategy, if it was found. */
  chance?: number;
}

export interface SolveRequest extends CheckRequest, Scoring {
  /** Give the first line found, and no reason for a loss. */
  quick?: boolean;
  /** Prove the fewest moves. That takes seconds or minutes. */
  shortest?: boolean;
  /** For a loss, give the line that puts the most cards home. */
  best?: boolean;
}

export interface SolveReply extends CheckReply {
  scoring?: "vegas";
  solution: Move[];
  /** The length of the solution, if there is one. */
  moves: number | null;
  shortest: boolean;
  lowerBound: number | null;
  /** With `best`: the cards home after the solution, and a number that no line exceeds. */
  home?: number;
  homeBound?: number;
  /** Under Vegas scoring. */
  score?: number;
  /** For a loss: cards that can never move. */
  stuck?: Card[];
  /** For a loss: the cards that `reason` shows never to move, the chief one first. */
  blamed?: Card[];
}

export interface PositionRequest extends GameRequest, Scoring {
  /** Know only the stock cards that have been drawn, and not the whole order. Always so under a pass limit. */
  "unseen-stock"?: boolean;
}

export interface PositionReply extends Reply {
  /** What the player sees. */
  board: Board;
  /** The whole game without its moves. Store it, and give it as `deal` to go on. It holds the face-down cards, and what was learnt. */
  state: string;
  /** Every legal move, useful or not. */
  legal: Move[];
  /** The same moves for a person, in the same order. */
  movesInWords: string[];
  score: number;
  result: "won" | "unfinished";
  /** The position on one line, with its face-down cards. */
  position: string;
  /** `board` on one line. */
  view: string;
  draw: number;
  passes?: number;
  back?: false;
  scoring?: "vegas";
  /** The board with every card that `deal` names, seen or not. */
  named: Board;
  /** Where the game began, with its rules, as a move log with no moves. */
  start: string;
  /** Every move since `start`, those of a log included. */
  played: Move[];
  /** The game as a move log. */
  log: string;
  /** For each of `legal`: which `??` of `start` it would turn, counted from 0. Name those cards there before you play it. */
  turns: number[][];
  /** Once no choice matters any more, the moves that win. Until then, none. */
  finish: Move[];
}

export interface HintRequest extends PositionRequest, Limits {
  /** List every choice as `moves`. */
  all?: boolean;
  /** Look at every card, and give a move that provably keeps the win. */
  peek?: boolean;
  /** Guesses at the face-down cards for one move, at most. Default: 400. */
  effort?: number;
}

export interface HintReply extends Reply {
  /** Play all of it before you ask again. It is empty if no move helps. */
  line: Move[];
  /** The chance of winning, from 0 to 1. Null only if a peek could not tell. */
  chance: number | null;
  /** The chance is proved. If not, it is an estimate, and never 0 or 1. */
  exact: boolean;
  /** The advice for a person. */
  words: string;
  /** `line` alone for a person. */
  lineInWords: string;
  /** With `all`: every distinct choice, best first. */
  moves?: { line: Move[]; chance: number; exact: boolean }[];
  /** With `peek`. */
  verdict?: Verdict;
  /** The time ran out, and more may give a better hint. */
  cutShort?: true;
}

export interface DealRequest extends GameRequest, Limits {
  /** List this many winnable seeds, from `deal` on. */
  winnable?: number;
  /** With `winnable`: only deals so rated, within `"0..100"`. */
  difficulty?: `${number}..${number}`;
  /** Our stock starts with the next card in `board`, `line` and `pysol`. In `json`, which is Solvitaire's, it ends with it. */
  format?: "board" | "line" | "pysol" | "json" | "digits" | "exact";
}

export interface DealReply extends Reply {
  /** With `winnable`. Each has a `text` if a `format` was given. */
  deals?: { deal: string; difficulty: number; text?: string }[];
  /** There are fewer deals than were asked for: the seeds ran out, or 10,000 in a row gave none. */
  cutShort?: true;
  /** Without `winnable`. */
  text?: string;
}

export interface ReviewRequest extends GameRequest, Scoring, Limits, Pick<HintRequest, "effort"> {}

/** Each choice is judged by what had been seen by then. Moves count from 1, and a chance is an estimate unless it is 0 or 1. */
export interface Review {
  /** The chance of winning at the start, and after each move. */
  chances: number[];
  /** What the player's choices cost, in all. */
  givenAway: number;
  /** What the turned cards brought or took, in all. The first chance, less `givenAway`, plus this, is the last. */
  luck: number;
  /** The choices that clearly cost something. */
  mistakes: {
    move: number;
    played: Move;
    better: Move[];
    cost: number;
    playedInWords: string;
    betterInWords: string;
  }[];
  /** The moves that showed new cards. */
  turns: { move: number; cards: Card[]; luck: number }[];
  summary: string;
}

export interface ReviewReply extends Reply {
  review: Review;
  /** If every card is known: the move that lost the game, which is 0 for a lost deal and null for none. */
  hindsight?: { firstLost: number | null; badLuck: boolean; keepsWin: Move[] };
}
