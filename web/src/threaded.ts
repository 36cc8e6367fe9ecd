import type { Engine } from "./engine.ts";
import { isNode, nodeModule } from "./platform.ts";
import type { Outcome } from "./worker.ts";

interface Thread {
  ask(request: string): Promise<Outcome>;
  end(): void;
}

function browserThread(): Thread {
  // Bundlers find a worker by just this form of words.
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  return {
    ask: (request) =>
      new Promise((resolve, reject) => {
        worker.onmessage = (event: MessageEvent<Outcome>) => resolve(event.data);
        worker.onerror = (event) => reject(new Error(event.message || "the worker could not be started"));
        worker.postMessage(request);
      }),
    end: () => worker.terminate(),
  };
}

async function nodeThread(): Promise<Thread> {
  const threads = await nodeModule<typeof import("node:worker_threads")>("worker_threads");
  const { once } = await nodeModule<typeof import("node:events")>("events");
  // The worker gets none of this process's flags, since some, such as --input-type, would stop it.
  const worker = new threads.Worker(new URL(import.meta.resolve("./worker.js")), { execArgv: [] });
  return {
    async ask(request) {
      // Only a worker that is busy keeps the process alive.
      worker.ref();
      worker.postMessage(request);
      const [outcome] = await once(worker, "message");
      worker.unref();
      return outcome as Outcome;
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

  async ask(request: string, signal?: AbortSignal): Promise<string> {
    const closing = new AbortController();
    const either = signal ? AbortSignal.any([signal, closing.signal]) : closing.signal;
    const turn = this.#queue.then(() => this.#run(request, either));
    this.#queue = turn.catch(() => {});
    this.#unanswered.add(closing);
    try {
      return await unlessAborted(turn, either);
    } finally {
      this.#unanswered.delete(closing);
    }
  }

  async #run(request: string, signal: AbortSignal): Promise<string> {
    signal.throwIfAborted();
    this.#thread ??= isNode ? nodeThread() : Promise.resolve(browserThread());
    const asking = this.#thread.then((thread) => thread.ask(request));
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
