// What the player can do about the game. Unless the coach has asked something, it follows from the game and from what is known of it.
import { isMissed } from "./challenge.ts";
import { otherLine } from "./game.ts";
import type { Opinion } from "./opinion.ts";
import type { Session } from "./session.ts";
import { storedGame } from "./storage.ts";

export function offersOf({ game, position, challenge }: Session, opinion: Opinion) {
  const verdict = opinion.verdict.value;
  const isWon = position.result === "won";
  const isSeenLost = opinion.lost.value !== undefined;
  const isDealLost = opinion.lostStart.value === game.start;
  const isInDoubt = opinion.answer.value?.kind === "doubt";
  const isLost = isSeenLost || isDealLost || verdict === "unwinnable" || isMissed(position);
  const isWhole = !game.start.includes("??");
  // An auto-finish heads for the whole win, and not for a goal.
  const canFinish =
    position.finish.length > 0 && !position.goal && position.finish.length <= (position.movesLeft ?? Infinity);
  const finish = !isWon && (canFinish || opinion.isSure.value);
  return {
    finish,
    makeSure: isInDoubt,
    playAnother: isWon || isLost || isInDoubt,
    review: !challenge && isWon && game.at > 0,
    showHow: verdict === "winnable" && isWhole,
    showWhy: !challenge && !isDealLost && (isSeenLost || (isLost && isWhole)),
    goBack: !challenge && isLost && game.at > 0 && !isDealLost && !isInDoubt && opinion.hintedUndo === 0,
    stopPeeking: opinion.keepsWinOf.value === game.id && !isWon,
    sayIfUndo: game.isCopied && game.hasUndo === undefined && game.at === 0 && !opinion.answer.value,
    tryAgain: !!challenge && isLost && game.at > 0,
    dropGoal: !!challenge && (isLost || (isWon ? position.legal.length > 0 && !!challenge.goal : !isWhole)),
    returnToReview: game.retryOf !== undefined && storedGame(game.retryOf.id) !== undefined,
    otherLine: otherLine(game) !== undefined,
    correct: game.isCopied,
  };
}
