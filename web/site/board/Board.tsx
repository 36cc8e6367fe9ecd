// The board during a game. It knows the legal moves only as a list, and reports the one that the player makes.
import { useSignal } from "@preact/signals";
import type { Card, Move, PositionReply } from "klondike";
import { useEffect, useRef } from "preact/hooks";
import { CARDS, cardName, moveOf, type PileId, type Transfer, transferOf } from "../state/cards.ts";
import { boxAt, Cards, type Dragged, type Marks } from "./Felt.tsx";
import { type LaidCard, type LaidPile, layOut, type Point, pileAt, type Size } from "./layout.ts";

interface Props {
  position: PositionReply;
  room: Size;
  /** A move to point out. */
  advised?: Move;
  /** Why the game is lost. With it, the face-down cards show, and those that it speaks of are marked. */
  loss?: { reason: string; stuck: Card[] };
  /** A move may be illegal, so that the player learns why. */
  onMove(move: Move): void;
  onStock(): void;
  onNoMove(card: Card): void;
}

/** A pointer that moves less than this many pixels is tapping. */
const TAP_SLACK = 8;

const DOUBLE_CLICK_MILLIS = 300;

const isFoundation = (pile: PileId) => pile.startsWith("F");

export function Board({ position, room, advised, loss, onMove, onStock, onNoMove }: Props) {
  const layout = layOut(loss ? position.named : position.board, room, Math.min(3, position.draw), !!loss);
  const legal = position.steps.flatMap((step) => transferOf(step) ?? []);
  const movesOf = (card?: Card | null) => legal.filter((move) => move.card === card);

  const picked = useSignal<{ card: Card; position: PositionReply } | undefined>(undefined);
  const chosen = picked.value?.position === position ? picked.value.card : undefined;
  const dragged = useSignal<Dragged | undefined>(undefined);
  const tappedAt = useRef(0);
  const press = useRef<Point & { isDrag: boolean }>(undefined);

  // The button that had the focus goes when its card moves, so the focus follows to the card's new pile.
  const buttons = useRef<HTMLDivElement>(null);
  const lastTarget = useRef<PileId>(undefined);
  useEffect(() => {
    if (position && lastTarget.current)
      focusPile(buttons.current?.querySelector(`[data-pile="${lastTarget.current}"]`));
    lastTarget.current = undefined;
  }, [position]);

  function make(move: Transfer, byKeyboard = false): void {
    picked.value = undefined;
    if (byKeyboard) lastTarget.current = move.to;
    onMove(moveOf(move));
  }

  /** A card with one place to go goes there. One with more is picked up, and the next tap says where. */
  function tap(pile: LaidPile, card: Card | undefined, event: MouseEvent) {
    const byKeyboard = event.detail === 0;
    if (!byKeyboard && press.current?.isDrag) return;
    if (pile.id === "stock") return onStock();
    const moves = movesOf(card).sort((one, other) => Number(isFoundation(other.to)) - Number(isFoundation(one.to)));
    const placing = movesOf(chosen).find(({ to }) => to === pile.id) ?? (card === chosen ? moves[0] : undefined);
    if (placing) return make(placing, byKeyboard);
    picked.value = undefined;
    // The second half of a double click would land on the card that the first half uncovered.
    if (!card || (event.detail > 1 && event.timeStamp - tappedAt.current < DOUBLE_CLICK_MILLIS)) return;
    tappedAt.current = event.timeStamp;
    const isEmptyColumn = ({ to }: Transfer) => position.board.columns[Number(to) - 1]?.up.length === 0;
    if (!moves[0]) onNoMove(card);
    else if (!isFoundation(pile.id) && (moves.length === 1 || moves.every(isEmptyColumn))) make(moves[0], byKeyboard);
    else picked.value = { card, position };
  }

  function drag(pile: LaidPile, laid: LaidCard, event: PointerEvent): void {
    if (!press.current || event.buttons !== 1) return;
    const [x, y] = [event.clientX - press.current.x, event.clientY - press.current.y];
    press.current.isDrag ||= Math.hypot(x, y) > TAP_SLACK;
    if (!press.current.isDrag) return;
    picked.value = undefined;
    dragged.value = { x, y, cards: pile.cards.slice(pile.cards.indexOf(laid)).flatMap(({ card }) => card ?? []) };
  }

  function drop(pile: LaidPile, laid: LaidCard): void {
    const held = dragged.value;
    dragged.value = undefined;
    if (!held || !laid.card) return;
    const takes = movesOf(laid.card).map(({ to }) => to);
    const to = pileAt(layout, { x: laid.x + held.x, y: laid.y + held.y }, takes)?.id;
    const isElsewhere = to && to.charAt(0) !== pile.id.charAt(0) && to !== "stock" && to !== "W";
    if (isElsewhere) make({ card: laid.card, from: pile.id, to });
  }

  const marks: Marks = new Map(loss?.reason.match(CARDS)?.map((card) => [card, "named"]));
  for (const card of loss?.stuck ?? []) marks.set(card, "stuck");
  const inHand = chosen ?? dragged.value?.cards[0];
  const advisedStep = position.steps.find(({ text }) => text === advised);
  const advice = advisedStep && transferOf(advisedStep);
  for (const { card, to } of inHand ? movesOf(inHand) : advice ? [advice] : [])
    marks.set(card, "chosen").set(to, "target");
  if (advisedStep && !advice && !inHand) marks.set("stock", "chosen");

  function button(pile: LaidPile, laid?: LaidCard) {
    const card = laid?.card ?? undefined;
    const isTop = !laid || laid === pile.cards.at(-1);
    const takes = chosen && isTop && marks.get(pile.id) === "target";
    return (
      <button
        key={card ?? "place"}
        type="button"
        style={boxAt(laid ?? pile, layout.card)}
        tabIndex={isTop ? 0 : -1}
        aria-label={(takes ? `Put ${cardName(chosen)} here: ` : "") + describe(pile, card)}
        aria-pressed={card !== undefined && card === chosen ? true : undefined}
        data-card={card}
        onClick={(event) => tap(pile, card, event)}
        onKeyDown={(event) => {
          if (event.key === "Escape") picked.value = undefined;
          moveFocus(event);
        }}
        onPointerDown={(event) => {
          press.current = { x: event.clientX, y: event.clientY, isDrag: false };
          event.currentTarget.setPointerCapture(event.pointerId);
        }}
        onPointerMove={(event) => laid && drag(pile, laid, event)}
        // Otherwise Chromium takes a quick drag for a fling, and swallows the next tap to stop it.
        onTouchMove={(event) => press.current?.isDrag && event.preventDefault()}
        onPointerUp={() => laid && drop(pile, laid)}
        onPointerCancel={() => {
          dragged.value = undefined;
        }}
      />
    );
  }

  return (
    <>
      <Cards
        layout={layout}
        marks={marks}
        dragged={dragged.value}
        isOpen={!!loss}
        stockSign={position.legal.includes("recycle") ? "↻" : "×"}
      />
      <div class="handles" ref={buttons}>
        {layout.piles.map((pile) => {
          const faceUp = pile.cards.filter(({ isFaceUp }) => isFaceUp).slice(/\d/.test(pile.id) ? 0 : -1);
          return (
            <div key={pile.id} data-pile={pile.id}>
              {faceUp.length > 0 ? faceUp.map((laid) => button(pile, laid)) : button(pile)}
            </div>
          );
        })}
      </div>
    </>
  );
}

