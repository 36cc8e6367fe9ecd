// What the browser keeps between visits. Each game has a key of its own, so that no tab writes over another's. A key holds the
// version of its format, and a key of any other version is left alone.
import { type Signal, signal } from "@preact/signals";
import { type Game, newId } from "./game.ts";

const PREFIX = "klondike.1.";
const GAME = `${PREFIX}game.`;
const CURRENT = `${PREFIX}current`;

export interface StoredGame extends Game {
  /** When it last changed, in milliseconds since 1970. */
  changed: number;
}

/** Whether the last game could not be stored, since storage is full or forbidden. */
export const isUnsaved = signal(false);

/** What this tab last read or wrote of each game, to tell whether another tab has played on since. */
const lastSeen = new Map<string, number>();

/** Even to name `localStorage` throws where it is forbidden. */
function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function read(key: string): StoredGame | undefined {
  const game = attempt(() => JSON.parse(localStorage.getItem(key) ?? ""));
  const isGame = typeof game?.start === "string" && typeof game.title === "string" && Array.isArray(game.moves);
  return isGame ? game : undefined;
}

/** Every stored game, the latest first. */
export function storedGames(): StoredGame[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(GAME))
    .flatMap((key) => read(key) ?? [])
    .sort((one, other) => other.changed - one.changed);
}

/** The game that this tab had before a reload, or else the latest. */
export function lastGame(): StoredGame | undefined {
  return read(GAME + attempt(() => sessionStorage.getItem(CURRENT))) ?? storedGames()[0];
}

/** Notes that this tab goes on from a stored game. */
export function takeUp(game: StoredGame): Game {
  lastSeen.set(game.id, game.changed);
  return game;
}

function isChangedElsewhere(id: string): boolean {
  const stored = read(GAME + id);
  return stored !== undefined && stored.changed !== lastSeen.get(id);
}

function write(game: Game, changed: number): void {
  const written = attempt(() => {
    localStorage.setItem(GAME + game.id, JSON.stringify({ ...game, changed }));
    lastSeen.set(game.id, changed);
    sessionStorage.setItem(CURRENT, game.id);
    return true;
  });
  isUnsaved.value = !written;
}

/** Stores a game, and returns it. If another tab has changed it meanwhile, it becomes a game of its own, and both are kept. */
export function store(game: Game): Game {
  const kept = isChangedElsewhere(game.id) ? { ...game, id: newId() } : game;
  const stored = read(GAME + kept.id);
  const isSame = stored?.start === kept.start && stored.at === kept.at && `${stored.moves}` === `${kept.moves}`;
  write(kept, isSame ? stored.changed : Math.max(Date.now(), (stored?.changed ?? 0) + 1));
  return kept;
}

/** Stores the time on a game's clock, which is not worth a copy of the game. */
export function storeClock(game: Game): void {
  const changed = lastSeen.get(game.id);
  if (changed && !isChangedElsewhere(game.id)) write(game, changed);
}

export function forget(id: string): void {
  attempt(() => localStorage.removeItem(GAME + id));
}

/** Forgets a game that this tab is leaving, unless another tab has changed it. */
export function discard(id: string): void {
  if (!isChangedElsewhere(id)) forget(id);
}

/** A value that outlasts the visit. */
export function remembered<Value>(name: string, initial: Value): Signal<Value> {
  const value = signal<Value>(attempt(() => JSON.parse(localStorage.getItem(PREFIX + name) ?? "")) ?? initial);
  value.subscribe((changed) => attempt(() => localStorage.setItem(PREFIX + name, JSON.stringify(changed))));
  return value;
}
