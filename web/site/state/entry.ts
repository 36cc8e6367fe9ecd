// The setup of a game that is played somewhere else, while it is being tapped in or changed.
import { type Signal, signal } from "@preact/signals";
import type { Board, Card, MaybeCard } from "klondike";
import type { PileId } from "./cards.ts";
import { BLANK } from "./draft.ts";
import type { Rules } from "./game.ts";
import { rules as rulesOfNewGame } from "./games.ts";
import { remembered } from "./storage.ts";

export interface Setup {
  draft: Board;
  /** Moves had been made before it was copied, so any pile may hold cards. */
  isUnderWay: boolean;
  /** Its passes are those that are left. */
  rules: Rules;
  /** Set if the draft was read from a picture. Its rules and the size of its stock are then still to be asked. */
  reading?: Reading | null;
}

interface Reading {
  /** Where the picture is, for as long as the visit lasts. */
  address: string;
  /** The cards that may have been misread, and the columns whose face-down cards may have been miscounted. */
  doubts: (Card | PileId)[];
}

/** More than it takes to enter a whole game. */
const MOST_UNDOS = 100;

/** A setup, of which every change can be undone. */
export class Entry {
  readonly #draft: Signal<Board>;
  readonly #isUnderWay: Signal<boolean>;
  readonly #rules: Signal<Rules>;
  readonly #reading: Signal<Reading | null>;
  readonly #earlier: Signal<Partial<Setup>[]>;

  /** @param hold makes the signal for each part, which may outlast the visit */
  constructor({ draft, isUnderWay, rules }: Setup, hold: typeof remembered = (_name, value) => signal(value)) {
    this.#draft = hold("draft", draft);
    this.#isUnderWay = hold("under-way", isUnderWay);
    this.#rules = hold("entry-rules", rules);
    this.#reading = hold<Reading | null>("reading", null);
    this.#earlier = hold<Partial<Setup>[]>("earlier-entries", []);
  }

  get setup(): Setup {
    return {
      draft: this.#draft.value,
      isUnderWay: this.#isUnderWay.value,
      rules: this.#rules.value,
      reading: this.#reading.value,
    };
  }

  get canUndo(): boolean {
    return this.#earlier.value.length > 0;
  }

  get isBlank(): boolean {
    return this.#has({ draft: BLANK, isUnderWay: false });
  }

  #has(some: Partial<Setup>): boolean {
    return JSON.stringify(this.setup) === JSON.stringify({ ...this.setup, ...some });
  }

  #put(some: Partial<Setup>): void {
    const { draft, isUnderWay, rules, reading = null } = { ...this.setup, ...some };
    this.#draft.value = draft;
    this.#isUnderWay.value = isUnderWay;
    this.#rules.value = rules;
    this.#reading.value = reading;
  }

  change(some: Partial<Setup>): void {
    if (this.#has(some)) return;
    this.#earlier.value = [...this.#earlier.value, this.setup].slice(-MOST_UNDOS);
    this.#put(some);
  }

  /** Changes the draft. The cards or counts that the player has thereby set are no longer in doubt. */
  correct(draft: Board, ...settled: (MaybeCard | PileId)[]): void {
    const { reading } = this.setup;
    const doubts = reading?.doubts.filter((doubt) => !settled.includes(doubt)) ?? [];
    this.change({ draft, reading: reading && { ...reading, doubts } });
  }

  /** The rules stay for the next game, but for the passes that were left in this one. */
  clear(): void {
    const { isUnderWay, rules } = this.setup;
    const passes = isUnderWay ? rulesOfNewGame.value.passes : rules.passes;
    this.change({ draft: BLANK, isUnderWay: false, rules: { ...rules, passes }, reading: null });
  }

  undo(): void {
    this.#put(this.#earlier.value.at(-1) ?? {});
    this.#earlier.value = this.#earlier.value.slice(0, -1);
  }
}

/** What has been tapped in "Enter my game". It outlasts the visit, and even its clearing at Start can be undone. */
export const newEntry = new Entry({ draft: BLANK, isUnderWay: false, rules: rulesOfNewGame.value }, remembered);
