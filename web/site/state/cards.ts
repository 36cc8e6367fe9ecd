// How the engine writes cards and moves, and how a person says them.
import type { Board, Card, Move, Step } from "klondike";

export const RANKS = [..."A23456789TJQK"];
export const SUITS = [..."SHDC"];
export const PACK: Card[] = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));

/** Finds the cards in a text. */
export const CARDS = /\b([A2-9TJQK][SHDC])\b/g;

const RANK_NAMES = "ace 2 3 4 5 6 7 8 9 10 jack queen king".split(" ");
const SUIT_NAMES = ["spades", "hearts", "diamonds", "clubs"];

/** From 1 for an ace to 13 for a king. */
export const rankOf = (card: Card): number => RANKS.indexOf(card.charAt(0)) + 1;
export const suitOf = (card: Card): string => card.charAt(1);
export const isRed = (card: Card): boolean => "HD".includes(suitOf(card));
export const printedRank = (card: Card): string => card.charAt(0).replace("T", "10");
export const suitName = (suit: string): string => SUIT_NAMES[SUITS.indexOf(suit)] ?? "";
export const cardName = (card: Card): string => `${RANK_NAMES[rankOf(card) - 1]} of ${suitName(suitOf(card))}`;

/** The card of the same rank and colour. */
export const twinOf = (card: Card): Card => card.charAt(0) + SUITS[SUITS.length - 1 - SUITS.indexOf(suitOf(card))];

/** The cards of a foundation, from its ace up to its top card. */
export function upTo(top: Card): Card[] {
  return RANKS.slice(0, rankOf(top)).map((rank) => rank + suitOf(top));
}

/** The cards that a board does not name. */
export function missingFrom({ columns, stock, waste, foundations }: Board): Card[] {
  const named = [
    ...columns.flatMap(({ down, up }) => [...down, ...up]),
    ...stock,
    ...waste,
    ...foundations.flatMap(upTo),
  ];
  return PACK.filter((card) => !named.includes(card));
}

/** `"stock"`, `"W"` for the waste, `"F"` and a suit for a foundation, or a column's number. */
export type PileId = string;

export interface Transfer {
  card: Card;
  from: PileId;
  to: PileId;
}

/** A card's move between the board's piles. Nothing for a turn of the stock. */
export function transferOf({ card, from, to }: Step): Transfer | undefined {
  if (!card) return undefined;
  const pile = (place: Step["from"]) =>
    place === "foundation" ? `F${suitOf(card)}` : place === "waste" ? "W" : `${place}`;
  return { card, from: pile(from), to: pile(to) };
}

/** The move may be illegal, and then the engine has no step for it. */
export function moveOf({ card, from, to }: Transfer): Move {
  return `${card} ${from.charAt(0)}>${to.charAt(0)}`;
}
