import { batch, signal, untracked } from "@preact/signals";
import type { CallOptions, Card, GameRequest, HintReply, Klondike, Move, PositionReply, Verdict } from "klondike";
import { isMissed } from "./challenge.ts";
import { Coach } from "./coach.ts";
import { saveFile } from "./download.ts";
import { thinker } from "./engines.ts";
import { Hints } from "./hints.ts";
import { explain, sentence } from "./problems.ts";
import { keptReview, makeReview } from "./reviews.ts";
import type { Session, Shown } from "./session.ts";
import { remembered } from "./storage.ts";
import { betterAt, type Reviewed } from "./tour.ts";

/** What the player last asked for. It is only words: what can be done is in offers.ts. */
export type Answer =
  | { kind: "hint"; line: Move[]; words: string; undo?: number }
  | { kind: "verdict"; verdict: Verdict; reason?: string; stuck?: Card[]; undone?: string }
  | { kind: "loss"; reason: string; stuck: Card[] }
  | { kind: "lost-deal"; reason: string }
  | { kind: "doubt"; unseen: number };

/** A search that the player is waiting for. */
export interface Work {
  label: string;
  share?: number;
  /** Those that a review has so far. */
  chances?: number[];
  cancel(): void;
}

/** To stop a search is to restart its worker, so one that is no longer wanted gets this long to end by itself. */
const GRACE_MILLIS = 500;

/** The player may well move again at once, so work that nobody asked for waits this long. */
const QUIET_MILLIS = 350;

/** An auto-finish is quicker than a hint, since nobody has to follow it. */
const FINISH_MILLIS = 70;

const THINKING = "Thinking…";

/** To prove that no line is short enough can take hours. */
const CHALLENGE_NODES = "5m";

const NO_ADVICE =
  "Advice on a goal has to look at every card, and some have not been named. Drop the goal to get hints for the whole game.";

function isAllSeen({ board }: PositionReply): boolean {
  return ![...board.columns.flatMap(({ down }) => down), ...board.stock, ...board.waste].includes(null);
}

/** What the engine thinks of the position on the board. All of it is dropped when that changes. */
export class Opinion {
  readonly answer = signal<Answer | undefined>(undefined);
  readonly work = signal<Work | undefined>(undefined);
  readonly showsChance = remembered("chance", false);
  /** The hint for this position, kept for its chance. */
  readonly chance = signal<HintReply | undefined>(undefined);
  /** Why the game is lost, if the cards that the player has seen are enough to tell. */
  readonly lost = signal<string | undefined>(undefined);
  /** No card is unseen, and the win is proved. */
  readonly isSure = signal(false);
  /** Whether the game can be won, by every card. It is known only once the player has asked. */
  readonly verdict = signal<Verdict | undefined>(undefined);
  /** The game of this page's, by its id, whose hints look at the hidden cards to keep a win. */
  readonly keepsWinOf = signal<string | undefined>(undefined);
  /** The start that the coach has proved lost, so that no undo can help. */
  readonly lostStart = signal<string | undefined>(undefined);

  readonly #session: Session;
  readonly #coach: Coach;
  readonly #hints = new Hints();
  /** The game, by its id, whose player wants to make sure of a likely loss. */
  #makesSureOf?: string;
  /** The position that all this is about. */
  #about?: PositionReply;
  /** Aborted when the board changes. */
  #position = new AbortController();

