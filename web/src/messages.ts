// The requests and replies of `klondike serve`, without `id` and `command`.
// ContractTest generates this file from the Java service. Do not edit it.
import type { BoardInput } from "./board.ts";

/** A rank and a suit, such as `"AS"`, `"7H"` or `"TD"`. Input may also be `"10d"`, `"Q♥"` or `"queen of hearts"`. */
export type Card = string;

/** `"draw"`, `"recycle"`, or a card with its piles, as in `"7H W>5"`: W is the waste, F a foundation, 1 to 7 the columns. */
export type Move = string;

/** One end of a move. A number is a column, from 1 to 7. */
export type Place = "stock" | "waste" | "foundation" | number;

/** Pixels, such as a canvas's `ImageData`. `klondike serve` takes the picture's file instead, in base64. */
export interface Picture {
  width: number;
  height: number;
  /** Red, green, blue and alpha for each pixel, row after row from the top. Alpha is ignored. */
  data: Uint8ClampedArray | Uint8Array;
}

export interface Reply {
  /** What had to be assumed or ignored, if anything. */
  notices?: string[];
  /** The same notices as data, in the same order. */
  noticeDetails?: Problem[];
}

export type Code = "bad-input" | "bad-request" | "bad-option" | "illegal-move" | "needs-draw" | "needs-order" | "needs-deal" | "needs-notation" | "needs-cards" | "many-deals" | "no-table" | "other-columns" | "illegal-position" | "out-of-memory" | "internal" | "assumed" | "ignored" | "other-draw";

export type Order = "columns,first" | "columns,last" | "rows,first" | "rows,last";

export interface Reading {
  order: Order;
  /** The face-up card of each column, from the left. */
  faceUp: Card[];
  firstDrawn: Card | null;
}

export interface Problem {
  code: Code;
  /** The key of the request that is at fault, or is missing. */
  key?: string;
  /** The line of `deal`, from 1. */
  line?: number;
  /** The move of `played`, from 1. */
  move?: number;
  /** With `needs-order`: what a player would see under each order. */
  readings?: Reading[];
  /** The cause, without its place. */
  problem: string;
}

export interface GameRequest {
  /** A seed such as `42` or `"pysol:24"`, a board, a `state`, or the text of a deal or a move log. */
  deal: string | number | BoardInput;
  /** The moves made after `deal`. */
  played?: readonly Move[];
  /** Cards turned by a draw, 1 to 24. Default: what the file says, or else 3. */
  draw?: number;
  /** Times through the stock, or unlimited. Default: what the file says, or else unlimited. */
  passes?: number | "unlimited";
  /** No card leaves a foundation. */
  "no-back"?: boolean;
  /** Aim for less than a win: cards home (9H, 2S,3D, aces, hearts or 20), or progress, without which a game is stuck. */
  goal?: number | string;
  /** Win, or meet the goal, within N moves of the game's start. */
  "max-moves"?: number | "unlimited";
  /** How a bare list of 52 cards was dealt: in columns or rows, and the stock from its first or last card. */
  order?: "columns,first" | "columns,last" | "rows,first" | "rows,last";
}

export interface CheckRequest extends GameRequest {
  /** If the deal is lost, prove it. */
  proof?: boolean;
  /** Rate the deal from 0, easy, to 100. */
  difficulty?: boolean;
  /** Give up on a deal after N nodes. Default: 2g. */
  "max-nodes"?: number | string;
  /** Give up on a deal after a time, such as 10s. */
  timeout?: number | string;
  /** Memory for the whole process. Default: 2g. */
  memory?: string;
}

export type Verdict = "winnable" | "unwinnable" | "unknown";

export interface CheckReply extends Reply {
  deal: string;
  draw: number;
  passes?: number;
  back?: false;
  scoring?: "vegas";
  goal?: string;
  "max-moves"?: number;
  verdict: Verdict;
  nodes: number;
  /** With unknown cards: it is proved that they matter. */
  depends?: boolean;
  /** With unknown cards: the verdict in words. */
  reason?: string;
  /** For a loss with unknown cards: known cards that can never move. */
  stuck?: Card[];
  /** For such a loss: the cards that `reason` shows never to move, the chief one first. */
  blamed?: Card[];
  /** For a sure win with unknown cards: a short line, as far as the next of them. */
  line?: Move[];
  /** With unknown cards: the exact chance of the best strategy, if it was found. */
  chance?: number;
  /** With `difficulty`: the games out of 100 that a casual player loses. */
  difficulty?: number;
  /** With `proof`, for a loss. Null if a limit cut it short, or some cards are unknown. */
  proof?: string | null;
}

