// What runs in a worker. It is sent one request at a time.
import { LocalEngine, type Request } from "./engine.ts";
import { isNode, nodeModule } from "./platform.ts";

/** A request is answered by any number of reports of its progress, and then an outcome. */
export type Message = [share: number, chances: number[]] | Outcome;

export type Outcome = { reply: string } | { failure: string };

const engine = new LocalEngine();

function answer(request: Request, post: (message: Message) => void): void {
  engine.ask(request, { onProgress: (...progress) => post(progress) }).then(
    (reply) => post({ reply }),
    (failure: unknown) => post({ failure: failure instanceof Error ? failure.message : String(failure) }),
  );
}

if (isNode) {
  nodeModule<typeof import("node:worker_threads")>("worker_threads").then(({ parentPort }) => {
    parentPort?.on("message", (request: Request) => answer(request, (message) => parentPort.postMessage(message)));
  });
} else {
  addEventListener("message", (event: MessageEvent<Request>) => answer(event.data, (message) => postMessage(message)));
}