  constructor(session: Session) {
    this.#session = session;
    this.#coach = new Coach(session);
    session.shown.subscribe((shown) => untracked(() => this.#follow(shown)));
    this.showsChance.subscribe(() => this.#watch(this.#position.signal));
  }

  #follow({ position, moved }: Shown): void {
    this.#position.abort();
    this.#position = new AbortController();
    const answer = this.answer.value;
    // A hint of several moves goes on while the player follows it.
    const line = answer?.kind === "hint" && answer.line[0] === moved ? answer.line.slice(1) : [];
    const next = position.movesInWords[position.legal.indexOf(line[0] ?? "")];
    batch(() => {
      this.answer.value = next ? { kind: "hint", line, words: sentence(`next, ${next}`) } : undefined;
      this.work.value = undefined;
      if (position === this.#about) return;
      this.chance.value = this.lost.value = this.verdict.value = undefined;
      this.isSure.value = false;
    });
    this.#about = position;
    const { signal } = this.#position;
    setTimeout(() => this.#watch(signal), QUIET_MILLIS);
  }

  /** The move to point out on the board. */
  get advised(): Move | undefined {
    const { tour, onView } = this.#session;
    const point = onView.played.length;
    if (!tour) return this.hinted[0];
    return tour.kind === "solution" ? tour.moves[point] : betterAt(tour, point)?.line[0];
  }

  /** The moves of the hint that is shown, if one is. */
  get hinted(): Move[] {
    return this.answer.value?.kind === "hint" ? this.answer.value.line : [];
  }

  /** The reason for a loss that is shown, with the cards that it blames. */
  get loss(): { reason: string; stuck: Card[] } | undefined {
    const answer = this.answer.value;
    if (answer?.kind === "lost-deal") return { reason: answer.reason, stuck: [] };
    if (answer?.kind === "verdict") return answer.stuck && { reason: answer.reason ?? "", stuck: answer.stuck };
    return answer?.kind === "loss" ? answer : undefined;
  }

  /** How many moves the hint that is shown takes back. */
  get hintedUndo(): number {
    return (this.answer.value?.kind === "hint" && this.answer.value.undo) || 0;
  }

  /** Whether hints may ask for an undo. */
  get isCoached(): boolean {
    const { game } = this.#session;
    return game.hasUndo === true || this.keepsWinOf.value === game.id;
  }

  #request(): GameRequest {
    const { game, position, challenge } = this.#session;
    return { deal: game.start, played: position.played, ...(challenge && { "max-nodes": CHALLENGE_NODES }) };
  }

  /** Whether the engine can be asked about this game. If not, the player is told why. */
  #canAdvise(): boolean {
    const isBlind = !!this.#session.challenge && this.#session.game.start.includes("??");
    if (isBlind) this.#session.say(NO_ADVICE);
    return !isBlind;
  }

  /** Runs a search. It gives nothing if the answer is no longer wanted. */
  async #search<Reply>(
    wanted: AbortSignal,
    ask: (engine: Klondike, signal: AbortSignal) => Promise<Reply>,
  ): Promise<Reply | undefined> {
    const stop = new AbortController();
    wanted.addEventListener("abort", () => setTimeout(() => stop.abort(), GRACE_MILLIS));
    try {
      const engine = await thinker();
      const reply = wanted.aborted ? undefined : await ask(engine, stop.signal);
      return wanted.aborted ? undefined : reply;
    } catch (failure) {
      if (!wanted.aborted) this.#session.say(explain(failure));
      return undefined;
    }
  }

  /** The same for a search that the player asked for, and may cancel. */
  async #work<Reply>(
    label: string,
    ask: (engine: Klondike, options: CallOptions) => Promise<Reply>,
  ): Promise<Reply | undefined> {
    await this.#session.rest();
    this.work.value?.cancel();
    const cancelled = new AbortController();
    const wanted = AbortSignal.any([cancelled.signal, this.#position.signal]);
    const cancel = () => {
      cancelled.abort();
      this.work.value = undefined;
    };
    const onProgress = (share: number, chances: number[]) => {
      if (!wanted.aborted) this.work.value = { label, share, chances, cancel };
    };
    this.work.value = { label, cancel };
    this.#session.say();
    const reply = await this.#search(wanted, (engine, signal) => ask(engine, { signal, onProgress }));
    if (!wanted.aborted) this.work.value = undefined;
    return reply;
  }

  /** Looks for a certain end, from the cards that have been seen alone, and keeps the chance up to date if it is shown. */
  async #watch(wanted: AbortSignal): Promise<void> {
    const { position, preview } = this.#session.shown.peek();
    if (wanted.aborted || preview || position.result === "won") return;
    // A lost game may still meet a goal, and only the hidden cards could tell.
    if (this.#session.challenge) return;
    const seen = {
      deal: position.board,
      draw: position.draw,
      passes: position.passes,
      "no-back": position.back === false,
    };
    const isOpen = isAllSeen(position);
    const check = await this.#search(wanted, (engine, signal) =>
      engine.check({ ...seen, "max-nodes": isOpen ? "100k" : 3000 }, { signal }),
    );
    if (!check) return;
    if (check.verdict === "unwinnable") this.lost.value = check.reason ?? "";
    this.isSure.value = isOpen && check.verdict === "winnable";
    // In a lost game, the hint tells whether there is anything left to play for.
    if (this.showsChance.peek() || check.verdict === "unwinnable") {
      await this.#search(wanted, (engine, signal) => this.#hint(engine, { signal }));
    }
  }

  async #hint(engine: Klondike, options: CallOptions): Promise<HintReply> {
    const { signal } = this.#position;
    const hint = this.chance.value ?? (await this.#hints.get(engine, this.#request(), options));
    if (!signal.aborted) {
      this.chance.value = hint;
      if (hint.chance === 0) this.lost.value ??= "";
      this.#session.isOver.value = hint.chance === 0 && hint.line.length === 0;
    }
    return hint;
  }

  /** A challenge has no hint but one that looks at every card, and so it says that. */
  async #peek(): Promise<void> {
    if (!this.#canAdvise()) return;
    const hint = await this.#work(THINKING, (engine, options) =>
      engine.hint({ ...this.#request(), peek: true }, options),
    );
    if (!hint) return;
    const { line, lineInWords, verdict = "unknown" } = hint;
    this.verdict.value = verdict;
    this.answer.value =
      verdict === "winnable"
        ? { kind: "hint", line, words: sentence(`Looking at the hidden cards too: ${lineInWords}`) }
        : { kind: "verdict", verdict };
  }

  async #hintWithUndo(): Promise<void> {
    const answer = await this.#work(THINKING, (engine, options) =>
      this.#coach.advise(engine, options, this.#makesSureOf === this.#session.game.id),
    );
    if (answer?.kind === "lost-deal") this.lostStart.value = this.#session.game.start;
    if (answer) this.answer.value = answer;
  }

