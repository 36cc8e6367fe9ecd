import { batch, type Signal, signal } from "@preact/signals";
import { type Card, KlondikeError, type Move, type PositionReply, type Step } from "klondike";
import { CARDS, missingFrom } from "./cards.ts";
import { type Challenge, challengeOf, isMissed, withoutChallenge } from "./challenge.ts";
import { referee } from "./engines.ts";
import {
  beginsWith,
  type Game,
  linesOf,
  newId,
  onOtherLine,
  otherLine,
  withLines,
  withMove,
  withNames,
} from "./game.ts";
import { askToKeep } from "./lasting.ts";
import { explain, Refusal, sentence } from "./problems.ts";
import { discard, store, storeClock, storedGames, takeUp } from "./storage.ts";
import type { Tour } from "./tour.ts";

/** The game that is being played, and what the board shows. */
export interface Shown {
  game: Game;
  /** Where the game stands. */
  position: PositionReply;
  /** A review or a solution, and its point that is being looked at. Nothing is ever stored or shared from it. */
  preview?: { tour: Tour; position: PositionReply };
  /** The move that has just been played, if that is what changed. */
  moved?: Move;
}

/** Why something was refused, or other news. It goes with the next change. */
export interface Notice {
  words: string;
  /** Takes back the change that it tells of. */
  undo?(): void;
}

/** A move that waits until the player names the cards that it turns. */
export interface Question {
  step: Step;
  words: string;
  count: number;
  possible: Card[];
  answer(cards: Card[] | undefined): void;
}

/** The time between the moves of a line that plays itself, in which a card glides to its place. */
const STEP_MILLIS = globalThis.matchMedia?.("(prefers-reduced-motion)").matches ? 0 : 260;

export async function positionOf(start: string, played: Move[]): Promise<PositionReply> {
  return (await referee()).position({ deal: start, played, "unseen-stock": true });
}

/** The game on the board, and everything that changes it. The engine says what each move does. */
export class Session {
  readonly shown: Signal<Shown>;
  readonly seconds = signal(0);
  readonly question = signal<Question | undefined>(undefined);
  readonly notice = signal<Notice | undefined>(undefined);
  /** The game is lost, and no move is of any use. */
  readonly isOver = signal(false);
  /** The last move in words, for a screen reader. */
  readonly spoken = signal("");

  #queue: Promise<unknown> = Promise.resolve();
  /** Counts what the player has asked for, so that a line which plays itself can give way. */
  #wishes = 0;
  /** The last move that the player named cards for. */
  #naming?: { names: Card[]; before: Game; after: Game };

  constructor(game: Game, position: PositionReply) {
    this.shown = signal({ game: store(game), position });
    this.seconds.value = game.seconds;
  }

  get game(): Game {
    return this.shown.value.game;
  }

  get position(): PositionReply {
    return this.shown.value.position;
  }

  get challenge(): Challenge | undefined {
    return challengeOf(this.game.start);
  }

  /** The position on the board. */
  get onView(): PositionReply {
    return this.shown.value.preview?.position ?? this.position;
  }

  get tour(): Tour | undefined {
    return this.shown.value.preview?.tour;
  }

  get isPreview(): boolean {
    return this.shown.value.preview !== undefined;
  }

  /** Shows a notice. With no words, it takes the last one away. */
  say(words = "", undo?: () => void): void {
    this.notice.value = words ? { words, undo } : undefined;
  }

  /** A second has passed with the game in sight. The clock runs from the player's first move until the game ends. */
  tick(): void {
    const hasEnded = this.isOver.value || this.position.result === "won" || isMissed(this.position);
    const { game, moved } = this.shown.value;
    const isAsItCame = game.isTakenOver && game.at === game.moves.length && !moved && this.seconds.value === 0;
    if (game.at === 0 || isAsItCame || this.isPreview || hasEnded) return;
    storeClock({ ...game, seconds: ++this.seconds.value });
  }

