// The page's state in Node, with the real engine and no browser. Each tab gets its own copy of the modules in site/state, and
// its own stand-ins for the few globals that they use.
import { registerHooks } from "node:module";

const STATE = new URL("../site/state/", import.meta.url).href;
const GLOBALS = "localStorage, sessionStorage, location, history, addEventListener";

/** The globals of each tab, by the number that follows `?tab=` in the addresses of its modules. */
const windows = [];
globalThis.windows = windows;
const tabOf = (url) => (url?.startsWith(STATE) ? new URL(url).searchParams.get("tab") : null);

registerHooks({
  resolve(specifier, context, next) {
    const tab = tabOf(context.parentURL);
    // An engine remembers nothing of a game, so all tabs share the same two.
    const isOwn = tab && specifier.startsWith("./") && specifier !== "./engines.ts";
    return next(isOwn ? `${specifier}?tab=${tab}` : specifier, context);
  },
  load(url, context, next) {
    const loaded = next(url, context);
    const tab = tabOf(url);
    return tab ? { ...loaded, source: `const { ${GLOBALS} } = windows[${tab}]; ${loaded.source}` } : loaded;
  },
});

/** A browser's storage. As there, its own keys are the items. */
export class Storage {
  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, value) {
    this[key] = value;
  }

  removeItem(key) {
    delete this[key];
  }
}

/** Starts the page as main.ts does. Tabs that are given one `localStorage` are in one browser. */
export async function openTab(hash = "", { localStorage = new Storage(), sessionStorage = new Storage() } = {}) {
  const location = new URL(`https://example.org/${hash}`);
  const history = { replaceState: (_state, _title, url) => (location.href = new URL(url, location).href) };
  const number = windows.push({ localStorage, sessionStorage, location, history, addEventListener() {} }) - 1;
  const [games, { Opinion }, storage, link, { offersOf }, statistics, archive] = await Promise.all(
    ["games", "opinion", "storage", "link", "offers", "statistics", "archive"].map(
      (name) => import(`${STATE}${name}.ts?tab=${number}`),
    ),
  );
  const session = await games.startSession();
  const opinion = new Opinion(session);
  return {
    session,
    opinion,
    offers: () => offersOf(session, opinion),
    games,
    storage,
    /** Any other module of site/state, as this tab has it. */
    module: (name) => import(`${STATE}${name}.ts?tab=${number}`),
    link,
    statistics,
    archive,
    /** Opens a game as the Open sheet does. */
    open: async (request) => games.openIn(session, await games.gameFrom(request)),
    reload: () => openTab("", { localStorage, sessionStorage }),
    another: (hash) => openTab(hash, { localStorage }),
  };
}

/** Waits until a signal has a value, and gives it. */
export function filled(signal) {
  const { promise, resolve } = Promise.withResolvers();
  const stop = signal.subscribe((value) => value === undefined || resolve(value));
  return promise.finally(stop);
}
