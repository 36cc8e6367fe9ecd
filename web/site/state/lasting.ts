// A browser may delete a site's data unless it has agreed to keep it. Over plain HTTP there is no `navigator.storage` to ask.
import { signal } from "@preact/signals";

/** Whether the browser has agreed. */
export const isLasting = signal(false);
navigator.storage?.persisted().then((has) => (isLasting.value ||= has), console.error);

let hasAsked = false;

/** Some browsers put the question to the player, so it waits until there is something to lose, and is asked once a visit. */
export function askToKeep(): void {
  if (!hasAsked) navigator.storage?.persist().then((has) => (isLasting.value = has), console.error);
  hasAsked = true;
}