  /** Makes a change once the earlier ones are done, so that quick taps keep their order. It says whether it worked. */
  #inTurn(change: () => Promise<boolean>): Promise<boolean> {
    this.#wishes++;
    const done = this.#queue.then(change).catch((failure: unknown) => {
      this.say(explain(failure));
      return false;
    });
    this.#queue = done;
    return done;
  }

  async #show(game: Game, moved?: Move): Promise<boolean> {
    const position = await positionOf(game.start, game.moves.slice(0, game.at));
    const left = this.game;
    // A numbered deal that was never played is not worth a place among the earlier games.
    if (game.id !== left.id && left.moves.length === 0 && !left.start.includes("|")) discard(left.id);
    batch(() => {
      if (game.id !== left.id) this.seconds.value = game.seconds;
      this.shown.value = { game: store({ ...game, seconds: this.seconds.value }), position, moved };
      this.isOver.value = false;
      this.say();
    });
    return true;
  }

  /** Puts a new game on the board. The one that was there stays among the stored games. */
  open(game: Game): Promise<boolean> {
    return this.#inTurn(() => this.#show(game));
  }

  setHasUndo(hasUndo: boolean): Promise<boolean> {
    return this.#inTurn(() => this.#show({ ...this.game, hasUndo }));
  }

  /** Goes back to a stored game, as it is now. It takes an id, since a copy from earlier would write over the later moves. */
  reopen(id: string): Promise<boolean> {
    return this.#inTurn(() => this.#reopen(id));
  }

  #reopen(id: string): Promise<boolean> {
    const game = id === this.game.id ? this.game : takeUp(id);
    if (!game) throw new Refusal("that game has been deleted");
    return this.#show(game);
  }

  /** Plays a move, or says why it is refused. It is dropped if the board has changed since it was chosen. */
  play(move: Move): Promise<boolean> {
    const chosenAt = this.position;
    return this.#inTurn(async () => this.position === chosenAt && this.#play(move));
  }

  /** Draws, or turns the waste over. If neither is legal, the engine says why. */
  turnStock(): Promise<boolean> {
    return this.#inTurn(() => this.#play(this.position.board.stock.length > 0 ? "draw" : "recycle"));
  }

  async #play(move: Move): Promise<boolean> {
    const { position } = this;
    if (this.isPreview) return false;
    const index = position.legal.indexOf(move);
    const step = position.steps[index];
    const words = position.movesInWords[index] ?? "";
    const places = position.turns[index] ?? [];
    const names = step && places.length > 0 ? await this.#askNames(step, words, places.length) : [];
    if (!names) return false;
    const { game } = this;
    await this.#show(withMove(withNames(game, places, names), move), move);
    if (names.length > 0) this.#naming = { names, before: game, after: this.game };
    askToKeep();
    const before = new Set(topCards(position));
    const uncovered = topCards(this.position).filter((card) => !before.has(card) && card !== step?.card);
    this.spoken.value = sentence(words) + uncovered.map((card) => ` ${card} is uncovered.`).join("");
    return true;
  }

  async #askNames(step: Step, words: string, count: number): Promise<Card[] | undefined> {
    const possible = missingFrom(this.position.named);
    if (possible.length === 1) return possible;
    const names = await new Promise<Card[] | undefined>((answer) => {
      this.question.value = { step, words, count, possible, answer };
    });
    this.question.value = undefined;
    return names;
  }

  /** Plays some moves one after another, until the player does something else. It says whether it got to the end. */
  async playLine(line: Move[], millis = STEP_MILLIS): Promise<boolean> {
    for (const [i, move] of line.entries()) {
      const wishes = this.#wishes + 1;
      if (!(await this.play(move))) return false;
      if (i + 1 < line.length) await new Promise((resolve) => setTimeout(resolve, millis));
      if (this.#wishes !== wishes) return false;
    }
    return true;
  }

  /** Ends a line that is playing itself, and waits until the board stands still. */
  async rest(): Promise<void> {
    await this.#inTurn(async () => true);
  }

  /** Undoes moves, or with a positive count redoes them. */
  step(count: number): Promise<boolean> {
    return this.#inTurn(async () => {
      const at = this.game.at + count;
      if (at < 0 || at > this.game.moves.length || this.isPreview) return false;
      const naming = this.#naming?.after === this.game && count === -1 ? this.#naming : undefined;
      await this.#show({ ...this.game, at });
      // A name outlasts an undo, since the card has been seen. But the undo may have been meant for the name.
      if (naming) this.say(`You named ${naming.names.join(" ")}. Was that a slip?`, () => this.open(naming.before));
      this.spoken.value = `${count < 0 ? "Back" : "On"} to move ${at}.`;
      return true;
    });
  }

  /** Redoes a move that was once played from here, and gave way to another. Redo then follows the rest of its line. */
  switchLine(): Promise<boolean> {
    return this.#inTurn(async () => {
      if (this.isPreview || !otherLine(this.game)) return false;
      await this.#show({ ...onOtherLine(this.game), at: this.game.at + 1 });
      this.spoken.value = `On to move ${this.game.at}, the other way.`;
      return true;
    });
  }

  /** Starts the deal again as a game of its own. The old moves can be redone. */
  restart(): Promise<boolean> {
    return this.open({ ...this.game, id: newId(), at: 0, seconds: 0 });
  }

  async #look(tour: Tour, point: number): Promise<boolean> {
    const { game, position } = this;
    const moves = tour.moves.slice(0, Math.max(tour.from, point));
    this.shown.value = { game, position, preview: { tour, position: await positionOf(game.start, moves) } };
    return true;
  }

  /** Shows a point of a tour, and leaves the game as it is. It is dropped if the game has changed meanwhile. */
  startTour(tour: Tour, point: number): Promise<boolean> {
    const madeAt = this.position;
    return this.#inTurn(async () => this.position === madeAt && this.#look(tour, point));
  }

  /** Goes to another point, if a tour is still on view. It is worked out in its turn, so that quick presses all count. */
  browse(to: (point: number) => number): Promise<boolean> {
    return this.#inTurn(async () => !!this.tour && this.#look(this.tour, to(this.onView.played.length)));
  }

  endTour(): Promise<boolean> {
    return this.#inTurn(async () => {
      this.shown.value = { game: this.game, position: this.position };
      return true;
    });
  }

  /** Goes on from the point that is on view, in a game of its own. Each try from that point is a line of that one game. */
  playOn(): Promise<boolean> {
    return this.#inTurn(async () => {
      const { game, tour } = this;
      if (!tour) return false;
      const { played } = this.onView;
      const at = played.length;
      const title = `From move ${at + 1} of ${game.title.replace(/^From move \d+ of /, "")}`;
      const tried = storedGames().find(
        (other) =>
          other.id !== game.id &&
          other.title === title &&
          other.start === game.start &&
          beginsWith(other.moves, played),
      );
      const fresh = { ...withLines(game, [played]), id: newId(), title, seconds: this.seconds.value };
      return this.#show({
        ...((tried && takeUp(tried.id)) ?? fresh),
        at,
        retryOf: tour.kind === "review" ? { id: game.id, point: at } : game.retryOf,
      });
    });
  }

  /** Gives a card its right name. If that makes a move illegal, even an undone one, a copy of the game ends before it. */
  correct(wrong: Card, right: Card): Promise<boolean> {
    return this.#inTurn(async () => {
      const before = this.game;
      const { start, played: moves } = await corrected(before, wrong, right);
      const branches = linesOf(before).slice(1);
      const others = await Promise.all(
        branches.map(async (line) => (await corrected({ ...before, moves: line }, wrong, right)).played),
      );
      const isWhole = [moves, ...others].flat().length === linesOf(before).flat().length;
      const id = isWhole ? before.id : newId();
      await this.#show({ ...withLines(before, [moves, ...others]), id, start, at: Math.min(before.at, moves.length) });
      const after = this.game;
      const undo = async () => {
        if (this.game !== after) return false;
        if (after.id === before.id) return this.#show(before);
        await this.#reopen(before.id);
        discard(after.id);
        return true;
      };
      const isBranchCut = !isWhole && moves.length === before.moves.length;
      const more = isBranchCut ? " Some moves that you had undone no longer fit. The menu has the game as it was." : "";
      this.say(correctionWords(before, wrong, right, moves.length) + more, () => this.#inTurn(undo));
      return true;
    });
  }
}

