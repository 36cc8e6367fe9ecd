// What the player gives to Open: a title, a link, or a text for the engine to read.
import { CUT_SHORT, logOf } from "./link.ts";
import { seedIn } from "./numbering.ts";
import { Refusal } from "./problems.ts";

export function isLink(text: string): boolean {
  return /^(?:https?:\/\/\S*|#v=\S*)$/.test(text.trim());
}

/** The deal or the log that a text stands for. */
export function dealIn(text: string): string {
  const trimmed = text.trim();
  // Every picture and archive has bytes of zero, and no text has.
  if (text.includes("\0")) {
    throw new Refusal("that file is not text. To copy a game from a picture, use “Enter my game”");
  }
  if (/^#\d{1,19}$/.test(trimmed)) {
    throw new Refusal("that number does not say whose it is. Type it under “New game”, and choose its program there");
  }
  if (!isLink(text)) return seedIn(trimmed) ?? text;
  const log = logOf(trimmed.replace(/^[^#]*/, ""));
  if (!log) throw new Refusal(`that link could not be opened: ${CUT_SHORT}`);
  return log;
}
