// A challenge is a game with a goal other than the win, a limit on moves, or both. Its start states them as it states any rule.
import type { PositionReply } from "klondike";
import { CARDS, cardName, SUITS, suitName } from "./cards.ts";

export type Challenge = Pick<PositionReply, "goal" | "max-moves">;

/** The goals that name a rank. The kings would be the whole win. */
export const RANK_GOALS = "aces twos threes fours fives sixes sevens eights nines tens jacks queens".split(" ");
export const SUIT_GOALS = SUITS.map(suitName);

export function challengeOf(start: string): Challenge | undefined {
  const goal = /^goal: (.+)$/m.exec(start)?.[1];
  const limit = /^max-moves: (\d+)$/m.exec(start)?.[1];
  return goal || limit ? { goal, "max-moves": limit ? Number(limit) : undefined } : undefined;
}

export function withoutChallenge(start: string): string {
  return start.replace(/^(goal|max-moves): .*\n/gm, "");
}

/** The moves have run out. That takes no look at a hidden card. */
export function isMissed({ result, movesLeft = 1 }: PositionReply): boolean {
  return result !== "won" && movesLeft <= 0;
}

/** A goal as something to do, such as "put up all four aces". */
export function goalInWords(goal: string | undefined): string {
  if (!goal) return "win the game";
  if (goal === "progress") return "turn a hidden card, or put one more up";
  if (RANK_GOALS.includes(goal)) return `put up all four ${goal}`;
  if (SUIT_GOALS.includes(goal)) return `put up all the ${goal}`;
  const cards = goal.match(CARDS);
  if (cards) return `put up the ${cards.map(cardName).join(" and the ")}`;
  return goal === "1" ? "put up a card" : `put up ${goal} cards`;
}
