// Easy, medium and hard. A rating that is hard under one set of rules is easy under another, so there are no cut-offs: a
// handful of winnable deals are ranked against each other.
import type { CallOptions, CheckReply } from "klondike";
import { thinker } from "./engines.ts";
import type { Rules } from "./game.ts";
import { Refusal } from "./problems.ts";

/** Where each level stands in the ranking, from 0 for the easiest deal to 1 for the hardest. */
const PLACES = { easy: 0, medium: 0.5, hard: 1 };

export type Level = keyof typeof PLACES;

const HANDFUL = 7;

/** Most winnable deals need far fewer, and another deal is cheaper than a longer search. */
const MOST_NODES = 10_000;

/** Where wins are rare or the device is slow, the deals that were found in this time will do. */
const PATIENCE_MILLIS = 1500;

/** Under some rules hardly any deal can be won. */
const MOST_TRIES = 10_000;

/** Under strict rules many deals have the top rating. Then the longer search marks the narrower way to the win. */
function easiestFirst(one: CheckReply, other: CheckReply): number {
  return (one.difficulty ?? 0) - (other.difficulty ?? 0) || one.nodes - other.nodes;
}

/** The number of a winnable deal of a level, among those from `first` on. */
export async function dealOfLevel(
  level: Level,
  first: number,
  { scoring: _scoring, ...rules }: Rules,
  options: CallOptions,
  patience = PATIENCE_MILLIS,
): Promise<string> {
  const deadline = performance.now() + patience;
  const engine = await thinker();
  const found: CheckReply[] = [];
  const isEnough = () => found.length >= (performance.now() < deadline ? HANDFUL : 1);
  for (let deal = first; deal < first + MOST_TRIES && !isEnough(); deal++) {
    const reply = await engine.check({ deal, ...rules, difficulty: true, "max-nodes": MOST_NODES }, options);
    if (reply.verdict === "winnable") found.push(reply);
  }
  const chosen = found.sort(easiestFirst)[Math.round(PLACES[level] * (found.length - 1))];
  if (!chosen)
    throw new Refusal("hardly any deal can be won under these rules; draw fewer cards, or allow more passes");
  return chosen.deal;
}
