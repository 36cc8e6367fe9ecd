// Where each card lies, in pixels. Seven lanes run down the board, with the stock, waste and foundations in a row at the top.
import type { Board, MaybeCard } from "klondike";
import { type PileId, SUITS, suitName, suitOf, upTo } from "../state/cards.ts";

export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

export interface LaidCard extends Point {
  /** The same from one position to the next, so that the card glides. */
  key: string;
  card: MaybeCard;
  isFaceUp: boolean;
}

export interface LaidPile extends Point {
  id: PileId;
  name: string;
  /** Deepest first. */
  cards: LaidCard[];
}

export interface Layout {
  card: Size;
  piles: LaidPile[];
}

const ASPECT = 1.4;
const MOST_WIDTH = 118;

/** The top row and the longest column there can be fit in this many card heights, with every rank in sight. */
const HEIGHT_IN_CARDS = 5.05;

// How much of a covered card shows if there is room, in card heights. Face-down cards give way first.
const FACE_UP_STEP = 0.34;
const FACE_DOWN_STEP = 0.13;
const LEAST_FACE_DOWN_STEP = 0.065;

function lay(pile: PileId, cards: MaybeCard[], place: (index: number) => Point & { isFaceUp: boolean }): LaidCard[] {
  return cards.map((card, index) => ({ key: card ?? `${pile} ${index}`, card, ...place(index) }));
}

/**
 * @param fan how many cards of the waste are spread out
 * @param isOpen whether face-down cards need room to be read
 */
export function layOut(board: Board, room: Size, fan: number, isOpen: boolean): Layout {
  const width = Math.floor(Math.min(room.width / 7.6, room.height / HEIGHT_IN_CARDS / ASPECT, MOST_WIDTH));
  const height = Math.round(width * ASPECT);
  const gap = Math.min((room.width - 7 * width) / 8, width / 5);
  const lane = (index: number) => Math.round(room.width / 2 + (index - 3) * (width + gap) - width / 2);
  const top = Math.round(gap);
  const columnTop = Math.round(top + height * 1.1);

  const fanned = Math.max(0, board.waste.length - fan);
  const stock = lay("stock", [...board.stock].reverse(), () => ({ x: lane(0), y: top, isFaceUp: false }));
  const waste = lay("W", board.waste, (i) => ({
    x: lane(1) + Math.round(Math.max(0, i - fanned) * width * 0.5),
    y: top,
    isFaceUp: true,
  }));

  const foundations = SUITS.map((suit, i) => {
    const place = { x: lane(3 + i), y: top };
    const cards = board.foundations.filter((card) => suitOf(card) === suit).flatMap(upTo);
    const id = `F${suit}`;
    return {
      id,
      name: `Foundation of ${suitName(suit)}`,
      ...place,
      cards: lay(id, cards, () => ({ ...place, isFaceUp: true })),
    };
  });

  const columns = board.columns.map(({ down, up }, i) => {
    const spare = (room.height - columnTop - 3) / height - 1;
    const thin = isOpen ? 0 : down.length;
    const readable = Math.max(0, down.length + up.length - thin - 1);
    const thinStep = Math.max(
      LEAST_FACE_DOWN_STEP,
      Math.min(FACE_DOWN_STEP, (spare - readable * FACE_UP_STEP) / Math.max(1, thin)),
    );
    const step = Math.min(FACE_UP_STEP, (spare - thin * thinStep) / Math.max(1, readable));
    const id = `${i + 1}`;
    const cards = lay(id, [...down, ...up], (index) => ({
      x: lane(i),
      y: columnTop + Math.floor(height * (Math.min(index, thin) * thinStep + Math.max(0, index - thin) * step)),
      isFaceUp: index >= down.length,
    }));
    return { id, name: `Column ${id}`, x: lane(i), y: columnTop, cards };
  });

  return {
    card: { width, height },
    piles: [
      { id: "stock", name: "Stock", x: lane(0), y: top, cards: stock },
      { id: "W", name: "Waste", x: lane(1), y: top, cards: waste },
      ...foundations,
      ...columns,
    ],
  };
}

/** The pile that a card is dropped on: the nearest in reach, and among those one that takes it. */
export function pileAt({ card, piles }: Layout, point: Point, takes: PileId[]): LaidPile | undefined {
  const distance = (pile: LaidPile) => {
    const below = pile.name.startsWith("Column") && point.y > pile.y;
    return Math.hypot((point.x - pile.x) / card.width, below ? 0 : (point.y - pile.y) / card.height);
  };
  const inReach = piles.filter((pile) => distance(pile) < 1).sort((one, other) => distance(one) - distance(other));
  return inReach.find((pile) => takes.includes(pile.id)) ?? inReach[0];
}
