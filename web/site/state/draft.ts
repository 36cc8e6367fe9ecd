// A game that is being copied in by hand. The engine checks the finished board; this only narrows down what can be tapped.
import type { Board, Card, MaybeCard } from "klondike";
import { isRed, missingFrom, PACK, type PileId, rankOf, suitOf, twinOf, upTo } from "./cards.ts";
import { Refusal } from "./problems.ts";

export const COLUMNS = [..."1234567"];
export const MOST_FACE_DOWN = 6;

/** A new deal with none of its cards named. A draft's stock holds only the cards that were entered. */
export const BLANK: Board = {
  columns: COLUMNS.map((_, i) => ({ down: Array(i).fill(null), up: [] })),
  stock: [],
  waste: [],
  foundations: [],
  passesLeft: null,
};

export function columnOf(draft: Board, pile: PileId) {
  return draft.columns[COLUMNS.indexOf(pile)];
}

/** The cards that are not accounted for. They lie at the end of the stock. */
export function spareCount(draft: Board): number {
  const unknown = [...draft.columns.flatMap(({ down }) => down), ...draft.stock, ...draft.waste].filter(
    (card) => !card,
  );
  const unnamedTops = draft.columns.filter(({ down, up }) => down.length > 0 && up.length === 0);
  return missingFrom(draft).length - unknown.length - unnamedTops.length;
}

export function completed(draft: Board): Board {
  return { ...draft, stock: [...draft.stock, ...Array(Math.max(0, spareCount(draft))).fill(null)] };
}

/** The opposite of `completed`. */
export function draftOf({ columns, stock, waste, foundations }: Board): Board {
  const known = stock.reduce((length, card, i) => (card ? i + 1 : length), 0);
  return { columns, stock: stock.slice(0, known), waste, foundations, passesLeft: null };
}

export function isNewDeal({ columns, waste, foundations }: Board): boolean {
  return (
    waste.length + foundations.length === 0 && columns.every(({ down, up }, i) => down.length === i && up.length === 1)
  );
}

/** The mistakes that are easy to make. The engine finds any others. */
export function requireComplete(draft: Board, isUnderWay: boolean): void {
  const bare = draft.columns.findIndex(({ down, up }) => up.length === 0 && (down.length > 0 || !isUnderWay));
  if (bare >= 0) {
    throw new Refusal(
      `column ${bare + 1} needs its face-up card${isUnderWay ? ", or no face-down cards if it is empty" : ""}`,
    );
  }
  if (draft.waste.at(-1) === null) throw new Refusal("the waste needs its top card");
  const spare = spareCount(draft);
  if (spare < 0) throw new Refusal(`that makes ${PACK.length - spare} cards; check the face-down counts`);
}

/** The cards that could come next on a pile. */
export function possibleOn(draft: Board, pile: PileId): Card[] {
  if (pile.startsWith("F")) {
    const free = missingFrom({ ...draft, foundations: [] });
    return free.filter((card) => upTo(card).every((lower) => free.includes(lower)));
  }
  const top = columnOf(draft, pile)?.up.at(-1);
  return missingFrom(draft).filter((card) => !top || (rankOf(card) === rankOf(top) - 1 && isRed(card) !== isRed(top)));
}

function withColumn(draft: Board, pile: PileId, change: Partial<Board["columns"][number]>): Board {
  return {
    ...draft,
    columns: draft.columns.map((column, i) => (COLUMNS[i] === pile ? { ...column, ...change } : column)),
  };
}

/** The cards nearest the top keep their names, since those are the ones that have been turned. */
export function withFaceDown(draft: Board, pile: PileId, count: number): Board {
  const padded = [...Array(count).fill(null), ...(columnOf(draft, pile)?.down ?? [])];
  return withColumn(draft, pile, { down: padded.slice(padded.length - count) });
}

export function withCard(draft: Board, pile: PileId, card: MaybeCard): Board {
  if (pile === "stock") return { ...draft, stock: [...draft.stock, card] };
  if (pile === "W") return { ...draft, waste: [...draft.waste, card] };
  if (!card) return draft;
  const column = columnOf(draft, pile);
  return column
    ? withColumn(draft, pile, { up: [...column.up, card] })
    : { ...draft, foundations: [...draft.foundations.filter((top) => suitOf(top) !== suitOf(card)), card] };
}

/** A card and its twin change places, which keeps every run whole. Neither may be on a foundation. */
export function withTwinsSwapped(draft: Board, card: Card): Board {
  const swap = (one: Card) => (one === card || one === twinOf(card) ? twinOf(one) : one);
  const swapAll = (cards: MaybeCard[]) => cards.map((one) => one && swap(one));
  const columns = draft.columns.map(({ down, up }) => ({ down: swapAll(down), up: up.map(swap) }));
  return { ...draft, columns, waste: swapAll(draft.waste), stock: swapAll(draft.stock) };
}

export function withoutLast(draft: Board, pile: PileId): Board {
  if (pile === "stock") return { ...draft, stock: draft.stock.slice(0, -1) };
  if (pile === "W") return { ...draft, waste: draft.waste.slice(0, -1) };
  const column = columnOf(draft, pile);
  if (column) return withColumn(draft, pile, { up: column.up.slice(0, -1) });
  const last = draft.foundations.find((top) => pile === `F${suitOf(top)}`) ?? draft.foundations.at(-1);
  return { ...draft, foundations: draft.foundations.filter((top) => top !== last) };
}
