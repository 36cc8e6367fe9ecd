import { h, render } from "preact";
import { referee } from "./state/engines.ts";
import { startSession } from "./state/games.ts";
import { keepOffline } from "./state/offline.ts";
import { Opinion } from "./state/opinion.ts";
import { App } from "./views/App.tsx";

async function start(): Promise<void> {
  await referee();
  const session = await startSession();
  document.getElementById("loading")?.remove();
  render(h(App, { session, opinion: new Opinion(session) }), document.getElementById("app") ?? document.body);
  setInterval(() => document.hidden || session.tick(), 1000);
  keepOffline();
}

start().catch((failure: unknown) => {
  console.error(failure);
  document.getElementById("loading")?.classList.add("failed");
  document
    .getElementById("status")
    ?.replaceChildren("The game could not start. Either this browser is too old, or the download failed.");
});
