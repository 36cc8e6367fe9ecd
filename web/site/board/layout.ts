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
  room: Size;
  piles: LaidPile[];
}

const ASPECT = 1.4;
const MOST_WIDTH = 160;

/** The seven lanes and the least gaps between them, in card widths. */
const WIDTH_IN_CARDS = 7.35;

// The other lengths are in card heights.
const TOP_ROW = 1.14;

/** Most columns fit in a board of this height. For a longer one, all the cards shrink a little. */
const USUAL_HEIGHT = 4.3;

// How much of a covered card shows: usually, and at least. Face-down cards give way first.
const FACE_UP_STEP = 0.34;
const LEAST_FACE_UP_STEP = 0.215;
const FACE_DOWN_STEP = 0.13;
const LEAST_FACE_DOWN_STEP = 0.065;

/** On a tall board the steps grow by up to this factor, at which a finger has 44 pixels of each card on a phone. */
const MOST_STRETCH = 1.95;

/** The stock shows one edge below its top card for every few cards in it. */
const CARDS_AN_EDGE = 4;
const EDGE = 0.02;

/** How many of a column's covered cards need only show an edge, and how many must be read. */
function covered({ down, up }: Board["columns"][number], isOpen: boolean) {
  const firstLearnt = down.findIndex((card) => card);
  const thin = isOpen ? 0 : firstLearnt < 0 ? down.length : firstLearnt;
  return { thin, readable: Math.max(0, down.length + up.length - thin - 1) };
}

function cardWidth(board: Board, room: Size, isOpen: boolean): number {
  const heights = board.columns.map((column) => {
    const { thin, readable } = covered(column, isOpen);
    return TOP_ROW + 1.15 + thin * LEAST_FACE_DOWN_STEP + readable * LEAST_FACE_UP_STEP;
  });
  const height = room.height / Math.max(USUAL_HEIGHT, ...heights);
  return Math.floor(Math.min(room.width / WIDTH_IN_CARDS, height / ASPECT, MOST_WIDTH));
}

function lay(pile: PileId, cards: MaybeCard[], place: (index: number) => Point & { isFaceUp: boolean }): LaidCard[] {
  return cards.map((card, index) => ({ key: card ?? `${pile} ${index}`, card, ...place(index) }));
}

/**
 * @param fan how many cards of the waste are spread out
 * @param isOpen whether all face-down cards need room to be read, and not only the learnt ones
 */
export function layOut(board: Board, room: Size, fan: number, isOpen: boolean): Layout {
  const width = cardWidth(board, room, isOpen);
  const height = Math.round(width * ASPECT);
  const gap = Math.min((room.width - 7 * width) / 8, width / 5);
  const lane = (index: number) => Math.round(room.width / 2 + (index - 3) * (width + gap) - width / 2);
  const top = Math.round(Math.min(gap, height / 10));
  const columnTop = Math.round(top + height * TOP_ROW);
  const stretch = Math.max(1, Math.min(MOST_STRETCH, 1 + (room.height / height - USUAL_HEIGHT) / 1.5));

  const fanned = Math.max(0, board.waste.length - fan);
  const stock = lay("stock", [...board.stock].reverse(), (i) => ({
    x: lane(0),
    y: top + Math.round(Math.ceil((board.stock.length - 1 - i) / CARDS_AN_EDGE) * EDGE * height),
    isFaceUp: false,
  }));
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
    const { thin, readable } = covered({ down, up }, isOpen);
    const thinStep = Math.max(
      LEAST_FACE_DOWN_STEP,
      Math.min(FACE_DOWN_STEP * stretch, (spare - readable * FACE_UP_STEP * stretch) / Math.max(1, thin)),
    );
    const step = Math.min(FACE_UP_STEP * stretch, (spare - thin * thinStep) / Math.max(1, readable));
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
    room,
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
