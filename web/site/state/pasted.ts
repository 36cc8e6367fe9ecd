// What the player gives to Open: a title, a link, or a text for the engine to read.
import { KlondikeError } from "klondike";
import { CARDS, PACK } from "./cards.ts";
import { referee } from "./engines.ts";
import { CUT_SHORT, logOf } from "./link.ts";
import { seedIn } from "./numbering.ts";
import { explain, isDoubt, isUnreadable, Refusal } from "./problems.ts";

export function isLink(text: string): boolean {
  return /^(?:https?:\/\/\S*|#v=\S*)$/.test(text.trim());
}

/** The deal or the log that a text stands for. */
export function dealIn(text: string): string {
  const trimmed = text.trim();
  // Every picture and archive has bytes of zero, and no text has.
  if (text.includes("\0")) {
    throw new Refusal("that file is not text. If it is a picture, its name must end as one does, such as in .png");
  }
  if (/^#\d{1,19}$/.test(trimmed)) {
    throw new Refusal("that number does not say whose it is. Type it under “New game”, and choose its program there");
  }
  if (!isLink(text)) return seedIn(trimmed) ?? text;
  const log = logOf(trimmed.replace(/^[^#]*/, ""));
  if (!log) throw new Refusal(`that link could not be opened: ${CUT_SHORT}`);
  return log;
}

/** The most of a line that is quoted. */
const QUOTED = 40;

/** Whether a text holds a deal, with any moves after it, legal or not. */
async function isGame(deal: string): Promise<boolean> {
  try {
    await (await referee()).position({ deal });
    return true;
  } catch (failure) {
    return isDoubt(failure) || (failure instanceof KlondikeError && failure.code === "illegal-move");
  }
}

/** What is wrong with the number of piles in a line, if anything. The stock may be left out, if any card is left for it. */
function pilesFault(line: string): string | undefined {
  const piles = line.split("|").length;
  const isShort = (line.match(CARDS)?.length ?? 0) < PACK.length;
  if (piles === 1 || [8, 10].includes(piles) || (isShort && [7, 9].includes(piles))) return undefined;
  return `Its cards are in ${piles} piles, with “|” between them. A new deal has 8: the columns and the stock. A game under way has 10: the columns, waste, stock and foundations.`;
}

/**
 * Why the engine refused a text, and where. All unreadable texts have one code, and the engine's words for the commonest teach
 * its notation. So those are told by the line that it points at.
 */
export async function faultIn(deal: string, error: KlondikeError): Promise<string> {
  const lines = deal.trimEnd().split(/\r\n?|\n/);
  const number = error.line ?? (lines.length === 1 ? 1 : 0);
  const line = lines[number - 1]?.trim() ?? "";
  const place = number > 0 && lines.length > 1 ? ` Look at its line ${number}.` : "";
  if (!line || !isUnreadable(error)) return explain(error) + place;
  if (!(await isGame(lines.slice(0, number - 1).join("\n")))) return (pilesFault(line) ?? explain(error)) + place;
  const quoted = line.length > QUOTED ? `${line.slice(0, QUOTED)}…` : line;
  return `Its line ${number} cannot be read as a ${/^[a-z-]+:/i.test(line) ? "rule" : "move"}: “${quoted}”.`;
}
