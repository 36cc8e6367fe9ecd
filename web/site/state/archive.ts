// All the games in one file. This is a stored format: { "format": "klondike-games", "version": 1, "games": [...] }.
import type { Move } from "klondike";
import { saveFile } from "./download.ts";
import { beginsWith, type Game, linesOf } from "./game.ts";
import { askToKeep } from "./lasting.ts";
import { Refusal } from "./problems.ts";
import { add, asGame, storedGames } from "./storage.ts";

const FORMAT = "klondike-games";

export function archiveText(): string {
  return JSON.stringify({ format: FORMAT, version: 1, games: storedGames() });
}

export function saveArchive(): void {
  saveFile(`${FORMAT}.json`, archiveText());
}

export function isArchive(text: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text);
}

/** How many games of a file were added, were here already, and could not be read. */
export interface Tally {
  added: number;
  known: number;
  damaged: number;
}

function gamesOf(text: string): unknown[] {
  let archive: { version?: unknown; games?: unknown };
  try {
    archive = JSON.parse(text);
  } catch {
    throw new Refusal("that file of games has been damaged or cut short");
  }
  if (archive.version !== 1 || !Array.isArray(archive.games)) {
    throw new Refusal("that file of games was made by a newer version of this page");
  }
  return archive.games;
}

/** A game that was played on since it was saved still holds the saved one. */
function holds(game: Game, saved: Game): boolean {
  const isHeld = (line: Move[]) => linesOf(game).some((other) => beginsWith(other, line));
  const isSameLine = game.start === saved.start && linesOf(saved).every(isHeld);
  return isSameLine && (game.id === saved.id || (game.title === saved.title && game.seconds === saved.seconds));
}

/** Adds the games that are not here yet. It changes none that are. */
export function readArchive(text: string): Tally {
  const listed = gamesOf(text);
  const games = listed.flatMap((json) => asGame(json) ?? []);
  const here = storedGames();
  const missing = games.filter((saved) => !here.some((game) => holds(game, saved)));
  for (const game of missing) add(game);
  askToKeep();
  return { added: missing.length, known: games.length - missing.length, damaged: listed.length - games.length };
}