/** A card or a place, for a screen reader. */
function describe({ id, name, cards }: LaidPile, card?: Card): string {
  if (!card) return `${name}, ${cards.length || "no"} cards`;
  const faceDown = cards.filter(({ isFaceUp }) => !isFaceUp).length;
  const onFaceDown = faceDown > 0 && cards[faceDown]?.card === card ? `, on ${faceDown} face down` : "";
  const beside = cards.slice(0, -1).filter((laid, i) => id === "W" && laid.x !== cards[i + 1]?.x);
  return `${cardName(card)}, ${name}${onFaceDown}${beside
    .reverse()
    .map((laid) => (laid.card ? `, over ${cardName(laid.card)}` : ""))
    .join("")}`;
}

function focusPile(pile?: Element | null): void {
  (pile?.lastElementChild as HTMLElement | null)?.focus();
}

/** The arrows go from pile to pile, and up and down a column. */
function moveFocus(event: KeyboardEvent): void {
  const button = event.currentTarget as HTMLElement;
  if (event.key === "ArrowLeft") focusPile(button.parentElement?.previousElementSibling);
  if (event.key === "ArrowRight") focusPile(button.parentElement?.nextElementSibling);
  if (event.key === "ArrowUp") (button.previousElementSibling as HTMLElement | null)?.focus();
  if (event.key === "ArrowDown") (button.nextElementSibling as HTMLElement | null)?.focus();
}