export interface SolveRequest extends GameRequest {
  /** standard or vegas. Default: what the file says, or else standard. */
  scoring?: "standard" | "vegas";
  /** Give the first line found, without shortening it, and do not explain a loss. */
  quick?: boolean;
  /** Prove the fewest moves. That takes seconds or minutes. */
  shortest?: boolean;
  /** If the deal is lost, give the line that puts the most cards home. */
  best?: boolean;
  /** If the deal is lost, prove it. */
  proof?: boolean;
  /** Give up on a deal after N nodes. Default: 2g. */
  "max-nodes"?: number | string;
  /** Give up on a deal after a time, such as 10s. */
  timeout?: number | string;
  /** Memory for the whole process. Default: 2g. */
  memory?: string;
}

export interface Step {
  text: Move;
  /** The deepest card that moves. A draw and a recycle have none. */
  card?: Card;
  from: Place;
  to: Place;
  /** How many cards move. */
  count: number;
}

export interface SolveReply extends Reply {
  deal: string;
  draw: number;
  passes?: number;
  back?: false;
  scoring?: "vegas";
  goal?: string;
  "max-moves"?: number;
  verdict: Verdict;
  solution: Move[];
  /** The length of the solution, if there is one. */
  moves: number | null;
  /** It is proved that no line is shorter. */
  shortest: boolean;
  /** No line has fewer moves. */
  lowerBound: number | null;
  nodes: number;
  /** With `best`: the cards home after the solution. */
  home?: number;
  /** With `best`: no line puts more home. */
  homeBound?: number;
  /** Under Vegas scoring. */
  score?: number;
  /** For a loss: cards that can never move. */
  stuck?: Card[];
  /** Why the deal is lost. It names face-down cards. */
  reason?: string;
  /** The cards that `reason` shows never to move, the chief one first. */
  blamed?: Card[];
  /** `solution` as data. */
  steps: Step[];
  /** With `proof`, for a loss. Null if a limit cut it short, or some cards are unknown. */
  proof?: string | null;
}

export interface HintRequest extends GameRequest {
  /** standard or vegas. Default: what the file says, or else standard. */
  scoring?: "standard" | "vegas";
  /** List every choice with its chance, best first. When peeking, list every legal move with its verdict. */
  all?: boolean;
  /** Look at every card, and give a move that provably keeps the win. */
  peek?: boolean;
  /** For a game with undo: say how far to go back and what to play, until the deal is won or proved lost. */
  undo?: boolean;
  /** Know only the stock cards that have been seen. Always so under a pass limit. */
  "unseen-stock"?: boolean;
  /** Guesses at the face-down cards for one move, at most. Default: 400. */
  effort?: number;
  /** Give up on a deal after N nodes. Default: 2g. */
  "max-nodes"?: number | string;
  /** Give up on a deal after a time, such as 10s. */
  timeout?: number | string;
  /** Memory for the whole process. Default: 2g. */
  memory?: string;
}

export interface Choice {
  /** Play all of it before you ask again. It is empty if no move helps. */
  line: Move[];
  /** The chance of winning, from 0 to 1. Null only if a peek could not tell. */
  chance: number | null;
  /** With `peek`. */
  verdict?: Verdict;
  /** The chance is proved. If not, it is an estimate, and never 0 or 1. */
  exact: boolean;
  /** `line` as data. */
  steps: Step[];
}

export interface HintReply extends Reply {
  /** Play all of it before you ask again. It is empty if no move helps. */
  line: Move[];
  /** The chance of winning, from 0 to 1. Null if a peek could not tell, and with `undo` until there is a verdict. */
  chance: number | null;
  /** With `peek`: of this position. With `undo`: of the deal from its start, and `winnable` only if `line` wins. */
  verdict?: Verdict;
  /** The chance is proved. If not, it is an estimate, and never 0 or 1. */
  exact: boolean;
  /** `line` as data. */
  steps: Step[];
  /** The advice for a person. */
  words: string;
  /** `line` alone for a person. */
  lineInWords: string;
  /** With `all`: every distinct choice, best first. With `peek` too: every legal move. */
  moves?: Choice[];
  /** The time ran out, and more may give a better hint. */
  cutShort?: true;
  /** With `undo`: how many moves to take back before `line`, which ends by winning or by turning a card that is not learnt. */
  undo?: number;
  /** The same for a person, or empty for none. */
  undoInWords?: string;
  /** With `undo`: why the deal is lost. */
  reason?: string;
  /** With `undo`: no arrangement that was tried wins, and `line` only helps to prove the loss. Let the player choose. */
  makingSure?: true;
}

