// What went wrong, in a player's words. The engine's errors are told apart by their codes, and never by their text.
import { type Code, KlondikeError, type Problem } from "klondike";

/** Something that the page itself will not do. Its message is for the player. */
export class Refusal extends Error {}

const OUR_FAULT = "This page has made a mistake. Reload it, and try again.";

/** A code that has no words here has a cause that a player can read as it is. */
const WORDS: Record<Code, string | undefined> = {
  "bad-input": undefined,
  "illegal-move": undefined,
  "no-table": "No Klondike table was found in that picture. Use a screenshot that shows the whole table.",
  "other-columns": undefined,
  "illegal-position":
    "The cards read from that picture make no legal position. Is a pile covered or cut off? Try another screenshot.",
  assumed: undefined,
  ignored: undefined,
  "needs-draw": "It does not say how many cards a draw turns.",
  "needs-order": "It does not say how its cards lie.",
  "needs-deal": "It has moves, but not the deal that they were played in.",
  "needs-notation": "Its moves can be read in two ways.",
  "needs-cards": "That depends on a card that has not been named.",
  "many-deals": "It holds more than one deal. Give one at a time.",
  "other-draw": "Its moves fit a game that draws 1 card. Choose that under “Cards per draw”.",
  "out-of-memory": "This device ran out of memory.",
  "bad-request": OUR_FAULT,
  "bad-option": OUR_FAULT,
  internal: OUR_FAULT,
};

export function sentence(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1) + (/[.?!]$/.test(words) ? "" : ".");
}

/** Where the engine names the formats of its manual or teaches their notation, and what a player is told instead. */
const PLAINER: [RegExp, string][] = [
  [/a seed, a deal line.*/, "a deal’s number, a saved game or a list of cards"],
  [/the count of <\?\?> is (\d+)\D+(\d+).*/, "its unknown cards number $1, but those that it does not name number $2"],
  [/, or write <.*/, ""],
  [/<\?\?>/, "unknown"],
];

/** An error or a notice of the engine's. */
export function inWords({ code, problem, line }: Problem): string {
  // An illegal move of a log is quoted, as it is written there, before its cause.
  if (code === "illegal-move" && line)
    return `It has a move that breaks the rules. ${sentence(problem.replace(/^.*?: /, ""))}`;
  return WORDS[code] ?? sentence(PLAINER.reduce((words, [from, to]) => words.replace(from, to), problem));
}

export function explain(failure: unknown): string {
  if (failure instanceof Refusal) return sentence(failure.message);
  if (failure instanceof KlondikeError && WORDS[failure.code] !== OUR_FAULT) return inWords(failure);
  console.error(failure);
  return failure instanceof KlondikeError ? OUR_FAULT : "Something went wrong. Check your connection, and try again.";
}

export function isUnreadable(failure: unknown): boolean {
  return failure instanceof KlondikeError && failure.code === "bad-input";
}

/** Whether the engine refused a deal only because it would have had to guess. The player can tell it. */
export function isDoubt(failure: unknown): boolean {
  return failure instanceof KlondikeError && (failure.code === "needs-draw" || failure.code === "needs-order");
}
