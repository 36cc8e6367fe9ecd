/** A rank and a suit, such as `"AS"`, `"7H"` or `"TD"`. Input may also be `"10d"`, `"Q♥"` or `"queen of hearts"`. */
export type Card = string;

/** A card, or null for one that has not been seen. */
export type MaybeCard = Card | null;

export interface Column {
  /** The face-down cards, deepest first. */
  down: MaybeCard[];
  /** The face-up cards that lie on them, deepest first. */
  up: Card[];
}

/** What a player sees. */
export interface Board {
  /** Seven, from the left. */
  columns: Column[];
  /** **The next card to be drawn comes first.** If your game draws with `pop()`, reverse its array, or use {@link opening}. */
  stock: MaybeCard[];
  /** **The playable card comes last.** */
  waste: MaybeCard[];
  /** The top card of each foundation that has one. */
  foundations: Card[];
  /** The passes through the stock that are left, the one under way included. Null if they are unlimited. */
  passesLeft: number | null;
  /** The covered cards that the player has seen, as by undo. A hint uses no other face-down card, even if `down` names it. */
  learnt?: Card[];
}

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
