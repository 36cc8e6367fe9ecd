// Each screen that lies over the game has an entry in the browser's history, so that Back closes it and does not leave the site.
import { signal } from "@preact/signals";

export type View = "game" | "new" | "setup" | "change" | "open" | "menu" | "correct" | "goal";

/** What an entry of the history holds: how many screens lie over the game, and the view among them. */
interface Place {
  depth: number;
  view: View;
}

const place = (): Place => history.state ?? { depth: 0, view: "game" };

/** A reload closes a dialog, but stays in a game that is being entered. */
export const view = signal<View>(place().view === "setup" ? "setup" : "game");

/** How to close each screen that is open, the lowest first. */
let screens: (() => void)[] = [];

/** The page itself has asked to go back, and the browser has not got there yet. */
let isGoingBack = false;

/** Makes the history as deep as the screens. */
function matchHistory(): void {
  if (isGoingBack) return;
  const surplus = place().depth - screens.length;
  if (surplus > 0) {
    isGoingBack = true;
    history.go(-surplus);
    return;
  }
  while (place().depth < screens.length) history.pushState({ depth: place().depth + 1, view: view.value }, "");
  if (screens.length > 0) history.replaceState({ depth: screens.length, view: view.value }, "");
}

/** It waits until the page is drawn, so that a screen which takes another's place takes its entry too. */
function matchSoon(): void {
  setTimeout(matchHistory);
}

addEventListener("popstate", () => {
  if (!isGoingBack) {
    const { depth, view: wanted } = place();
    if (depth > screens.length) view.value = wanted;
    for (const close of screens.splice(depth).reverse()) close();
  }
  isGoingBack = false;
  matchSoon();
});
matchSoon();

const DOUBLE_TAP_MILLIS = 350;
const DOUBLE_TAP_PIXELS = 20;

/** The second half of a double tap must not land on a screen that the first half opened or uncovered. */
let lastTap: { event: MouseEvent; screens: typeof screens } | undefined;
addEventListener(
  "click",
  (event) => {
    const isSecondHalf =
      lastTap &&
      lastTap.screens !== screens &&
      event.timeStamp - lastTap.event.timeStamp < DOUBLE_TAP_MILLIS &&
      Math.hypot(event.clientX - lastTap.event.clientX, event.clientY - lastTap.event.clientY) < DOUBLE_TAP_PIXELS;
    const isByKeyboard = event.detail === 0;
    lastTap = isByKeyboard ? undefined : { event, screens };
    if (!isSecondHalf || isByKeyboard) return;
    event.stopPropagation();
    event.preventDefault();
  },
  { capture: true },
);

/** Notes that a screen has opened. The function that it gives notes that it has closed. */
export function openScreen(close: () => void): () => void {
  screens = [...screens, close];
  matchSoon();
  return () => {
    screens = screens.filter((other) => other !== close);
    matchSoon();
  };
}
