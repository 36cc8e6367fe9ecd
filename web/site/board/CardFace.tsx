// The faces of the cards, on a sheet of 100 by 140.
import type { Card } from "klondike";
import { useMemo } from "preact/hooks";
import { isRed, printedRank, rankOf, suitOf } from "../state/cards.ts";

/** Each is drawn about the origin, 100 units high. */
const SUIT_SHAPES: Record<string, string> = {
  S: "M0-50C-14-28-46-12-46 12C-46 34-18 40-5 22C-6 36-10 44-18 50H18C10 44 6 36 5 22C18 40 46 34 46 12C46-12 14-28 0-50Z",
  H: "M0 48C-14 26-48 6-48-20C-48-50-8-54 0-24C8-54 48-50 48-20C48 6 14 26 0 48Z",
  D: "M0-50Q17-21 40 0Q17 21 0 50Q-17 21-40 0Q-17-21 0-50Z",
  C: "M-12-8A23 23 0 1 1 12-8A23 23 0 1 1 5 18C6 34 10 44 18 50H-18C-10 44-6 34-5 18A23 23 0 1 1-12-8Z",
};

/** A jester's cap, a tiara and a crown. */
const HEADGEAR: Record<string, string> = {
  J: "M30 81C31 70 27 64 17 67C21 54 36 55 42 66C42 57 45 51 50 47C55 51 58 57 58 66C64 55 79 54 83 67C73 64 69 70 70 81ZM30 84H70V89H30Z",
  Q: "M30 81L22 60L36 70L38 54L46 68L50 49L54 68L62 54L64 70L78 60L70 81ZM30 84H70V89H30Z",
  K: "M27 81L22 58L38 69L48 59V55H44V51H48V47H52V51H56V55H52V59L62 69L78 58L73 81ZM27 84H73V89H27Z",
};

/** For the ranks 2 to 10: the heights of the pips down each side, and of those down the middle, from 0 to 1. */
const PIPS: [number[], number[]][] = [
  [[], [0, 1]],
  [[], [0, 0.5, 1]],
  [[0, 1], []],
  [[0, 1], [0.5]],
  [[0, 0.5, 1], []],
  [[0, 0.5, 1], [0.25]],
  [
    [0, 0.5, 1],
    [0.25, 0.75],
  ],
  [[0, 1 / 3, 2 / 3, 1], [0.5]],
  [
    [0, 1 / 3, 2 / 3, 1],
    [1 / 6, 5 / 6],
  ],
];

function Pip({ suit, x, y, size }: { suit: string; x: number; y: number; size: number }) {
  return <path d={SUIT_SHAPES[suit]} transform={`translate(${x} ${y}) scale(${size / 100})`} />;
}

export function SuitIcon({ suit }: { suit: string }) {
  return (
    <svg class="suit" viewBox="-50 -50 100 100" aria-hidden="true">
      <path d={SUIT_SHAPES[suit]} />
    </svg>
  );
}

function Picture({ card, isLarge }: { card: Card; isLarge: boolean }) {
  const suit = suitOf(card);
  const headgear = HEADGEAR[card.charAt(0)];
  if (headgear) {
    return (
      <>
        <rect class="court" x="10" y="42" width="80" height="88" rx="6" />
        <path class="gold" d={headgear} />
        <Pip suit={suit} x={50} y={109} size={31} />
      </>
    );
  }
  const [sides, middle] = (isLarge && PIPS[rankOf(card) - 2]) || [];
  if (!sides || !middle) return <Pip suit={suit} x={50} y={88} size={62} />;
  const pips = (x: number, heights: number[]) =>
    heights.map((height) => <Pip key={height} suit={suit} x={x} y={54 + 66 * height} size={20} />);
  return <>{[pips(26, sides), pips(50, middle), pips(74, sides)]}</>;
}

/** A small card has a larger rank, and one pip. Only the left edge of a fanned card shows, so its suit stands there. */
export function CardFace({ card, isLarge, isFanned }: { card: Card; isLarge: boolean; isFanned: boolean }) {
  return useMemo(
    () => (
      <svg class={isRed(card) ? "face red" : "face"} viewBox="0 0 100 140" aria-hidden="true">
        <text x="6" y={isLarge ? 27 : 31} font-size={isLarge ? 29 : 37}>
          {printedRank(card)}
        </text>
        <Pip suit={suitOf(card)} x={79} y={isLarge ? 17 : 18} size={isLarge ? 22 : 27} />
        {isFanned ? <Pip suit={suitOf(card)} x={24} y={58} size={32} /> : <Picture card={card} isLarge={isLarge} />}
      </svg>
    ),
    [card, isLarge, isFanned],
  );
}
