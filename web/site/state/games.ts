// The ways that a game begins. Each throws if it cannot, before anything on the board has changed.
import { signal } from "@preact/signals";
import type { CallOptions, PositionRequest } from "klondike";
import { type Challenge, withoutChallenge } from "./challenge.ts";
import { referee, thinker } from "./engines.ts";
import { beginsWith, type Game, gameOf, newId, type Rules, seedOf } from "./game.ts";
import { dealOfLevel, type Level } from "./levels.ts";
import { CUT_SHORT, logOf } from "./link.ts";
import { titleOf } from "./numbering.ts";
import { explain, inWords, isDoubt, isUnreadable, Refusal } from "./problems.ts";
import { positionOf, Session } from "./session.ts";
import { lastGame, remembered, storedGames } from "./storage.ts";

/** The rules of the next game. */
export const rules = remembered<Rules>("rules", {
  draw: 3,
  passes: "unlimited",
  "no-back": false,
  scoring: "standard",
});

/** A game, and what had to be assumed to read it. */
export interface Found {
  game: Game;
  notice: string;
}

export async function gameFrom(request: PositionRequest, title?: string): Promise<Found> {
  const position = await (await referee()).position(request);
  return { game: gameOf(position, title), notice: (position.noticeDetails ?? []).map(inWords).join(" ") };
}

/** The number of the day by the device's date, and its name. */
function today(): { day: number; date: string } {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
  return { day, date: now.toLocaleDateString("en", { month: "short", day: "numeric" }) };
}

/** Each day has its own thousand seeds, and its deal is the first of them that can be won. */
export async function todaysDeal(options: CallOptions = {}): Promise<Found> {
  const { day, date } = today();
  const { scoring, ...play } = rules.value;
  // A limit on nodes, unlike one on time, lets every device pick the same deal.
  const { deals } = await (await thinker()).deal(
    { deal: day * 1000, ...play, winnable: 1, "max-nodes": "1m" },
    options,
  );
  if (!deals?.[0]) throw new Refusal("today has no deal that can be won under these rules");
  return gameFrom({ deal: deals[0].deal, ...play, scoring }, `Deal of ${date}`);
}

/** The days take these in turn. The fewest moves for each are quick to prove. */
const DAILY_GOALS = ["aces", "6", "twos", "8", "10"];

/** How far the day's limit lies above the fewest moves. */
const SPARE_MOVES = 3;

/** A goal that falls in fewer moves is no challenge. */
const FEWEST_MOVES = 12;

/** The first deal in the second half of the day's seeds for which the fewest moves to the day's goal are proved. */
export async function todaysChallenge(options: CallOptions = {}): Promise<Found> {
  const { day, date } = today();
  const engine = await thinker();
  const challenge = { ...rules.value, goal: DAILY_GOALS[day % DAILY_GOALS.length] };
  for (let deal = day * 1000 + 500; deal < (day + 1) * 1000; deal++) {
    const { shortest, moves } = await engine.solve(
      { deal, ...challenge, shortest: true, "max-nodes": "100k" },
      options,
    );
    if (shortest && moves && moves >= FEWEST_MOVES)
      return gameFrom({ deal, ...challenge, "max-moves": moves + SPARE_MOVES }, `Challenge of ${date}`);
  }
  throw new Refusal("today has no challenge that can be met under these rules");
}

/** A start with another challenge, or with none. */
export async function startWith(start: string, challenge: Challenge = {}): Promise<string> {
  const deal = withoutChallenge(start);
  const isPlain = challenge.goal === undefined && challenge["max-moves"] === undefined;
  if (isPlain) return deal;
  const stated = (await (await referee()).position({ deal, ...challenge })).start;
  // Another program's number is in a comment, which the engine does not read back.
  return (/^#.*\n/.exec(deal)?.[0] ?? "") + stated.replace(/^#.*\n/, "");
}

/**
 * Gives the game on the board another challenge, or with an empty one none. A numbered deal goes on as a copy that came with its
 * moves, so that a challenge neither adds a result to the statistics nor takes one away.
 */
export async function setChallenge(session: Session, challenge: Challenge): Promise<boolean> {
  await session.rest();
  const { retryOf: _retryOf, ...game } = { ...session.game, seconds: session.seconds.value };
  const start = await startWith(game.start, challenge);
  const seed = seedOf(start);
  if (!seed) return session.open({ ...game, start });
  const twin = storedGames().find(
    (other) => other.start === start && other.at === game.at && `${other.moves}` === `${game.moves}`,
  );
  if (twin) return session.reopen(twin.id);
  const copy = { ...game, id: newId(), title: titleOf(seed), start };
  return session.open(game.moves.length > 0 ? { ...copy, isTakenOver: true } : copy);
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 1e9);
}

export async function winnableDeal(level: Level, options: CallOptions): Promise<Found> {
  const chosen = rules.value;
  const deal = await dealOfLevel(level, randomSeed(), chosen, options);
  return gameFrom({ deal, ...chosen }, `${level.charAt(0).toUpperCase()}${level.slice(1)} deal`);
}

export async function openIn(session: Session, { game, notice }: Found): Promise<void> {
  if (await session.open(game)) session.say(notice);
}

/** Goes back to the latest stored game that has this deal and began with these moves. Only if there is none is it a new game. */
export async function resumeIn(session: Session, found: Found): Promise<void> {
  const { start, moves } = found.game;
  const begun = storedGames().find(
    (game) => game.start === start && game.at >= moves.length && beginsWith(game.moves, moves),
  );
  if (!begun) return openIn(session, found);
  const isFurther = (await session.reopen(begun.id)) && begun.at > moves.length;
  if (isFurther)
    session.say("You have played this deal before, and this is where you left it. The menu can restart it.");
}

/** A file that was dropped on the page, or the game of a link that needs a question first. The Open sheet takes it over. */
export const offered = signal<string | File | undefined>(undefined);

/** Opens the game of the page's address, and takes it out of the address, so that a reload keeps the later moves. */
async function followLink(session: Session): Promise<void> {
  if (!location.hash) return;
  const log = logOf(location.hash);
  history.replaceState(null, "", location.pathname + location.search);
  try {
    if (!log) throw new Refusal(CUT_SHORT);
    await resumeIn(session, await gameFrom({ deal: log }));
  } catch (failure) {
    if (isDoubt(failure)) {
      offered.value = log;
      return;
    }
    session.say(`That link could not be opened. ${explain(isUnreadable(failure) ? new Refusal(CUT_SHORT) : failure)}`);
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
