// A text may leave its draw open, or how its cards lie. A guess could answer for another game, so the player is asked.
import type { GameRequest, KlondikeError } from "klondike";
import { Button } from "./Button.tsx";
import { Choice, DRAWS } from "./RulesForm.tsx";
import { Sheet } from "./Sheet.tsx";
import { Words } from "./Words.tsx";

interface Props {
  error: KlondikeError;
  onAnswer(answer: Pick<GameRequest, "draw" | "order">): void;
  onClose(): void;
}

export function DoubtSheet({ error: { code, readings = [] }, onAnswer, onClose }: Props) {
  if (code === "needs-draw") {
    return (
      <Sheet title="How many cards per draw?" onClose={onClose}>
        <p>
          This deal does not say how many cards a tap on the stock turns, and whether it can be won depends on that.
        </p>
        <div class="row">
          <Button onPress={() => onAnswer({ draw: 1 })}>Draw 1</Button>
          <Button onPress={() => onAnswer({ draw: 3 })}>Draw 3</Button>
          <Choice<number | undefined>
            label="Another number"
            value={undefined}
            options={[[undefined, ""], ...DRAWS]}
            onChange={(draw) => onAnswer({ draw })}
          />
        </div>
      </Sheet>
    );
  }
  return (
    <Sheet title="Which is your deal?" onClose={onClose}>
      <p>This list of cards does not say how they lie. Choose the face-up cards that your game starts with.</p>
      <ul class="games">
        {readings.map(({ order, faceUp, firstDrawn }) => (
          <li key={order}>
            <Button onPress={() => onAnswer({ order })}>
              <span>
                <Words text={faceUp.join(" ")} />
              </span>
              <small>
                <Words text={`The stock’s first card is ${firstDrawn ?? "not named"}`} />
              </small>
            </Button>
          </li>
        ))}
      </ul>
      <p class="aside">At draw 3, the stock’s first card lies at the bottom of the first three that are turned.</p>
    </Sheet>
  );
}
