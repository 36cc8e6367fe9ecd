import { batch, signal, untracked } from "@preact/signals";
import type { CallOptions, Card, GameRequest, HintReply, Klondike, Move, ReviewReply, Verdict } from "klondike";
import { saveFile } from "./download.ts";
import { thinker } from "./engines.ts";
import type { Game } from "./game.ts";
import { explain, sentence } from "./problems.ts";
import type { Session, Shown } from "./session.ts";
import { remembered, storedGame } from "./storage.ts";

/** What the player last asked for. */
export type Answer =
  | { kind: "hint"; line: Move[]; words: string }
  | { kind: "verdict"; verdict: Verdict; reason?: string }
  | { kind: "solution"; from: number; moves: Move[] }
  | { kind: "loss"; reason: string; stuck: Card[] }
  | Reviewed;

export interface Reviewed {
  kind: "review";
  moves: Move[];
  reply: ReviewReply;
}

/** A review that the player left, to play on in a copy of its game. */
interface Retry {
  review: Reviewed;
  point: number;
  /** The game that was reviewed, and its deal at that time. */
  of: Pick<Game, "id" | "start">;
  /** The id of the copy. */
  copy: string;
}

/** A search that the player is waiting for. */
export interface Work {
  label: string;
  share?: number;
  cancel(): void;
}

/** To stop a search is to restart its worker, so one that is no longer wanted gets this long to end by itself. */
const GRACE_MILLIS = 500;

/** The player may well move again at once, so work that nobody asked for waits this long. */
const QUIET_MILLIS = 350;

/** What the engine thinks of the position on the board. All of it is dropped when that changes. */
export class Opinion {
  readonly answer = signal<Answer | undefined>(undefined);
  readonly work = signal<Work | undefined>(undefined);
  readonly showsChance = remembered("chance", false);
  /** The hint for this position, kept for its chance. */
  readonly chance = signal<HintReply | undefined>(undefined);
  /** Why the game is lost, if the cards that the player has seen are enough to tell. */
  readonly lost = signal<string | undefined>(undefined);

  readonly #session: Session;
  readonly #retry = signal<Retry | undefined>(undefined);
  /** Aborted when the position changes. */
  #position = new AbortController();

