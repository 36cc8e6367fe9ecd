// What the browser keeps between visits. Each game has a key of its own, so that no tab writes over another's. A key holds the
// version of its format, and a key of any other version is left alone.
import { type Signal, signal } from "@preact/signals";
import { type Branch, type Game, newId, withAllLearnt } from "./game.ts";

const PREFIX = "klondike.1.";
const GAME = `${PREFIX}game.`;
const CURRENT = `${PREFIX}current`;

export interface StoredGame extends Game {
  /** When it last changed, in milliseconds since 1970. */
  changed: number;
}

/** The games that could not be stored, since storage is full or forbidden. They last until the page is left. */
const unsaved = new Map<string, StoredGame>();

/** Whether there are any such games. */
export const isUnsaved = signal(false);

/** The games that the player has deleted. They can be restored until the page is left. */
export const deleted = signal<StoredGame[]>([]);

/** What this tab last read or wrote of each game, to tell whether another tab has played on since. */
const lastSeen = new Map<string, number>();

/** Even to name `localStorage` throws where it is forbidden. */
export function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function isBranch(json: unknown): boolean {
  const { at, moves } = (json ?? {}) as Branch;
  return Number.isSafeInteger(at) && Array.isArray(moves) && moves.every((move) => typeof move === "string");
}

/** What a game holds besides its own line. It can be played without any of that. */
function asidesOf({ branches, retryOf, isTakenOver, hasUndo }: Game): Partial<Game> {
  return {
    ...(isTakenOver === true && { isTakenOver }),
    ...(typeof hasUndo === "boolean" && { hasUndo }),
    ...(Array.isArray(branches) && { branches: branches.filter(isBranch) }),
    ...(typeof retryOf?.id === "string" && Number.isSafeInteger(retryOf.point) && { retryOf }),
  };
}

/** The game that some parsed JSON describes, if it is a whole one. */
export function asGame(json: unknown): StoredGame | undefined {
  const { id, title, start, moves, at, seconds, isCopied, changed } = (json ?? {}) as StoredGame;
  const isWhole =
    Array.isArray(moves) &&
    [id, title, start, ...moves].every((text) => typeof text === "string") &&
    [at, seconds, changed].every((count) => Number.isSafeInteger(count) && count >= 0) &&
    at <= moves.length;
  if (!isWhole) return undefined;
  // A copied game that does not say what was learnt had every card named by its player.
  const stated = isCopied && !/^learnt:/m.test(start) ? withAllLearnt(start) : start;
  return {
    id,
    title,
    start: stated,
    moves,
    at,
    seconds,
    isCopied: isCopied === true,
    changed,
    ...asidesOf(json as Game),
  };
}

function read(id: string): StoredGame | undefined {
  return asGame(attempt(() => JSON.parse(localStorage.getItem(GAME + id) ?? "")));
}

export function storedGame(id: string): StoredGame | undefined {
  return unsaved.get(id) ?? read(id);
}

export function latestFirst(games: StoredGame[]): StoredGame[] {
  return [...games].sort((one, other) => other.changed - one.changed || one.id.localeCompare(other.id));
}

export function storedGames(): StoredGame[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const ids = keys.filter((key) => key.startsWith(GAME)).map((key) => key.slice(GAME.length));
  return latestFirst([...new Set([...ids, ...unsaved.keys()])].flatMap((id) => storedGame(id) ?? []));
}

/** Gives a stored game, and notes that this tab goes on from it. */
export function takeUp(id: string): Game | undefined {
  const game = storedGame(id);
  if (game && !unsaved.has(id)) lastSeen.set(id, game.changed);
  return game;
}

/** Takes up the game that this tab had before a reload, or else the last that any tab had, or else the latest. */
export function lastGame(): Game | undefined {
  const ids = [attempt(() => sessionStorage.getItem(CURRENT)), attempt(() => localStorage.getItem(CURRENT))];
  const id = ids.find((id) => id && storedGame(id)) ?? storedGames()[0]?.id;
  return id === undefined ? undefined : takeUp(id);
}

function isChangedElsewhere(id: string): boolean {
  const stored = read(id);
  return stored !== undefined && stored.changed !== lastSeen.get(id);
}

function write(game: StoredGame): void {
  unsaved.set(game.id, game);
  attempt(() => {
    localStorage.setItem(GAME + game.id, JSON.stringify(game));
    lastSeen.set(game.id, game.changed);
    unsaved.delete(game.id);
  });
  isUnsaved.value = unsaved.size > 0;
}

function writeCurrent(game: StoredGame): void {
  write(game);
  attempt(() => sessionStorage.setItem(CURRENT, game.id));
  attempt(() => localStorage.setItem(CURRENT, game.id));
}

/** Stores the game on the board, and returns it. If another tab has changed it meanwhile, it becomes a game of its own. */
export function store(game: Game): Game {
  unsaved.delete(game.id);
  const kept = isChangedElsewhere(game.id) ? { ...game, id: newId() } : game;
  const stored = read(kept.id);
  const isSame = stored?.start === kept.start && stored.at === kept.at && `${stored.moves}` === `${kept.moves}`;
  writeCurrent({ ...kept, changed: isSame ? stored.changed : Math.max(Date.now(), (stored?.changed ?? 0) + 1) });
  return kept;
}

/** Stores the time on a game's clock, which is not worth a copy of the game. */
export function storeClock(game: Game): void {
  const stored = storedGame(game.id);
  if (stored && !isChangedElsewhere(game.id)) writeCurrent({ ...stored, seconds: game.seconds });
}

/** Stores a game that is not on the board, and writes over none. */
export function add(game: StoredGame): void {
  write(storedGame(game.id) ? { ...game, id: newId() } : game);
}

function forget(id: string): void {
  unsaved.delete(id);
  attempt(() => localStorage.removeItem(GAME + id));
  isUnsaved.value = unsaved.size > 0;
}

/** Forgets a game that this tab is leaving, unless another tab has changed it. */
export function discard(id: string): void {
  if (!isChangedElsewhere(id)) forget(id);
}

/** Deletes a game, and gives its room to those that had none. */
export function remove(id: string): void {
  const game = storedGame(id);
  forget(id);
  for (const waiting of [...unsaved.values()]) if (!isChangedElsewhere(waiting.id)) write(waiting);
  deleted.value = [...deleted.value, ...(game ? [game] : [])];
}

export function restore(game: StoredGame): void {
  add(game);
  deleted.value = deleted.value.filter((other) => other !== game);
}

/** A value that outlasts the visit. */
export function remembered<Value>(name: string, initial: Value): Signal<Value> {
  const value = signal<Value>(attempt(() => JSON.parse(localStorage.getItem(PREFIX + name) ?? "")) ?? initial);
  value.subscribe((changed) => attempt(() => localStorage.setItem(PREFIX + name, JSON.stringify(changed))));
  return value;
}
