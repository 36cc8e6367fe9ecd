// How each stored game came out. A game holds only its moves, so the engine works this out, once for each change of the game.
import { KlondikeError } from "klondike";
import { PACK } from "./cards.ts";
import { challengeOf } from "./challenge.ts";
import { referee, thinker } from "./engines.ts";
import { linesOf, type Rules } from "./game.ts";
import { remembered, type StoredGame } from "./storage.ts";

export interface Outcome {
  /** When the game had last changed. */
  changed: number;
  rules: Rules;
  score: number;
  /** The moves that led to that score. */
  length: number;
  isWon: boolean;
  /** Whether a win of the deal was found, by looking at every card. It is missing until that has been tried. */
  isWinnable?: boolean;
}

const MOST_NODES = "1m";

/** Each change of the outcomes stores them all and redraws the menu, so they come in batches. */
const BATCH = 25;

/** By the id of the game. It only saves work, so nothing is lost if one tab writes over another's. */
const known = remembered<Record<string, Outcome | undefined>>("outcomes", {});

export function outcomeOf({ id, changed }: StoredGame): Outcome | undefined {
  const outcome = known.value[id];
  return outcome?.changed === changed ? outcome : undefined;
}

/** A win stands, even if its last moves were then undone. */
async function replay(game: StoredGame): Promise<Outcome> {
  const engine = await referee();
  const { start, moves, at, changed } = game;
  let end = await engine.position({ deal: start, played: moves.slice(0, at) });
  // From a fresh deal, a whole win takes a move for each card.
  const fewest = challengeOf(start) ? 1 : PACK.length;
  for (const line of linesOf(game).filter(({ length }) => length >= fewest)) {
    if (end.result === "won") break;
    const other = await engine.position({ deal: start, played: line });
    if (other.result === "won") end = other;
  }
  const { draw, passes = "unlimited", back, scoring = "standard", score, result } = end;
  return {
    changed,
    rules: { draw, passes, "no-back": back === false, scoring },
    score,
    isWon: result === "won",
    length: end.played.length,
  };
}

/** One game at a time, so that a move or a hint waits for no more than one. A game that the engine refuses has no outcome. */
async function settle(games: StoredGame[], signal: AbortSignal, find: (game: StoredGame) => Promise<Outcome>) {
  for (let first = 0; first < games.length && !signal.aborted; first += BATCH) {
    const found: [string, Outcome][] = [];
    for (const game of games.slice(first, first + BATCH)) {
      try {
        if (!signal.aborted) found.push([game.id, await find(game)]);
      } catch (failure) {
        if (!(failure instanceof KlondikeError)) throw failure;
      }
    }
    known.value = { ...known.value, ...Object.fromEntries(found) };
  }
}

/** Works out the outcomes that are missing, and forgets those of games that are gone. */
export function replayAll(games: StoredGame[], signal: AbortSignal): Promise<void> {
  known.value = Object.fromEntries(games.map((game) => [game.id, outcomeOf(game)]));
  return settle(
    games.filter((game) => !outcomeOf(game)),
    signal,
    replay,
  );
}

/** Looks for a win of each game's deal. */
export function solveAll(games: StoredGame[], signal: AbortSignal): Promise<void> {
  const untried = games.filter((game) => outcomeOf(game)?.isWinnable === undefined);
  return settle(untried, signal, async (game) => {
    const { verdict } = await (await thinker()).check({ deal: game.start, "max-nodes": MOST_NODES });
    return { ...(outcomeOf(game) ?? (await replay(game))), isWinnable: verdict === "winnable" };
  });
}
