import { files } from "./generated/files.js";
import { load } from "./generated/teavm.js";
import { readFile } from "./platform.ts";

export interface CallOptions {
  /** Cancels the call, which then rejects with the signal's reason. Only a worker's search can be stopped once it has begun. */
  signal?: AbortSignal;
  /** Is given the share of a review or a reading that is done, from 0 to 1, and the `chances` that a review has so far. */
  onProgress?: (share: number, chances: number[]) => void;
}

/** A line of JSON, and the pixels that its `picture` stands for. The module copies an `Int8Array` far faster than any other array. */
export interface Request {
  line: string;
  pixels: { width: number; height: number; data: Int8Array } | null;
}

/** Answers a request with a line of JSON, on this thread or on some other. */
export interface Engine {
  ask(request: Request, options: CallOptions): Promise<string>;
  close(): void;
}

/** The methods of the Java class `Exports`. */
interface Exports {
  ask(line: string, pixels: Request["pixels"], onProgress: ((share: number, chances: string) => void) | null): string;
  supply(name: string, file: Int8Array): void;
}

/** A search lives on the garbage-collected heap, and not here. Left alone, the loader reserves 2 GiB, which a phone may refuse. */
const LINEAR_MEMORY = { maxSize: 16 << 20 };

/** The WebAssembly module on the calling thread. */
export class LocalEngine implements Engine {
  #module: Promise<Exports> | undefined;
  readonly #folder: URL | undefined;

  /** The folder is a copy of `lib`. Without one, the files are where this code is, or where a bundler has put them. */
  constructor(folder?: URL) {
    this.#folder = folder;
  }

  async ask({ line, pixels }: Request, { signal, onProgress }: CallOptions): Promise<string> {
    // Null, and not a function that does nothing: each function handed over takes memory until the event loop next turns.
    const report = onProgress ? (share: number, chances: string) => onProgress(share, JSON.parse(chances)) : null;
    for (;;) {
      const answer = await this.#use((module) => (signal?.aborted ? "" : module.ask(line, pixels, report)));
      signal?.throwIfAborted();
      if (answer.startsWith("{")) return answer;
      // The answer is the name of a network that the module needs first.
      const file = new Int8Array(await this.#read(answer));
      await this.#use((module) => module.supply(answer, file));
    }
  }

  #read(name: string): Promise<Uint8Array<ArrayBuffer>> {
    const address = files[name];
    if (!address) throw new Error(`the package has no file ${name}`);
    return readFile(this.#folder ? new URL(`generated/${name}`, this.#folder) : address());
  }

  /** A module that failed to load, or that crashed in mid-search, is dropped, so that the next call starts afresh. */
  async #use<Result>(call: (module: Exports) => Result): Promise<Result> {
    this.#module ??= this.#read("klondike.wasm").then(
      async (bytes) => (await load(bytes, { memory: LINEAR_MEMORY })).exports as Exports,
    );
    try {
      return call(await this.#module);
    } catch (failure) {
      this.close();
      throw failure;
    }
  }

  close(): void {
    this.#module = undefined;
  }
}
