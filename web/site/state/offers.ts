// What the player can do about the game. It follows from the game and from what is known of it, and never from what was said last.
import { otherLine } from "./game.ts";
import type { Opinion } from "./opinion.ts";
import type { Session } from "./session.ts";
import { storedGame } from "./storage.ts";

export function offersOf({ game, position }: Session, opinion: Opinion) {
  const verdict = opinion.verdict.value;
  const isWon = position.result === "won";
  const isSeenLost = opinion.lost.value !== undefined;
  const isLost = isSeenLost || verdict === "unwinnable";
  const isWhole = !game.start.includes("??");
  const finish = !isWon && (position.finish.length > 0 || opinion.isSure.value);
  return {
    finish,
    playAnother: isWon || isLost,
    review: isWon && game.at > 0,
    showHow: verdict === "winnable" && isWhole,
    showWhy: isSeenLost || (isLost && isWhole),
    goBack: isLost && game.at > 0,
    returnToReview: game.retryOf !== undefined && storedGame(game.retryOf.id) !== undefined,
    otherLine: otherLine(game) !== undefined,
    correct: game.isCopied,
  };
}
