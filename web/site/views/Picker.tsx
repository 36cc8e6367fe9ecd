import type { Card } from "klondike";
import { SuitIcon } from "../board/CardFace.tsx";
import { cardName, isRed, PACK, printedRank, suitOf } from "../state/cards.ts";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -13, ArrowDown: 13 };

/** The arrows go to the next possible card in their direction. */
function moveFocus(event: KeyboardEvent): void {
  const button = event.currentTarget as HTMLButtonElement;
  const buttons = [...(button.parentElement?.children ?? [])] as HTMLButtonElement[];
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  let next = buttons.indexOf(button) + step;
  while (buttons[next]?.ariaDisabled) next += step;
  buttons[next]?.focus();
}

/** The pack, a suit to a row. Every card keeps its place, and only the possible ones can be tapped. */
export function Picker({ possible, onPick }: { possible: Card[]; onPick(card: Card): void }) {
  return (
    <fieldset class="picker" aria-label="Cards">
      {PACK.map((card) => (
        <button
          key={card}
          type="button"
          class={isRed(card) ? "red" : undefined}
          aria-label={cardName(card)}
          aria-disabled={!possible.includes(card) || undefined}
          tabIndex={card === possible[0] ? 0 : -1}
          onClick={() => possible.includes(card) && onPick(card)}
          onKeyDown={moveFocus}
        >
          {printedRank(card)}
          <SuitIcon suit={suitOf(card)} />
        </button>
      ))}
    </fieldset>
  );
}
