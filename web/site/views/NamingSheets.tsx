// The sheets in which a player names the cards of a game that is played somewhere else.
import { useSignal } from "@preact/signals";
import type { Card, MaybeCard } from "klondike";
import { useEffect } from "preact/hooks";
import { CARDS, PACK, type PileId, suitOf, upTo } from "../state/cards.ts";
import { withoutChallenge } from "../state/challenge.ts";
import { setupOf } from "../state/entered.ts";
import type { Question, Session } from "../state/session.ts";
import { Button } from "./Button.tsx";
import { Picker } from "./Picker.tsx";
import { Sheet } from "./Sheet.tsx";
import { CardName, Words } from "./Words.tsx";

/** @param drawn the cards that a draw would turn, the top one last */
function prompt({ step, words, count }: Question, drawn: MaybeCard[]): string {
  if (step.card) return `In your game, move ${words}. Then tap the card that was under it.`;
  const which = drawn.some((card) => card)
    ? `That turns ${drawn.map((card) => card ?? "?").join(" ")}, with the last on top. Tap the card for ${count === 1 ? "the “?”" : "each “?”, in that order"}.`
    : count === 1
      ? "Then tap the new card."
      : `Then tap the ${count} new cards, ending with the one on top.`;
  return `In your game, draw from the stock. ${which}`;
}

export function QuestionSheet({
  session,
  question,
  onCorrect,
}: {
  session: Session;
  question: Question;
  onCorrect(): void;
}) {
  const named = useSignal<Card[]>([]);

  function pick(card: Card): void {
    named.value = [...named.value, card];
    if (named.value.length === question.count) question.answer(named.value);
  }

  return (
    <Sheet
      title={question.count > 1 ? "Which cards turned up?" : "Which card turned up?"}
      onClose={() => question.answer(undefined)}
    >
      <p>
        <Words text={prompt(question, session.position.named.stock.slice(0, question.step.count))} />
      </p>
      <Picker possible={question.possible.filter((card) => !named.value.includes(card))} onPick={pick} />
      <div class="row">
        <p class="named" role="status">
          {named.value.map((card) => (
            <CardName key={card} card={card} />
          ))}
        </p>
        {named.value.length > 0 ? (
          <Button onPress={() => (named.value = named.value.slice(0, -1))}>Take back</Button>
        ) : (
          <Button
            onPress={() => {
              question.answer(undefined);
              onCorrect();
            }}
          >
            My card is greyed out
          </Button>
        )}
      </div>
    </Sheet>
  );
}

export function CorrectionSheet({
  session,
  onSetup,
  onClose,
}: {
  session: Session;
  onSetup(pile?: PileId): void;
  onClose(): void;
}) {
  const wrong = useSignal<Card | undefined>(undefined);
  const entered: Card[] = withoutChallenge(session.game.start).match(CARDS) ?? [];
  const card = wrong.value;
  /** The cards that were on the foundations when the game was entered. */
  const founded = useSignal<Card[]>([]);
  useEffect(() => {
    setupOf(session.game).then(({ draft }) => (founded.value = draft.foundations.flatMap(upTo)), console.error);
  }, [session, founded]);

  function pick(picked: Card): void {
    // A foundation's card stands for all those under it, so it cannot just change names with another.
    if (founded.value.includes(picked)) onSetup(`F${suitOf(picked)}`);
    else if (card) session.correct(card, picked).then(onClose);
    else wrong.value = picked;
  }

  return (
    <Sheet title="Correct a card" onClose={onClose}>
      <p role="status">
        <Words
          text={
            card
              ? `Now tap the card that ${card} really is.`
              : "In the rows below, tap the card that you entered by mistake."
          }
        />
      </p>
      <Picker possible={PACK.filter((other) => (card ? other !== card : entered.includes(other)))} onPick={pick} />
      <Button onPress={() => onSetup()}>Change the setup: piles, counts or rules</Button>
    </Sheet>
  );
}
