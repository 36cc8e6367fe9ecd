// Makes reviews, and keeps the latest as long as the tab is open, so that going back to one takes no time.
import { signal } from "@preact/signals";
import type { CallOptions, Klondike, PositionReply } from "klondike";
import { lineInWords } from "./coach.ts";
import { attempt } from "./storage.ts";
import type { Reviewed } from "./tour.ts";

const KEY = "klondike.reviews";
const MOST_KEPT = 10;

type Kept = Pick<Reviewed, "reply" | "keepsWinInWords"> & { log: string };

/** The latest comes first. */
let kept: Kept[] = attempt(() => JSON.parse(sessionStorage.getItem(KEY) ?? "[]")) ?? [];

/** By log: whether its player has asked for hindsight. */
const hindsights = new Map<string, Reviewed["showsHindsight"]>();

/** The review of the moves that led to a position, if it has been made. */
export function keptReview({ log, played }: PositionReply): Reviewed | undefined {
  const found = kept.find((review) => review.log === log);
  if (!found) return undefined;
  const { reply, keepsWinInWords } = found;
  const showsHindsight = hindsights.get(log) ?? signal([0, 1].includes(reply.review.chances.at(-1) ?? 0));
  hindsights.set(log, showsHindsight);
  return { kind: "review", moves: played, from: 0, reply, showsHindsight, keepsWinInWords };
}

export async function makeReview(
  engine: Klondike,
  { start, played, log }: PositionReply,
  options: CallOptions,
): Promise<void> {
  const reply = await engine.review({ deal: start, played, "max-nodes": "1m" }, options);
  const { firstLost, keepsWin = [] } = reply.hindsight ?? {};
  const keepsWinInWords = firstLost ? await lineInWords(start, played.slice(0, firstLost - 1), keepsWin) : "";
  kept = [{ log, reply, keepsWinInWords }, ...kept].slice(0, MOST_KEPT);
  attempt(() => sessionStorage.setItem(KEY, JSON.stringify(kept)));
}