/** A game with a card corrected, as far as its moves are still legal, the undone ones included. */
async function corrected({ start, moves }: Game, wrong: Card, right: Card): Promise<PositionReply> {
  const engine = await referee();
  const after = (played: Move[]) => engine.position({ deal: start, played, fix: `${wrong} ${right}` });
  return after(moves).catch((failure: unknown) => {
    if (!(failure instanceof KlondikeError && failure.move)) throw failure;
    return after(moves.slice(0, failure.move - 1));
  });
}

/** All that a correction changed in a game, of whose moves so many are still legal. */
function correctionWords({ start, moves, at }: Game, wrong: Card, right: Card, legal: number): string {
  const words = [`${wrong} is now ${right}.`];
  if (withoutChallenge(start).match(CARDS)?.includes(right))
    words.push(`The card that you had entered as ${right} is now ${wrong}.`);
  if (legal < moves.length) {
    const result = legal < at ? "the game has gone back to before it" : "it cannot be redone";
    words.push(`Then move ${legal + 1} could not have been played, so ${result}. The menu has the game as it was.`);
  }
  return words.join(" ");
}

function topCards({ board }: PositionReply): Card[] {
  return [...board.columns.map(({ up }) => up), board.waste].flatMap((pile) => pile.at(-1) ?? []);
}
