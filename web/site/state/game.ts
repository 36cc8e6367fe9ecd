import type { Card, Move, PositionReply } from "klondike";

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
    title: title ?? (seed ? `Deal ${seed}` : isCopied ? "My game" : "Opened deal"),
    start,
    moves: played,
    at: played.length,
    seconds: 0,
    isCopied,
  };
}

/** Gives names to some of the unknown cards. Their places count the `??` of the start. */
export function withNames(game: Game, places: number[], cards: Card[]): Game {
  let place = 0;
  return { ...game, start: game.start.replaceAll("??", (unknown) => cards[places.indexOf(place++)] ?? unknown) };
}

export function withMove(game: Game, move: Move): Game {
  const moves = game.moves[game.at] === move ? game.moves : [...game.moves.slice(0, game.at), move];
  return { ...game, moves, at: game.at + 1 };
}
