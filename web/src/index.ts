import { type CallOptions, type Engine, LocalEngine } from "./engine.ts";
import type * as Messages from "./messages.ts";
import { folderAt, requireWasm } from "./platform.ts";
import { ThreadedEngine } from "./threaded.ts";

export * from "./board.ts";
export type { CallOptions } from "./engine.ts";
export type * from "./messages.ts";

/** A request that cannot be answered, such as one with an illegal move. The message names the cause. */
export class KlondikeError extends Error {
  override name = "KlondikeError";
  /** Such as `"needs-draw"` or `"needs-order"`: ask the user, and repeat the request with that `key`. */
  declare readonly code?: string;
  /** The key of the request that is at fault, or is missing. */
  declare readonly key?: string;
  /** With `"needs-order"`: the ways to read the pack. */
  declare readonly readings?: Messages.Reading[];
}

type Method<Request, Reply> = (request: Request, options?: CallOptions) => Promise<Reply>;

export interface Klondike {
  /** Whether the game can be won. */
  check: Method<Messages.CheckRequest, Messages.CheckReply>;
  /** A short winning line, or why there is none. */
  solve: Method<Messages.SolveRequest, Messages.SolveReply>;
  /**
   * The best next move. Without `peek` it uses no face-down card, other than those of a board's `learnt`. It does know the
   * order of the stock, unless `"unseen-stock"` is set or the passes are limited.
   */
  hint: Method<Messages.HintRequest, Messages.HintReply>;
  /** The board, the legal moves and the score. */
  position: Method<Messages.PositionRequest, Messages.PositionReply>;
  /** Winnable seeds, or a deal in another format. */
  deal: Method<Messages.DealRequest, Messages.DealReply>;
  /** Tells the mistakes of a game from its luck. It takes a few seconds. */
  review: Method<Messages.ReviewRequest, Messages.ReviewReply>;
  /** Frees the engine's memory, and cancels the calls that a worker has yet to answer. A later call loads it again. */
  close(): void;
}

export interface LoadOptions {
  /** Search in a worker, so that the calling thread stays free and a search can be cancelled. */
  worker?: boolean;
  /**
   * Where you serve a copy of this package's folder `lib`, such as `"/klondike/"`. It is for a bundler that does not copy the
   * engine's files, such as esbuild. A worker needs it to be on the page's own origin.
   */
  files?: string | URL;
}

/** Loads the engine. Keep the result for all your calls. */
export async function load({ worker = false, files }: LoadOptions = {}): Promise<Klondike> {
  requireWasm();
  const folder = files === undefined ? undefined : await folderAt(files);
  const engine: Engine = worker ? new ThreadedEngine(folder) : new LocalEngine(folder);

  function method<Request, Reply>(command: string): Method<Request, Reply> {
    return async (request, options = {}) => {
      if (typeof request !== "object") throw new KlondikeError(`${command} takes an object, such as { deal: "42" }`);
      const line = JSON.stringify({ ...request, command }, refuseInexactNumbers);
      const { id: _id, error, ...reply } = JSON.parse(await engine.ask(line, options));
      if (error !== undefined) throw Object.assign(new KlondikeError(error), reply);
      return reply;
    };
  }

  const klondike: Klondike = {
    check: method("check"),
    solve: method("solve"),
    hint: method("hint"),
    position: method("position"),
    deal: method("deal"),
    review: method("review"),
    close: () => engine.close(),
  };
  // A first call loads the module, so that a failure to do so shows here.
  await klondike.position({ deal: 1 }).catch((cause: unknown) => {
    engine.close();
    const remedy = folder
      ? `Is a copy of the package's folder lib served at ${folder}?`
      : "If your bundler does not copy its files, serve the package's folder lib, and give its address as load({ files }).";
    throw new Error(`klondike could not start (${cause}). ${remedy}`, { cause });
  });
  return klondike;
}

/** JSON would write NaN as null, which counts as absent, and a large seed has lost its last digits already. */
function refuseInexactNumbers(key: string, value: unknown): unknown {
  if (typeof value === "number" && !(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) {
    throw new KlondikeError(`'${key}' is ${value}; give a number under 2^53, or a larger one as a string`);
  }
  return typeof value === "bigint" ? value.toString() : value;
}
