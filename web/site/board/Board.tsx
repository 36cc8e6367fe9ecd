// The board during a game. It knows the legal moves only as a list, and reports the one that the player makes.
import { useSignal } from "@preact/signals";
import type { Card, Move, PositionReply } from "klondike";
import { useRef } from "preact/hooks";
import { CARDS, cardName, moveOf, type PileId, type Transfer, transferOf } from "../state/cards.ts";
import { boxAt, Cards, type Dragged, type Marks } from "./Felt.tsx";
import { moveFocus, useBoardFocus } from "./focus.ts";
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

/** A finger or a mouse button that is down. */
interface Press extends Point {
  pile: PileId;
  card?: Card;
  /** The farthest that it has been from where it came down, in pixels. */
  reach: number;
}

/** A card follows a pointer that has moved this many pixels. */
const DRAG_START = 8;

/** A pointer that never moved this far was a tap that slipped. The browser may send no click for it. */
const TAP_SLACK = 24;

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
  const press = useRef<Press>(undefined);
  const focus = useBoardFocus();

  // The board may change under a drag. If the card's button goes, no event will ever end that drag.
  const isPressed = (pile: LaidPile, laid?: LaidCard) =>
    press.current?.pile === pile.id && press.current.card === (laid?.card ?? undefined);
  if (dragged.value && !layout.piles.some((pile) => inReach(pile).some((laid) => isPressed(pile, laid)))) letGo();

  function letGo(): void {
    press.current = dragged.value = undefined;
  }

  function make(move: Transfer): void {
    picked.value = undefined;
    focus.place.current = move.to;
    onMove(moveOf(move));
  }

  /** A card with one place to go goes there. One with more is picked up, and the next tap says where. */
  function tap(pile: LaidPile, card: Card | undefined, event: MouseEvent) {
    if (pile.id === "stock") return onStock();
    const moves = movesOf(card).sort((one, other) => Number(isFoundation(other.to)) - Number(isFoundation(one.to)));
    const placing = movesOf(chosen).find(({ to }) => to === pile.id) ?? (card === chosen ? moves[0] : undefined);
    if (placing) return make(placing);
    picked.value = undefined;
    // The second half of a double click would land on the card that the first half uncovered.
    if (!card || (event.detail > 1 && event.timeStamp - tappedAt.current < DOUBLE_CLICK_MILLIS)) return;
    tappedAt.current = event.timeStamp;
    const isEmptyColumn = ({ to }: Transfer) => position.board.columns[Number(to) - 1]?.up.length === 0;
    if (!moves[0]) onNoMove(card);
    else if (!isFoundation(pile.id) && (moves.length === 1 || moves.every(isEmptyColumn))) make(moves[0]);
    else picked.value = { card, position };
  }

  const isDrag = () => (press.current?.reach ?? 0) > DRAG_START;

  function drag(pile: LaidPile, laid: LaidCard | undefined, event: PointerEvent): void {
    if (!press.current || !isPressed(pile, laid) || event.buttons !== 1) return;
    const [x, y] = [event.clientX - press.current.x, event.clientY - press.current.y];
    press.current.reach = Math.max(press.current.reach, Math.hypot(x, y));
    if (!laid || !isDrag()) return;
    if (press.current.reach > TAP_SLACK) picked.value = undefined;
    dragged.value = { x, y, cards: pile.cards.slice(pile.cards.indexOf(laid)).flatMap(({ card }) => card ?? []) };
  }

  function drop(pile: LaidPile, laid: LaidCard | undefined, event: PointerEvent): void {
    const held = dragged.value;
    dragged.value = undefined;
    if (!press.current || !isPressed(pile, laid) || !isDrag()) return;
    const { reach, card } = press.current;
    if (reach > TAP_SLACK && held && laid) land(pile, laid, held);
    else if (reach <= TAP_SLACK) tap(pile, card, event);
  }

  function land(pile: LaidPile, laid: LaidCard, held: Point): void {
    if (!laid.card) return;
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
        // A click by keyboard has no count. One that ends a drag has been dealt with.
        onClick={(event) => (event.detail === 0 || !isDrag()) && tap(pile, card, event)}
        onFocus={() => (focus.place.current = pile.id)}
        onKeyDown={(event) => {
          if (event.key === "Escape") picked.value = undefined;
          moveFocus(event);
        }}
        onPointerDown={(event) => {
          press.current = { x: event.clientX, y: event.clientY, pile: pile.id, card, reach: 0 };
          event.currentTarget.setPointerCapture(event.pointerId);
        }}
        onPointerMove={(event) => drag(pile, laid, event)}
        // Otherwise Chromium takes a quick drag for a fling, and swallows the next tap to stop it.
        onTouchMove={(event) => isDrag() && event.preventDefault()}
        onPointerUp={(event) => drop(pile, laid, event)}
        onPointerCancel={letGo}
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
      <div class="handles" ref={focus.piles}>
        {layout.piles.map((pile) => {
          const faceUp = inReach(pile);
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

/** The cards of a pile that have a button. */
function inReach({ id, cards }: LaidPile): LaidCard[] {
  return cards.filter(({ isFaceUp }) => isFaceUp).slice(/\d/.test(id) ? 0 : -1);
}

/** A card or a place, for a screen reader. */
function describe({ id, name, cards }: LaidPile, card?: Card): string {
  if (!card) return `${name}, ${cards.length || "no"} cards`;
  const faceDown = cards.filter(({ isFaceUp }) => !isFaceUp).length;
  const learnt = cards.slice(0, faceDown).flatMap((laid) => (laid.card ? cardName(laid.card) : []));
  const names = learnt.length > 0 ? ` (${learnt.reverse().join(" over ")})` : "";
  const onFaceDown = faceDown > 0 && cards[faceDown]?.card === card ? `, on ${faceDown} face down${names}` : "";
  const beside = cards.slice(0, -1).filter((laid, i) => id === "W" && laid.x !== cards[i + 1]?.x);
  return `${cardName(card)}, ${name}${onFaceDown}${beside
    .reverse()
    .map((laid) => (laid.card ? `, over ${cardName(laid.card)}` : ""))
    .join("")}`;
}