export interface PositionRequest extends GameRequest {
  /** standard or vegas. Default: what the file says, or else standard. */
  scoring?: "standard" | "vegas";
  /** Know only the stock cards that have been seen. Always so under a pass limit. */
  "unseen-stock"?: boolean;
  /** A mistyped card and the real one, such as 7H 7D. They exchange names, in the deal and in every move. */
  fix?: string;
}

export interface Column {
  /** The face-down cards, deepest first. One that has not been seen is null. */
  down: (Card | null)[];
  /** The face-up cards that lie on them, deepest first. */
  up: Card[];
}

export interface Board {
  /** Seven, from the left. */
  columns: Column[];
  /** **The next card to be drawn comes first.** If your game draws with `pop()`, reverse its array. */
  stock: (Card | null)[];
  /** **The playable card comes last.** */
  waste: (Card | null)[];
  /** The top card of each foundation that has one. */
  foundations: Card[];
  /** The passes that are left, the one under way included. Null if they are unlimited. */
  passesLeft: number | null;
  /** The covered cards that the player has seen. A hint uses no other face-down card, even if `down` names it. */
  learnt?: Card[];
}

export interface PositionReply extends Reply {
  /** The position on one line, with its face-down cards. */
  position: string;
  /** `board` on one line. */
  view: string;
  /** Every legal move, useful or not. */
  legal: Move[];
  score: number;
  /** With a `goal` or `max-moves`, `won` means that the goal was met in time. */
  result: "won" | "unfinished";
  /** `legal` for a person. */
  movesInWords: string[];
  /** What the player knows. */
  board: Board;
  /** The whole game without its moves. Store it, and give it as `deal` to go on. It holds the face-down cards too. */
  state: string;
  draw: number;
  passes?: number;
  back?: false;
  scoring?: "vegas";
  goal?: string;
  "max-moves"?: number;
  /** The board with every card that `deal` names, seen or not. */
  named: Board;
  /** Where the game began, with its rules, as a move log with no moves. */
  start: string;
  /** Every move since `start`, those of a log included. */
  played: Move[];
  /** The game as a move log. */
  log: string;
  /** For each of `legal`: which `??` of `start` it would turn, from 0. Name those cards there before you play it. */
  turns: number[][];
  /** Once no choice matters any more, the moves that win. Until then, none. */
  finish: Move[];
  /** `legal` as data. */
  steps: Step[];
  /** With `max-moves`. It is negative past the limit. */
  movesLeft?: number;
}

export interface DealRequest extends GameRequest {
  /** One of board, line, pysol, json, digits, exact. Default: board, or in a list the seeds. */
  format?: "board" | "line" | "pysol" | "json" | "digits" | "exact";
  /** List the first N winnable seeds, from the deal on. */
  winnable?: number;
  /** List only winnable deals so rated, within 0..100. */
  difficulty?: string;
  /** Give up on a deal after N nodes. Default: 2g. */
  "max-nodes"?: number | string;
  /** Give up on a deal after a time, such as 10s. */
  timeout?: number | string;
  /** Memory for the whole process. Default: 2g. */
  memory?: string;
}

export interface WinnableDeal {
  deal: string;
  difficulty: number;
  /** With `format`. */
  text?: string;
}

export interface DealReply extends Reply {
  /** Without `winnable`. The stock starts with the next card, but in Solvitaire's `json` it ends with it. */
  text?: string;
  /** With `winnable`. */
  deals?: WinnableDeal[];
  /** There are fewer deals than were asked for: the seeds ran out, or 10,000 in a row gave none. */
  cutShort?: true;
}

export interface ReviewRequest extends GameRequest {
  /** standard or vegas. Default: what the file says, or else standard. */
  scoring?: "standard" | "vegas";
  /** Guesses at the face-down cards for one move, at most. Default: 400. */
  effort?: number;
  /** Give up on a deal after N nodes. Default: 2g. */
  "max-nodes"?: number | string;
  /** Give up on a deal after a time, such as 10s. */
  timeout?: number | string;
  /** Memory for the whole process. Default: 2g. */
  memory?: string;
}

export interface Mistake {
  move: number;
  played: Move;
  better: Move[];
  cost: number;
  playedInWords: string;
  betterInWords: string;
}

export interface Turn {
  move: number;
  cards: Card[];
  luck: number;
}

