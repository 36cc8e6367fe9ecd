// What has been tapped in "Enter my game". It outlasts the visit, and every change can be undone, even the clearing at Start.
import type { Board } from "klondike";
import { BLANK } from "./draft.ts";
import { remembered } from "./storage.ts";

export interface Entry {
  draft: Board;
  /** Moves have been made, so any pile may hold cards. */
  isUnderWay: boolean;
}

export const NO_ENTRY: Entry = { draft: BLANK, isUnderWay: false };

/** More than it takes to enter a whole game. */
const MOST_UNDOS = 100;

const draft = remembered("draft", NO_ENTRY.draft);
const isUnderWay = remembered("under-way", NO_ENTRY.isUnderWay);
const earlier = remembered<Entry[]>("earlier-entries", []);

export function entry(): Entry {
  return { draft: draft.value, isUnderWay: isUnderWay.value };
}

export function entryIs(other: Entry): boolean {
  return JSON.stringify(entry()) === JSON.stringify(other);
}

function put(next: Entry): void {
  draft.value = next.draft;
  isUnderWay.value = next.isUnderWay;
}

export function changeEntry(change: Partial<Entry>): void {
  const next = { ...entry(), ...change };
  if (entryIs(next)) return;
  earlier.value = [...earlier.value, entry()].slice(-MOST_UNDOS);
  put(next);
}

export function canUndoEntry(): boolean {
  return earlier.value.length > 0;
}

export function undoEntry(): void {
  put(earlier.value.at(-1) ?? entry());
  earlier.value = earlier.value.slice(0, -1);
}
