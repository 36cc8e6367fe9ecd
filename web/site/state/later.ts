// What a picture does not show: how the unseen cards lie, and what an earlier position of the same game tells of them.
//
// The talon is the waste from its bottom card up, and then the stock from its next card on. Neither a draw nor a recycle
// changes that order. Cards only leave it.
import type { Board, Card, MaybeCard } from "klondike";
import { upTo } from "./cards.ts";
import { completed } from "./draft.ts";

const unknown = (count: number): MaybeCard[] => Array(Math.max(0, count)).fill(null);
const talonOf = ({ waste, stock }: Board) => [...waste, ...stock];
const faceUp = ({ columns, foundations }: Board): Card[] => [
  ...columns.flatMap(({ up }) => up),
  ...foundations.flatMap(upTo),
];

/** The boards that a draft may stand for, one for each size of the stock. They keep the names of a talon that is known. */
export function splitsOf(draft: Board, talon = unknown(talonOf(completed(draft)).length)): Board[] {
  const shown = talonOf(draft);
  const mostCovered = draft.waste.length > 0 ? talon.length - shown.length : 0;
  return unknown(mostCovered + 1).flatMap((_, i) => {
    const covered = mostCovered - i;
    const fits = shown.every((card, j) => {
      const known = talon[covered + j];
      return !card || known === card || (!known && !talon.includes(card));
    });
    const cards = talon.map((card, j) => shown[j - covered] ?? card);
    const cut = covered + draft.waste.length;
    return fits ? { ...draft, waste: cards.slice(0, cut), stock: cards.slice(cut) } : [];
  });
}

/** An earlier talon, as it must be now. Nothing if it cannot have come to that size. */
function talonLeft(earlier: Board, draft: Board): MaybeCard[] | undefined {
  const gone: MaybeCard[] = faceUp(draft);
  const talon = talonOf(completed(earlier)).filter((card) => !gone.includes(card));
  const unknownGone = talon.length - talonOf(completed(draft)).length;
  if (unknownGone === 0) return talon;
  if (unknownGone < 0 || unknownGone > talon.filter((card) => !card).length) return undefined;
  // Any of the unknown cards may be the ones that left, so a name between two of them has lost its place.
  const [first, end] = [talon.indexOf(null), talon.lastIndexOf(null) + 1];
  return [...talon.slice(0, first), ...unknown(end - first - unknownGone), ...talon.slice(end)];
}

/**
 * Like `splitsOf`, for a later position of a game, with the names that must still hold. There are none if the draft cannot be
 * one. Another game may fit by chance, so only the player can say that it is the same.
 */
export function laterSplitsOf(earlier: Board, draft: Board): Board[] {
  const shown = faceUp(draft);
  const columns = draft.columns.flatMap(({ down: { length }, up }, i) => {
    const { down: wasDown = [], up: wasUp = [] } = earlier.columns[i] ?? {};
    const was = [...wasDown, ...wasUp];
    const down = wasDown.slice(0, length);
    const fits =
      down.length === length &&
      // The cards that have turned never go back to the talon, and no others show.
      was.every((card, depth) => !card || shown.includes(card) === depth >= length) &&
      !down.some((card) => card && talonOf(draft).includes(card)) &&
      // Nothing can be put on a face-down card.
      (length === 0 || !was[length] || was[length] === up[0]);
    return fits ? { down, up } : [];
  });
  const talon = talonLeft(earlier, draft);
  const fits = columns.length === draft.columns.length && faceUp(earlier).every((card) => shown.includes(card));
  return fits && talon ? splitsOf(draft, talon).map((board) => ({ ...board, columns })) : [];
}
