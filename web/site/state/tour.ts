// A tour is a line of moves that the player looks through, while the game itself stays where it is. A *point* is the position
// after so many of its moves.
import type { Signal } from "@preact/signals";
import type { Move, ReviewReply } from "klondike";

export type Tour = Solution | Reviewed;

export interface Solution {
  kind: "solution";
  /** The game's own moves, and then those that win. */
  moves: Move[];
  /** The first point that can be looked at. */
  from: number;
}

export interface Reviewed {
  kind: "review";
  moves: Move[];
  from: 0;
  reply: ReviewReply;
  /** Hindsight would give away whether the game can still be won, so it waits until that is plain or is asked for. */
  showsHindsight: Signal<boolean>;
  /** The moves that would have kept the win, for a person. */
  keepsWinInWords: string;
}

export interface Advice {
  line: Move[];
  words: string;
}

/** What a review would have played at a point, if the move made there was a mistake or lost the game. */
export function betterAt({ reply, showsHindsight, keepsWinInWords }: Reviewed, point: number): Advice | undefined {
  const mistake = reply.review.mistakes.find(({ move }) => move === point + 1);
  if (mistake) return { line: mistake.better, words: `Better: ${mistake.betterInWords}.` };
  if (!showsHindsight.value || reply.hindsight?.firstLost !== point + 1 || !keepsWinInWords) return undefined;
  return { line: reply.hindsight.keepsWin, words: `This keeps the win: ${keepsWinInWords}.` };
}
