// Two copies of the engine, each in a worker, so that a long search never holds up a move.
import { type Klondike, load } from "klondike";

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
