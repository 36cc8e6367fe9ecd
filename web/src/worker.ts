// What runs in a worker. It is sent one request at a time.
import { LocalEngine } from "./engine.ts";
import { isNode, nodeModule } from "./platform.ts";

export type Outcome = { reply: string } | { failure: string };

const engine = new LocalEngine();

function answer(request: string): Promise<Outcome> {
  return engine.ask(request).then(
    (reply) => ({ reply }),
    (failure: unknown) => ({ failure: failure instanceof Error ? failure.message : String(failure) }),
  );
}

if (isNode) {
  nodeModule<typeof import("node:worker_threads")>("worker_threads").then(({ parentPort }) => {
    parentPort?.on("message", async (request: string) => parentPort.postMessage(await answer(request)));
  });
} else {
  addEventListener("message", async (event: MessageEvent<string>) => postMessage(await answer(event.data)));
}
