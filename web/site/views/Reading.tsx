// The parts of the setup screen with which a player checks what was read from a picture.
import { useSignal } from "@preact/signals";
import type { Board, Card } from "klondike";
import { useLayoutEffect, useRef } from "preact/hooks";
import { cardName, type PileId, twinOf, upTo } from "../state/cards.ts";
import { COLUMNS, columnOf, withTwinsSwapped } from "../state/draft.ts";
import type { Entry, Setup } from "../state/entry.ts";
import { offerPicture, pictures } from "../state/picture.ts";
import { Button } from "./Button.tsx";
import { useScreen } from "./Sheet.tsx";
import { CardName, count } from "./Words.tsx";

function cardsOf(draft: Board, pile: PileId): Card[] {
  if (pile.startsWith("F")) return draft.foundations;
  return pile === "W" ? draft.waste.flatMap((card) => card ?? []) : (columnOf(draft, pile)?.up ?? []);
}

function doubtsIn({ draft, reading }: Setup, pile: PileId): string[] {
  return [pile, ...cardsOf(draft, pile)].filter((one) => reading?.doubts.includes(one));
}

export function doubtfulPiles(setup: Setup): PileId[] {
  return [...COLUMNS, "FS", "W"].filter((pile) => doubtsIn(setup, pile).length > 0);
}

export function checkingWords(setup: Setup, pile: PileId): string {
  const doubts = doubtfulPiles(setup).flatMap((one) => doubtsIn(setup, one)).length;
  const marked = doubts > 0 ? `: “?” marks ${count(doubts, "doubt")}` : "";
  const remedy =
    pile.startsWith("F") || cardsOf(setup.draft, pile).length === 0
      ? "To change this pile, press Edit."
      : "Tap a card below to switch its suit.";
  return `Check the board against your game${marked}. ${remedy}`;
}

/** The cards of a pile. A tap gives one the other suit of its colour, which is all that a card inside a run can be. */
export function Twins({ entry, pile }: { entry: Entry; pile: PileId }) {
  const { draft, reading } = entry.setup;
  const founded = draft.foundations.flatMap(upTo);
  return (
    <div class="twins">
      {cardsOf(draft, pile).map((card, i) => {
        const twin = twinOf(card);
        const isDoubtful = reading?.doubts.includes(card);
        const isOff = founded.includes(card) || founded.includes(twin);
        return (
          <button
            key={i}
            type="button"
            class={isDoubtful ? "button doubt" : "button"}
            aria-label={`Switch ${isDoubtful ? "doubtful " : ""}${cardName(card)} to ${cardName(twin)}`}
            aria-disabled={isOff || undefined}
            onClick={() => isOff || entry.correct(withTwinsSwapped(draft, card), card, twin)}
          >
            <CardName card={card} />
          </button>
        );
      })}
    </div>
  );
}

/** It opens scrolled to its cards. A tap fills the screen with it. */
export function Picture({ address }: { address: string }) {
  const isLarge = useSignal(false);
  useScreen(() => (isLarge.value = false), isLarge.value);
  const frame = useRef<HTMLElement>(null);
  function showCards(): void {
    const { scrollHeight = 0, clientHeight = 0 } = frame.current ?? {};
    frame.current?.scrollTo(0, (pictures.get(address) ?? 0) * scrollHeight - clientHeight / 2);
  }
  useLayoutEffect(showCards, [isLarge.value]);
  return (
    <section ref={frame} class={isLarge.value ? "picture large" : "picture"} aria-label="Your picture">
      <button type="button" aria-pressed={isLarge.value} onClick={() => (isLarge.value = !isLarge.value)}>
        <img src={address} onLoad={showCards} alt="Enlarge your screenshot" />
      </button>
    </section>
  );
}

export function PictureButton() {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onPress={() => input.current?.click()}>Read a picture</Button>
      <input
        ref={input}
        type="file"
        accept="image/*"
        hidden
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.[0]) offerPicture(currentTarget.files[0]);
          currentTarget.value = "";
        }}
      />
    </>
  );
}
