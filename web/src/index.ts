import { type CallOptions, type Engine, LocalEngine, type Request } from "./engine.ts";
import { type Picture, type Problem, QUESTIONS, type Questions } from "./messages.ts";
import { folderAt, requireWasm } from "./platform.ts";
import { ThreadedEngine } from "./threaded.ts";

export * from "./board.ts";
export type { CallOptions } from "./engine.ts";
export type * from "./messages.ts";

export interface KlondikeError extends Readonly<Problem> {}

/** A request that cannot be answered, such as one with an illegal move. The message is for a person, and `code` for a program. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the constructor sets the fields of the interface
export class KlondikeError extends Error {
  override name = "KlondikeError";

  constructor(message: string, facts: Problem = { code: "bad-request", problem: message }) {
    super(message);
    Object.assign(this, facts);
  }
}

/** A method for each question that the service answers. */
type Methods = {
  [Name in keyof Questions]: (
    request: Questions[Name]["request"],
    options?: CallOptions,
  ) => Promise<Questions[Name]["reply"]>;
};

export interface Klondike extends Methods {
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

  function method(command: string) {
    return async (request: unknown, options: CallOptions = {}) => {
      if (typeof request !== "object") throw new KlondikeError(`${command} takes an object, such as { deal: "42" }`);
      const { picture, ...keys }: { picture?: Picture } = { ...request };
      const pixels = picture == null ? null : pixelsOf(picture);
      const line = JSON.stringify({ ...keys, command, picture: pixels ? "pixels" : undefined }, refuseInexactNumbers);
      const { id: _id, error, ...reply } = JSON.parse(await engine.ask({ line, pixels }, options));
      if (error !== undefined) throw new KlondikeError(error, reply);
      return reply;
    };
  }

  const methods = Object.fromEntries(QUESTIONS.map((name) => [name, method(name)]));
  const klondike = { ...methods, close: () => engine.close() } as Klondike;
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

function pixelsOf({ width, height, data }: Picture): Request["pixels"] {
  const hasSize = [width, height].every((side) => Number.isInteger(side) && side > 0);
  if (!hasSize || !ArrayBuffer.isView(data) || data.BYTES_PER_ELEMENT !== 1 || data.length !== 4 * width * height) {
    const problem = "'picture' is { width, height, data } with four bytes for each pixel, such as a canvas's ImageData";
    throw new KlondikeError(problem, { code: "bad-input", key: "picture", problem });
  }
  return { width, height, data: new Int8Array(data.buffer, data.byteOffset, data.length) };
}

/** JSON would write NaN as null, which counts as absent, and a large seed has lost its last digits already. */
function refuseInexactNumbers(key: string, value: unknown): unknown {
  if (typeof value === "number" && !(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) {
    const problem = `'${key}' is ${value}; give a number under 2^53, or a larger one as a string`;
    throw new KlondikeError(problem, { code: "bad-option", key, problem });
  }
  return typeof value === "bigint" ? value.toString() : value;
}
