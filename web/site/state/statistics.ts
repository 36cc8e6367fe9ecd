// The statistics are counted from the stored games, so the file of all games carries them, and the two can never disagree.
import { challengeOf, withoutChallenge } from "./challenge.ts";
import { type Rules, seedOf } from "./game.ts";
import { type Outcome, outcomeOf, replayAll, solveAll } from "./outcomes.ts";
import { type StoredGame, storedGames } from "./storage.ts";

/** Under one set of rules. */
export interface Statistics {
  rules: Rules;
  games: number;
  wins: number;
  /** The wins since the last loss. */
  streak: number;
  bestStreak: number;
  bestSeconds?: number;
  /** The sum of the scores, which under Vegas scoring is money. */
  bankroll: number;
  /** The lost games whose deal is proved winnable. It is missing until each has been looked at. */
  missed?: number;
}

type Result = StoredGame & Outcome;

/** A numbered deal that was played here from its first move, for the win. The clock of a log that was only looked at has never run. */
function isOwn({ start, moves, seconds, isTakenOver, title }: StoredGame): boolean {
  const isRetry = title.startsWith("From move ");
  return (
    seedOf(start) !== undefined && moves.length > 0 && seconds > 0 && !isTakenOver && !isRetry && !challengeOf(start)
  );
}

/** Each deal counts once, by its first win or else its best score. The deal on the board is not lost yet. Earliest first. */
function results(current: string): Result[] {
  const best = new Map<string, Result>();
  for (const game of storedGames().filter(isOwn).reverse()) {
    const outcome = outcomeOf(game);
    if (!outcome || (game.start === withoutChallenge(current) && !outcome.isWon)) continue;
    const other = best.get(game.start);
    if (!other || (!other.isWon && (outcome.isWon || outcome.score > other.score)))
      best.set(game.start, { ...game, ...outcome });
  }
  return [...best.values()].sort((one, other) => one.changed - other.changed);
}

function sum(rules: Rules, games: Result[]): Statistics {
  const won = games.filter(({ isWon }) => isWon);
  const lost = games.filter(({ isWon }) => !isWon);
  let streak = 0;
  let bestStreak = 0;
  for (const { isWon } of games) {
    streak = isWon ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  const isSolved = lost.every(({ isWinnable }) => isWinnable !== undefined);
  return {
    rules,
    games: games.length,
    wins: won.length,
    streak,
    bestStreak,
    bestSeconds: won.length > 0 ? Math.min(...won.map(({ seconds }) => seconds)) : undefined,
    bankroll: games.reduce((total, { score }) => total + score, 0),
    missed: isSolved ? lost.filter(({ isWinnable }) => isWinnable).length : undefined,
  };
}

/**
 * For each set of rules, the last played first, as far as `bringUpToDate` has come.
 *
 * @param current the start of the game on the board
 */
export function statistics(current: string): Statistics[] {
  const groups = Map.groupBy(results(current).reverse(), ({ rules }) => JSON.stringify(rules));
  return [...groups].map(([rules, games]) => sum(JSON.parse(rules), games.reverse()));
}

export async function bringUpToDate(current: string, signal: AbortSignal): Promise<void> {
  await replayAll(storedGames(), signal);
  await solveAll(
    results(current).filter(({ isWon }) => !isWon),
    signal,
  );
}
