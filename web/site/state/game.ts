import type { Card, Move, PositionReply } from "klondike";
import { titleOf } from "./numbering.ts";

/** All that the page keeps of a game. This is a stored format. */
export interface Game {
  id: string;
  title: string;
  /** The deal and its rules, as the first lines of a move log. A card that has not been named yet is `??`. */
  start: string;
  /** The moves, with those that were undone and can be redone. */
  moves: Move[];
  /** How many of them stand. */
  at: number;
  seconds: number;
  /** The game is played somewhere else, and its cards are named by hand. */
  isCopied: boolean;
  /** Whether the game that is copied lets its player undo. It is missing until they have said. */
  hasUndo?: boolean;
  /** It came with moves that may be somebody else's, so the statistics leave it out. */
  isTakenOver?: true;
  /** The undone moves that gave way to other ones. */
  branches?: Branch[];
  /** The game whose review this one plays on from, and after how many of its moves. */
  retryOf?: { id: string; point: number };
}

/** Moves that were once played after the first `at` of a game's own. */
export interface Branch {
  at: number;
  moves: Move[];
}

export interface Rules {
  draw: number;
  passes: number | "unlimited";
  "no-back": boolean;
  scoring: "standard" | "vegas";
}

export function newId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

/** The number of a deal, if it has one. A log gives another program's in a comment. */
export function seedOf(start: string): string | undefined {
  return /^(?:#|deal:) (\S+)$/m.exec(start)?.[1];
}

const ALL_LEARNT = "learnt: all\n";

/** Says of a start that the player has seen every card that it names. Else hints would forget them once no `??` is left. */
export function withAllLearnt(start: string): string {
  return `${start.replace(/^learnt:.*\n/m, "").trimEnd()}\n${ALL_LEARNT}`;
}

/** The game that leads to a position. */
export function gameOf({ start, played }: PositionReply, title?: string): Game {
  const isCopied = start.includes("??") || start.includes(ALL_LEARNT);
  const seed = seedOf(start);
  return {
    id: newId(),
    title: title ?? (seed ? titleOf(seed) : isCopied ? "My game" : "Opened deal"),
    start,
    moves: played,
    at: played.length,
    seconds: 0,
    isCopied,
    ...(played.length > 0 && { isTakenOver: true }),
  };
}

/** Gives names to some of the unknown cards. Their places count the `??` of the start. */
export function withNames(game: Game, places: number[], cards: Card[]): Game {
  let place = 0;
  return { ...game, start: game.start.replaceAll("??", (unknown) => cards[places.indexOf(place++)] ?? unknown) };
}

/** Every way that the game has gone, each from its start. The one that stands comes first. */
export function linesOf({ moves, branches = [] }: Game): Move[][] {
  return [moves, ...branches.map((branch) => [...moves.slice(0, branch.at), ...branch.moves])];
}

export const beginsWith = (line: Move[], first: Move[]) => first.every((move, i) => move === line[i]);

/** The reverse of `linesOf`. It leaves out a line that the first one holds. */
export function withLines(game: Game, [moves = [], ...others]: Move[][]): Game {
  const branches = others.flatMap((line) => {
    const at = line.findIndex((move, i) => move !== moves[i]);
    return at < 0 ? [] : { at, moves: line.slice(at) };
  });
  return { ...game, moves, branches: branches.length > 0 ? branches : undefined };
}

/** Plays a move. If it has been played here before, the moves that followed it then can be redone. */
export function withMove(game: Game, move: Move): Game {
  const played = [...game.moves.slice(0, game.at), move];
  const lines = linesOf(game);
  const line = lines.find((known) => beginsWith(known, played)) ?? played;
  return { ...withLines(game, [line, ...lines]), at: played.length };
}

/** A line that parts from the game's own just where the game stands. */
export function otherLine(game: Game): Move[] | undefined {
  const index = game.branches?.findIndex(({ at }) => at === game.at) ?? -1;
  return index < 0 ? undefined : linesOf(game)[index + 1];
}

/** Makes `otherLine` the one that is redone. The line that is left goes last, so that each gets its turn. */
export function onOtherLine(game: Game): Game {
  const line = otherLine(game);
  return line ? withLines(game, [line, ...linesOf(game).slice(1), game.moves]) : game;
}
