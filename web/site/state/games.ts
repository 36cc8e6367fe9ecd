// The ways that a game begins. Each throws if it cannot, before anything on the board has changed.
import { signal } from "@preact/signals";
import type { CallOptions, PositionRequest } from "klondike";
import { referee, thinker } from "./engines.ts";
import { type Game, gameOf, type Rules } from "./game.ts";
import { logOf } from "./link.ts";
import { explain, inWords, isDoubt, Refusal } from "./problems.ts";
import { positionOf, Session } from "./session.ts";
import { lastGame, remembered } from "./storage.ts";

/** The rules of the next game. */
export const rules = remembered<Rules>("rules", {
  draw: 3,
  passes: "unlimited",
  "no-back": false,
  scoring: "standard",
});

export type Level = "easy" | "medium" | "hard";
type Ratings = `${number}..${number}`;

/** Each level has about a third of the winnable deals. */
const AT_DRAW_ONE: Record<Level, Ratings> = { easy: "0..0", medium: "1..19", hard: "20..100" };
const AT_OTHER_DRAWS: Record<Level, Ratings> = { easy: "0..39", medium: "40..84", hard: "85..100" };

/** A game, and what had to be assumed to read it. */
export interface Found {
  game: Game;
  notice: string;
}

export async function gameFrom(request: PositionRequest, title?: string): Promise<Found> {
  const position = await (await referee()).position(request);
  return { game: gameOf(position, title), notice: (position.noticeDetails ?? []).map(inWords).join(" ") };
}

async function firstWinnable(from: number, difficulty: Ratings, title: string, options: CallOptions): Promise<Found> {
  const { scoring: _scoring, ...play } = rules.value;
  // A limit on nodes, unlike one on time, lets every device pick the same deal.
  const { deals } = await (await thinker()).deal(
    { deal: from, ...play, winnable: 1, difficulty, "max-nodes": "1m" },
    options,
  );
  if (!deals?.[0]) throw new Refusal("no such deal was found under these rules; try another level");
  return gameFrom({ deal: deals[0].deal, ...rules.value }, title);
}

/** Each day has its own thousand seeds, and its deal is the first of them that can be won. */
export function todaysDeal(options: CallOptions = {}): Promise<Found> {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
  const date = now.toLocaleDateString("en", { month: "short", day: "numeric" });
  return firstWinnable(day * 1000, "0..100", `Deal of ${date}`, options);
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 1e9);
}

export function winnableDeal(level: Level, options: CallOptions): Promise<Found> {
  const ratings = rules.value.draw === 1 ? AT_DRAW_ONE : AT_OTHER_DRAWS;
  return firstWinnable(randomSeed(), ratings[level], `${level.charAt(0).toUpperCase()}${level.slice(1)} deal`, options);
}

export async function openIn(session: Session, { game, notice }: Found): Promise<void> {
  if (await session.open(game)) session.say(notice);
}

/** A file that was dropped on the page, or the game of a link that needs a question first. The Open sheet takes it over. */
export const offered = signal<string | File | undefined>(undefined);

/** Opens the game of the page's address, and takes it out of the address, so that a reload keeps the later moves. */
async function followLink(session: Session): Promise<void> {
  if (!location.hash) return;
  const log = logOf(location.hash);
  history.replaceState(null, "", location.pathname + location.search);
  try {
    if (!log) throw new Refusal("it may have been cut short, or made by a newer version of this page");
    await openIn(session, await gameFrom({ deal: log }));
  } catch (failure) {
    if (isDoubt(failure)) {
      offered.value = log;
      return;
    }
    session.say(`That link could not be opened. ${explain(failure)}`);
  }
}

async function sessionOf(game: Game): Promise<Session> {
  return new Session(game, await positionOf(game.start, game.moves.slice(0, game.at)));
}

/** Goes on with the last game, or starts today's. A link then takes its place. */
export async function startSession(): Promise<Session> {
  const last = lastGame();
  const resumed = last && (await sessionOf(last).catch(() => undefined));
  const session = resumed ?? (await sessionOf((await todaysDeal().catch(() => gameFrom({ deal: randomSeed() }))).game));
  if (last && !resumed) session.say("Your last game could not be read, so this is a new one.");
  await followLink(session);
  addEventListener("hashchange", () => followLink(session));
  return session;
}
