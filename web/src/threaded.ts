import type { CallOptions, Engine, Request } from "./engine.ts";
import { isNode, nodeModule } from "./platform.ts";
import type { Message, Outcome } from "./worker.ts";

interface Thread {
  ask(request: Request, receive: (message: Message) => void, fail: (error: Error) => void): void;
  end(): void;
}

function browserThread(script?: URL): Thread {
  // Bundlers find a worker by just this form of words.
  const worker = script
    ? new Worker(script, { type: "module" })
    : new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  return {
    ask(request, receive, fail) {
      worker.onmessage = (event: MessageEvent<Message>) => receive(event.data);
      worker.onerror = (event) => fail(new Error(event.message || "the worker could not be started"));
      worker.postMessage(request);
    },
    end: () => worker.terminate(),
  };
}

async function nodeThread(script?: URL): Promise<Thread> {
  const threads = await nodeModule<typeof import("node:worker_threads")>("worker_threads");

  // The worker gets none of this process's flags, since some, such as --input-type, would stop it.
  const worker = new threads.Worker(script ?? new URL(import.meta.resolve("./worker.js")), { execArgv: [] });
  return {
    ask(request, receive, fail) {
      worker.removeAllListeners("message").removeAllListeners("error").on("error", fail);
      worker.on("message", (message: Message) => {
        // Only a worker that is busy keeps the process alive.
        if (!Array.isArray(message)) worker.unref();
        receive(message);
      });
      worker.ref();
      worker.postMessage(request);
    },
    end: () => void worker.terminate(),
  };
}

/** Settles as the promise does, unless the signal aborts first. */
function unlessAborted<Result>(promise: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** The engine in a worker, which gets the requests one at a time. A search cannot be interrupted, so to cancel is to end it. */
export class ThreadedEngine implements Engine {
  #thread: Promise<Thread> | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #unanswered = new Set<AbortController>();
  readonly #script: URL | undefined;

  /** The folder is a copy of `lib`, whose worker finds the other files beside itself. */
  constructor(folder?: URL) {
    this.#script = folder && new URL("worker.js", folder);
  }

  async ask(request: Request, { signal, onProgress }: CallOptions): Promise<string> {
    const closing = new AbortController();
    const either = signal ? AbortSignal.any([signal, closing.signal]) : closing.signal;
    const turn = this.#queue.then(() => this.#run(request, either, onProgress));
    this.#queue = turn.catch(() => {});
    this.#unanswered.add(closing);
    try {
      return await unlessAborted(turn, either);
    } finally {
      this.#unanswered.delete(closing);
    }
  }

  async #run(request: Request, signal: AbortSignal, onProgress: CallOptions["onProgress"]): Promise<string> {
    signal.throwIfAborted();
    this.#thread ??= isNode ? nodeThread(this.#script) : Promise.resolve(browserThread(this.#script));
    const asking = this.#thread.then(
      (thread) =>
        new Promise<Outcome>((resolve, reject) =>
          thread.ask(
            request,
            (message) => (Array.isArray(message) ? onProgress?.(...message) : resolve(message)),
            reject,
          ),
        ),
    );
    const outcome = await unlessAborted(asking, signal).catch((failure: unknown) => {
      this.#endThread();
      throw failure;
    });
    if ("failure" in outcome) throw new Error(outcome.failure);
    return outcome.reply;
  }

  #endThread(): void {
    this.#thread?.then((thread) => thread.end());
    this.#thread = undefined;
  }

  close(): void {
    for (const request of this.#unanswered) request.abort();
    this.#endThread();
  }
}