  /** Goes on with a deal that is probably lost, until that is proved or it is won after all. */
  makeSure(): Promise<void> {
    this.#makesSureOf = this.#session.game.id;
    return this.hint();
  }

  async hint(): Promise<void> {
    const { challenge, position } = this.#session;
    if (this.isCoached) return this.#hintWithUndo();
    if (challenge) return position.result === "won" || isMissed(position) ? undefined : this.#peek();
    const hint = await this.#work(THINKING, (engine, options) => this.#hint(engine, options));
    if (!hint) return;
    const words = hint.lineInWords ? sentence(hint.lineInWords) : hint.words;
    this.answer.value =
      hint.line.length === 0 && hint.chance === 0 ? undefined : { kind: "hint", line: hint.line, words };
    this.#hints.prepare(this.#request(), hint.line);
  }

  /** Gives a hint, or plays the one that is shown and gives the next. So following hints takes one press each. */
  async hintOrPlay(): Promise<void> {
    if (this.work.value?.label === THINKING) return;
    const undo = this.hintedUndo;
    if (undo > 0) this.answer.value = undefined;
    const isDone = await (undo > 0 ? this.#session.step(-undo) : this.#session.playLine(this.hinted));
    if (isDone && this.#session.position.result !== "won") await this.hint();
  }

  /** Plays a sure win to its end. */
  async finish(): Promise<void> {
    const { finish } = this.#session.position;
    const solve = (engine: Klondike, options: CallOptions) =>
      engine.solve({ ...this.#request(), "max-nodes": "1m" }, options);
    const line = finish.length > 0 ? finish : (await this.#work("Finishing…", solve))?.solution;
    if (line?.length === 0) this.#session.say("No way to finish was found in the time allowed.");
    await this.#session.playLine(line ?? [], FINISH_MILLIS);
  }

  /** What a game that has just been opened is told. Who brings moves may want their review, and not yet a solution. */
  async assess(): Promise<void> {
    const { game, position } = this.#session;
    if (position.result === "won" || isMissed(position)) return;
    if (game.at === 0) return this.solve();
    await this.check();
    if (this.verdict.value === "unwinnable") await this.solve();
  }

  /** Whether the game can still be won, by every card that its deal names. It says no more than that. */
  async check(undone?: string): Promise<void> {
    if (!this.#canAdvise()) return;
    const reply = await this.#work("Looking for a win…", (engine, options) => engine.check(this.#request(), options));
    if (!reply) return;
    this.verdict.value = reply.verdict;
    this.answer.value = { kind: "verdict", verdict: reply.verdict, reason: reply.reason, stuck: reply.blamed, undone };
  }

  /** A solution to step through, or why there is none. With unknown cards there can only be a verdict. */
  async solve(): Promise<void> {
    if (this.#session.game.start.includes("??")) return this.check();
    const reply = await this.#work("Solving…", (engine, options) => engine.solve(this.#request(), options));
    if (!reply) return;
    const { played } = this.#session.position;
    this.verdict.value = reply.verdict;
    if (reply.verdict === "winnable") {
      const from = played.length;
      await this.#session.startTour({ kind: "solution", from, moves: [...played, ...reply.solution] }, from);
    } else if (reply.verdict === "unwinnable" && !this.#session.challenge) {
      this.answer.value = { kind: "loss", reason: reply.reason ?? "", stuck: reply.blamed ?? [] };
    } else {
      this.answer.value = { kind: "verdict", verdict: reply.verdict };
    }
  }

  async saveProof(): Promise<void> {
    const reply = await this.#work("Writing the proof…", (engine, options) =>
      engine.check({ ...this.#request(), proof: true }, options),
    );
    if (!reply) return;
    if (reply.proof) saveFile("klondike.proof", reply.proof);
    this.#session.say(
      reply.proof
        ? "This file is for a sceptic. With the Klondike program on a computer, “klondike verify” checks every step of it."
        : "The proof is too large to write here.",
    );
  }

  /** Undoes a lost game as far as the last position that is not known to be lost, and lets the hints keep its win. */
  async goBack(): Promise<void> {
    if (this.#session.game.isCopied) {
      // The moves must be undone in the real game too, and its unknown cards may call for several tries.
      if (await this.#session.setHasUndo(true)) await this.hint();
      return;
    }
    const reply = await this.#work("Looking back…", (engine, options) =>
      engine.analyse({ ...this.#request(), "max-nodes": "1m" }, options),
    );
    if (!reply) return;
    const { at } = this.#session.game;
    const kept = (reply.firstLost ?? at) - 1;
    if (kept < 0) return this.#session.say("This deal was lost from the start. No move of yours is to blame.");
    if (!(await this.#session.step(kept - at))) return;
    const { game, position } = this.#session;
    const words = position.movesInWords[position.legal.indexOf(game.moves[kept] ?? "")];
    this.keepsWinOf.value = game.id;
    await this.check(`The game was lost after move ${kept + 1}, which is now undone: ${words}.`);
  }

  /** Goes back to hints that use only the cards that have been seen. */
  stopPeeking(): void {
    this.keepsWinOf.value = this.answer.value = undefined;
  }

  /** Reviews the moves that stand, and shows a point of them. */
  async review(point?: number): Promise<void> {
    await this.#session.rest();
    const { position } = this.#session;
    const make = (engine: Klondike, options: CallOptions) =>
      makeReview(engine, position, options).then(() => keptReview(position));
    const review = keptReview(position) ?? (await this.#work("Reviewing your moves…", make));
    if (review) await this.#session.startTour(review, point ?? review.moves.length);
  }

  /** Plays on from a point of a review, with the better move as the hint. The game as it was played is kept. */
  async playOn(review: Reviewed): Promise<void> {
    if (!(await this.#session.playOn())) return;
    const better = betterAt(review, this.#session.game.at);
    if (better) this.answer.value = { kind: "hint", ...better };
  }

  /** A game that has changed since its review is reviewed afresh. */
  async returnToReview(): Promise<void> {
    const { retryOf } = this.#session.game;
    if (retryOf && (await this.#session.reopen(retryOf.id)) && this.#session.game.at > 0)
      await this.review(retryOf.point);
  }
}
