import type { Card } from "klondike";
import { SuitIcon } from "../board/CardFace.tsx";
import { CARDS, cardName, isRed, printedRank, suitOf } from "../state/cards.ts";

/** The engine's own terms, and a player's. Each is a word, so no sentence has to stay as it is. */
const PLAIN: [RegExp, string][] = [
  [/\b(go|get \w+|its suit) home\b/g, "$1 to the foundation"],
  [/ home\b/g, " on the foundation"],
  [/\bline of play/g, "way of playing"],
  [/\bto recycle/g, "to turn over"],
  [/\brecycled/g, "turned over"],
  [/\bseed(s?)\b/g, "deal number$1"],
];

export function CardName({ card }: { card: Card }) {
  return (
    <span class={isRed(card) ? "card-name red" : "card-name"} role="img" aria-label={cardName(card)}>
      {printedRank(card)}
      <SuitIcon suit={suitOf(card)} />
    </span>
  );
}

/** A sentence of the engine's, with its cards drawn. */
export function Words({ text }: { text: string }) {
  const plain = PLAIN.reduce((words, [term, said]) => words.replace(term, said), text);
  return <>{plain.split(CARDS).map((part, i) => (i % 2 === 1 ? <CardName card={part} /> : part))}</>;
}

/** Only a certainty is 0% or 100%. */
export function percent(chance: number): string {
  const points = Math.round(100 * chance);
  return `${chance < 1e-9 || chance > 1 - 1e-9 ? Math.abs(points) : Math.max(1, Math.min(99, points))}%`;
}

export function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
