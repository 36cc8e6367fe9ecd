import type { Board, Card } from "./messages.ts";

/** A card, or null for one that has not been seen. */
export type MaybeCard = Card | null;

/** A board as input. Without `stock`, the cards that lie nowhere else are an unseen stock. */
export type BoardInput = Pick<Board, "columns"> & Partial<Board>;

export interface Opening {
  /** Seven piles of one to seven cards, each with its face-up card last. */
  columns: readonly (readonly Card[])[];
  /** The other 24 cards, just as your game holds them. */
  stock: readonly Card[];
  /** The end of `stock` that your game draws from: `"start"` if it calls `shift()`, and `"end"` if it calls `pop()`. */
  drawFrom: "start" | "end";
}

/** The board of a fresh deal. It has no default for `drawFrom`, because a stock that is backwards gives wrong answers and no error. */
export function opening({ columns, stock, drawFrom }: Opening): Board {
  if (drawFrom !== "start" && drawFrom !== "end") {
    throw new TypeError('drawFrom must be "start" if your game draws with shift(), or "end" if it draws with pop()');
  }
  return {
    columns: columns.map((pile) => ({ down: pile.slice(0, -1), up: pile.slice(-1) })),
    stock: drawFrom === "start" ? [...stock] : [...stock].reverse(),
    waste: [],
    foundations: [],
    passesLeft: null,
  };
}
