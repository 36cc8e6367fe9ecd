// The sheets in which a player names the cards of a game that is played somewhere else.
import { useSignal } from "@preact/signals";
import type { Card } from "klondike";
import { CARDS, PACK } from "../state/cards.ts";
import type { Question, Session } from "../state/session.ts";
import { Button } from "./Button.tsx";
import { Picker } from "./Picker.tsx";
import { Sheet } from "./Sheet.tsx";
import { CardName, Words } from "./Words.tsx";

function prompt({ step, words, count }: Question): string {
  if (step.card) return `In your game, move ${words}. Then tap the card that was under it.`;
  return count === 1
    ? "In your game, draw from the stock. Then tap the new card."
    : `In your game, draw from the stock. Then tap the ${count} new cards, ending with the one on top.`;
}

export function QuestionSheet({ question, onCorrect }: { question: Question; onCorrect(): void }) {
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
        <Words text={prompt(question)} />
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

export function CorrectionSheet({ session, onClose }: { session: Session; onClose(): void }) {
  const wrong = useSignal<Card | undefined>(undefined);
  const entered: Card[] = session.game.start.match(CARDS) ?? [];
  const card = wrong.value;

  function pick(picked: Card): void {
    if (card) session.correct(card, picked).then(onClose);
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
    </Sheet>
  );
}
