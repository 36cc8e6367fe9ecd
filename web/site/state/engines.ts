// Two copies of the engine, each in a worker, so that a long search never holds up a move.
import { type Klondike, KlondikeError, load } from "klondike";

function loadedOnce(): () => Promise<Klondike> {
  let loading: Promise<Klondike> | undefined;
  return () => {
    loading ??= load({ worker: true }).catch((failure: unknown) => {
      loading = undefined;
      throw failure;
    });
    return loading;
  };
}

/** Plays moves, and says which are legal. It is never given a search. */
export const referee = loadedOnce();

/** Searches. Its work may be cancelled at any time. */
export const thinker = loadedOnce();

/** What went wrong, as a sentence. The engine's own start with the part of the request, which means nothing to a player. */
export function explain(failure: unknown): string {
  if (!(failure instanceof KlondikeError)) {
    console.error(failure);
    return "Something went wrong. Check your connection, and try again.";
  }
  return sentence(failure.message.replace(/^deal: |^played: move \d+: [^:]*: /, ""));
}

/** Whether the engine refused a deal only because it would have had to guess. The player can tell it. */
export function isDoubt(failure: unknown): boolean {
  return failure instanceof KlondikeError && (failure.code === "needs-draw" || failure.code === "needs-order");
}

export function sentence(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1) + (/[.?!]$/.test(words) ? "" : ".");
}