  constructor(session: Session) {
    this.#session = session;
    session.shown.subscribe((shown) => untracked(() => this.#follow(shown)));
    this.showsChance.subscribe(() => this.#watch(this.#position.signal));
  }

  #follow({ position, preview, moved }: Shown): void {
    this.#position.abort();
    this.#position = new AbortController();
    const answer = this.answer.value;
    // A hint of several moves goes on while the player follows it.
    const line = answer?.kind === "hint" && answer.line[0] === moved ? answer.line.slice(1) : [];
    const next = position.movesInWords[position.legal.indexOf(line[0] ?? "")];
    batch(() => {
      if (!preview) this.answer.value = next ? { kind: "hint", line, words: sentence(`next, ${next}`) } : undefined;
      this.work.value = this.chance.value = this.lost.value = undefined;
    });
    const { signal } = this.#position;
    setTimeout(() => this.#watch(signal), QUIET_MILLIS);
  }

  #request(): GameRequest {
    return { deal: this.#session.game.start, played: this.#session.position.played };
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
    const onProgress = (share: number) => {
      if (!wanted.aborted) this.work.value = { label, share, cancel };
    };
    this.work.value = { label, cancel };
    this.#session.say();
    const reply = await this.#search(wanted, (engine, signal) => ask(engine, { signal, onProgress }));
    if (!wanted.aborted) this.work.value = undefined;
    return reply;
  }

  /** Looks for a certain loss, from the cards that have been seen alone, and keeps the chance up to date if it is shown. */
  async #watch(wanted: AbortSignal): Promise<void> {
    const { position, preview } = this.#session.shown.peek();
    if (wanted.aborted || preview || position.result === "won") return;
    const seen = {
      deal: position.board,
      draw: position.draw,
      passes: position.passes,
      "no-back": position.back === false,
    };
    const check = await this.#search(wanted, (engine, signal) =>
      engine.check({ ...seen, "max-nodes": 3000 }, { signal }),
    );
    if (check?.verdict === "unwinnable") this.lost.value = check.reason ?? "";
    if (check && this.showsChance.value) await this.#search(wanted, (engine, signal) => this.#hint(engine, { signal }));
  }

  async #hint(engine: Klondike, options: CallOptions): Promise<HintReply> {
    const { signal } = this.#position;
    const hint = this.chance.value ?? (await engine.hint({ ...this.#request(), "unseen-stock": true }, options));
    if (!signal.aborted) {
      this.chance.value = hint;
      if (hint.chance === 0) this.lost.value ??= "";
    }
    return hint;
  }

  async hint(): Promise<void> {
    const hint = await this.#work("Thinking…", (engine, options) => this.#hint(engine, options));
    if (!hint) return;
    const words = hint.lineInWords ? sentence(hint.lineInWords) : hint.words;
    this.answer.value =
      hint.line.length === 0 && hint.chance === 0 ? undefined : { kind: "hint", line: hint.line, words };
  }

  /** Whether the game can still be won, by every card that its deal names. It says no more than that. */
  async check(): Promise<void> {
    const reply = await this.#work("Looking for a win…", (engine, options) => engine.check(this.#request(), options));
    if (reply) this.answer.value = { kind: "verdict", verdict: reply.verdict, reason: reply.reason };
  }

  /** A solution to step through, or why there is none. With unknown cards there can only be a verdict. */
  async solve(): Promise<void> {
    if (this.#session.game.start.includes("??")) return this.check();
    const reply = await this.#work("Solving…", (engine, options) => engine.solve(this.#request(), options));
    const { played } = this.#session.position;
    if (reply?.verdict === "winnable") {
      this.answer.value = { kind: "solution", from: played.length, moves: [...played, ...reply.solution] };
      await this.#session.preview(played);
    } else if (reply?.verdict === "unwinnable") {
      this.answer.value = { kind: "loss", reason: reply.reason ?? "", stuck: reply.blamed ?? [] };
    } else if (reply) {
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

  /** Undoes a lost game as far as the last position that is not known to be lost. */
  async goBack(): Promise<void> {
    const reply = await this.#work("Looking back…", (engine, options) =>
      engine.analyse({ ...this.#request(), "max-nodes": "1m" }, options),
    );
    if (!reply) return;
    const { at } = this.#session.game;
    const kept = (reply.firstLost ?? at) - 1;
    if (kept < 0) this.#session.say("This deal was lost from the start. No move of yours is to blame.");
    else if (await this.#session.step(kept - at)) await this.check();
  }

  async review(): Promise<void> {
    const reply = await this.#work("Reviewing your moves…", (engine, options) =>
      engine.review({ ...this.#request(), "max-nodes": "1m" }, options),
    );
    if (!reply) return;
    const { played } = this.#session.position;
    this.answer.value = { kind: "review", moves: played, reply };
    await this.#session.preview(played);
  }

  /** Plays on from a point of a review, with the better move as the hint. The game as it was played is kept. */
  async playOn(review: Reviewed): Promise<void> {
    const { id, start } = this.#session.game;
    const point = this.#session.onView.played.length;
    const mistake = review.reply.review.mistakes.find(({ move }) => move === point + 1);
    if (!(await this.#session.playOn())) return;
    this.#retry.value = { review, point, of: { id, start }, copy: this.#session.game.id };
    if (mistake)
      this.answer.value = { kind: "hint", line: mistake.better, words: sentence(`better: ${mistake.betterInWords}`) };
  }

  canReturn(): boolean {
    const retry = this.#retry.value;
    return retry?.copy === this.#session.game.id && storedGame(retry.of.id) !== undefined;
  }

  /** A game that has changed since its review is reviewed afresh. */
  async returnToReview(): Promise<void> {
    const retry = this.#retry.value;
    if (!retry || !(await this.#session.reopen(retry.of.id))) return;
    const { game, position } = this.#session;
    if (game.start === retry.of.start && `${position.played}` === `${retry.review.moves}`) {
      this.answer.value = retry.review;
      await this.#session.preview(position.played.slice(0, retry.point));
    } else if (game.at > 0) {
      await this.review();
    }
  }
}