export interface Review {
  /** The chance of winning at the start, and after each move. Each is an estimate unless it is 0 or 1. */
  chances: number[];
  /** What the player's choices cost, in all. */
  givenAway: number;
  /** What the turned cards brought or took. The first chance, less `givenAway`, plus this, is the last. */
  luck: number;
  /** The choices that clearly cost something. */
  mistakes: Mistake[];
  /** The moves that showed new cards. */
  turns: Turn[];
  summary: string;
}

export interface Hindsight {
  /** The move that lost the game: 0 for a lost deal, and null for none. */
  firstLost: number | null;
  /** By what had been seen, that move was no mistake. */
  badLuck: boolean;
  /** What would have kept the win. */
  keepsWin: Move[];
}

export interface ReviewReply extends Reply {
  /** Each choice is judged by what had been seen by then. Moves count from 1. */
  review: Review;
  /** If every card is known. */
  hindsight?: Hindsight;
}

export interface AnalyseRequest extends GameRequest {
  /** standard or vegas. Default: what the file says, or else standard. */
  scoring?: "standard" | "vegas";
  /** Give up on a deal after N nodes. Default: 2g. */
  "max-nodes"?: number | string;
  /** Give up on a deal after a time, such as 10s. */
  timeout?: number | string;
  /** Memory for the whole process. Default: 2g. */
  memory?: string;
}

export interface AnalyseReply extends Reply {
  /** The most moves after which the game is proved winnable. */
  lastWinnable: number | null;
  /** The fewest moves after which it is proved lost: 0 for a lost deal. */
  firstLost: number | null;
  /** False if a limit or unknown cards left those counts mere bounds. */
  decided: boolean;
  /** What to play at `lastWinnable`. */
  keepsWin: Move[];
  /** Cards that can never move at `firstLost`. */
  stuck?: Card[];
}

export interface VerifyRequest {
  /** The text of a proof. */
  proof: string;
}

export interface VerifyReply extends Reply {
  /** If so, `deal` is unwinnable under these rules. */
  holds: boolean;
  /** Where it fails. */
  flaw?: string;
  /** The position that the proof is about. */
  deal: string;
  draw: number;
  passes?: number;
  back?: false;
  scoring?: "vegas";
  goal?: string;
  "max-moves"?: number;
  patterns: number;
}

export interface ReadRequest {
  /** A screenshot of the whole table. */
  picture: Picture;
  /** The cards left in the stock, which a picture does not show. Default: a guess. */
  stock?: number;
}

export interface Doubt {
  /** From 1 to 7. Without `index`, the doubt is about its number of face-down cards. */
  column?: number;
  /** In place of `column`. The stock is doubtful if its size was guessed: ask again with `stock`. */
  pile?: "stock" | "waste" | "foundation";
  /** Where `card` is in the column's `up`, or in the board's `waste` or `foundations`, from 0. */
  index?: number;
  card?: Card;
}

export interface ReadReply extends Reply {
  /** The position on one line, with `<??>` for each card that does not show. */
  position: string;
  /** The same as data. Give either as `deal`, with the rules. */
  board: Board;
  /** The cards and the counts that may be wrong. */
  doubtful: Doubt[];
}

export interface Questions {
  /** Whether the game can be won. */
  check: { request: CheckRequest; reply: CheckReply };
  /** A short winning line, or why there is none. */
  solve: { request: SolveRequest; reply: SolveReply };
  /** The best next move. Without `peek` it uses no face-down card, other than those that are `learnt`. It does know the order of the stock, unless `unseen-stock` is set or the passes are limited. */
  hint: { request: HintRequest; reply: HintReply };
  /** The board, the legal moves and the score. */
  position: { request: PositionRequest; reply: PositionReply };
  /** Winnable seeds, or a deal in another format. */
  deal: { request: DealRequest; reply: DealReply };
  /** Tells the mistakes of a game from its luck. It takes a few seconds. */
  review: { request: ReviewRequest; reply: ReviewReply };
  /** The move that lost a game, by every card that its deal names. */
  analyse: { request: AnalyseRequest; reply: AnalyseReply };
  /** Checks a proof of loss, without the solver. */
  verify: { request: VerifyRequest; reply: VerifyReply };
  /** The position in a screenshot. Show it to the player, with what is `doubtful`, before any advice. */
  read: { request: ReadRequest; reply: ReadReply };
}

export const QUESTIONS = ["check", "solve", "hint", "position", "deal", "review", "analyse", "verify", "read"] as const;
