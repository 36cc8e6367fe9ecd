// Draws a layout. It is only a picture: whatever can be pressed or read aloud is laid over it.
import { useSignal } from "@preact/signals";
import type { Card } from "klondike";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { PACK, type PileId } from "../state/cards.ts";
import { CardFace, SuitIcon } from "./CardFace.tsx";
import type { Layout, Point, Size } from "./layout.ts";

/** What stands out, by card or by pile. */
export type Marks = Map<Card | PileId, "chosen" | "target" | "stuck" | "named" | "doubt">;

/** Cards in the player's hand, and how far they have been dragged. */
export interface Dragged extends Point {
  cards: Card[];
}

/** Fills the space that is left on the screen, and gives its size to its child. */
export function Felt({ children }: { children: (room: Size) => ComponentChildren }) {
  const element = useRef<HTMLElement>(null);
  const room = useSignal<Size | undefined>(undefined);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      room.value = entry?.contentRect;
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [room]);
  return (
    <section class="felt" aria-label="Board" ref={element}>
      {room.value && children(room.value)}
    </section>
  );
}

export function boxAt({ x, y }: Point, { width, height }: Size) {
  return { translate: `${x}px ${y}px`, width: `${width}px`, height: `${height}px` };
}

interface Props {
  layout: Layout;
  marks: Marks;
  dragged?: Dragged;
  /** The face-down cards of the columns are there to be read. Otherwise those that are learnt show faintly. */
  isOpen?: boolean;
  /** What the stock's place shows when it is empty. */
  stockSign?: string;
}

/** For the dance of a won game: the way from a card to the middle of the board, and its turn to go, kings first. */
function danceOf({ card: size, room }: Layout, { x, y }: Point, card: Card) {
  return {
    "--to-middle": `${(room.width - size.width) / 2 - x}px, ${(room.height - size.height) / 2 - y}px`,
    "--radius": `${Math.min(room.width, room.height) / 2 - 0.6 * size.height}px`,
    "--turn": `${PACK.length - 1 - PACK.indexOf(card)}`,
  };
}

export function Cards({ layout, marks, dragged, isOpen, stockSign }: Props) {
  const { card: size, piles } = layout;
  // A card that has changed piles glides over the others. The elements keep one order, since moving one would cut its glide short.
  const cards = piles
    .flatMap((pile) => pile.cards.map((card, depth) => ({ ...card, pile: pile.id, depth })))
    .sort((one, other) => (one.key < other.key ? -1 : 1));
  const lastPiles = useRef(new Map<string, PileId>());
  const moved = useRef<string[]>([]);
  const movedNow = cards.filter(({ key, pile }) => lastPiles.current.get(key) !== pile);
  if (movedNow.length > 0) {
    const lifted = cards.filter((card) =>
      movedNow.some(({ pile, depth }) => pile === card.pile && depth <= card.depth),
    );
    moved.current = lifted.map(({ key }) => key);
  }
  lastPiles.current = new Map(cards.map(({ key, pile }) => [key, pile]));

  const stock = piles.find(({ id }) => id === "stock");

  return (
    <div class="cards" aria-hidden="true" style={{ fontSize: `${size.width}px` }}>
      {piles.map((pile) => (
        <div key={pile.id} class={`place ${marks.get(pile.id) ?? ""}`} style={boxAt(pile, size)}>
          {pile.id.startsWith("F") && <SuitIcon suit={pile.id.charAt(1)} />}
          {pile.id === "stock" && stockSign}
        </div>
      ))}
      {cards.map(({ key, card, pile, depth, isFaceUp, x, y }) => {
        const held = card && dragged?.cards.includes(card) ? dragged : undefined;
        const isShown = card && (isFaceUp || pile !== "stock");
        const laid = piles.find(({ id }) => id === pile)?.cards ?? [];
        const isCovered = laid[depth + 2]?.x === x && laid[depth + 2]?.y === y;
        const mark = marks.get(key) ?? (depth === laid.length - 1 ? marks.get(pile) : undefined);
        const classes = [
          "card",
          !isShown ? "back" : !isFaceUp && (isOpen ? "dim" : "learnt"),
          held && "held",
          isCovered && "covered",
          mark,
        ];
        return (
          <div
            key={key}
            class={classes.filter(Boolean).join(" ")}
            data-pile={pile}
            style={{
              ...boxAt({ x: x + (held?.x ?? 0), y: y + (held?.y ?? 0) }, size),
              ...(card && pile.startsWith("F") && danceOf(layout, { x, y }, card)),
              zIndex: depth + (held ? 200 : moved.current.includes(key) ? 100 : 1),
            }}
          >
            {isShown && (
              <CardFace card={card} isLarge={size.width > 68} isFanned={pile === "W" && depth < laid.length - 1} />
            )}
          </div>
        );
      })}
      {stock && stock.cards.length > 0 && (
        <div class="stock-count" style={boxAt(stock, size)}>
          <span>{marks.get("stock") === "doubt" ? "?" : stock.cards.length}</span>
        </div>
      )}
    </div>
  );
}
