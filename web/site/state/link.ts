// A link holds a game after its #, which a browser never sends to the host. This is a stored format:
//
//   #v=1&deal=42&draw=3&moves=AD6Fd
//
// The keys between the first and the last are the headers of a move log. A move is its card and its two piles, or d for a
// draw, or r for turning the waste over.
import type { Move } from "klondike";
import { seedOf } from "./game.ts";

const HEADERS = ["deal", "draw", "passes", "back", "scoring", "goal", "max-moves", "learnt"];
const MOVES = /[dr]|([A2-9TJQK][SHDC])([1-7WF])([1-7F])/g;

/** Why a link cannot be read. */
export const CUT_SHORT = "it may have been cut short, or made by a newer version of this page";

export function linkTo(start: string, moves: Move[]): string {
  const keys = new URLSearchParams({ v: "1" });
  for (const [, key = "", value = ""] of start.matchAll(/^([\w-]+): (.*)$/gm)) {
    keys.set(key, key === "deal" ? (seedOf(start) ?? value) : value);
  }
  const short = moves.map((move) => (move.includes(">") ? move.replace(/[ >]/g, "") : move.charAt(0)));
  if (moves.length > 0) keys.set("moves", short.join(""));
  return new URL(`#${keys}`, location.href).href;
}

/** The move log that a link stands for, or nothing if it is not one of ours. */
export function logOf(hash: string): string | undefined {
  const keys = new URLSearchParams(hash.slice(1));
  const short = keys.get("moves") ?? "";
  const isKnown = (key: string) => ["v", "moves", ...HEADERS].includes(key);
  if (keys.get("v") !== "1" || !keys.get("deal") || short.replace(MOVES, "") || ![...keys.keys()].every(isKnown))
    return undefined;
  const headers = HEADERS.filter((key) => keys.has(key)).map((key) => `${key}: ${keys.get(key)}\n`);
  const moves = short.replace(MOVES, (move, card, from, to) =>
    card ? `${card} ${from}>${to}\n` : move === "d" ? "draw\n" : "recycle\n",
  );
  return headers.join("") + moves;
}
