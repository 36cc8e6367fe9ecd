import { useSignal } from "@preact/signals";
import { cardName, PACK } from "../state/cards.ts";
import { goalInWords, RANK_GOALS, SUIT_GOALS } from "../state/challenge.ts";
import { setChallenge } from "../state/games.ts";
import { Refusal, sentence } from "../state/problems.ts";
import type { Session } from "../state/session.ts";
import { Button } from "./Button.tsx";
import { Choice } from "./RulesForm.tsx";
import { Sheet, useAttempt } from "./Sheet.tsx";

type Goal = string | undefined;

const named = (goals: string[]) => goals.map((goal): [Goal, string] => [goal, goal]);

/** The goals of each kind, with their names. A king stands for its suit. */
const KINDS: [[Goal, string][], string][] = [
  [named(RANK_GOALS), "Put up a rank"],
  [named(SUIT_GOALS), "Put up a suit"],
  [named(PACK.slice(1).map((_, i) => `${i + 1}`)), "Put up so many cards"],
  [PACK.filter((card) => !card.startsWith("K")).map((card) => [card, cardName(card)]), "Put up one card"],
  [[[undefined, ""]], "Win the game"],
];

/** Sets, changes or drops the challenge of the game on the board. */
export function GoalSheet({ session, onClose }: { session: Session; onClose(): void }) {
  const { attempt, status } = useAttempt();
  const { position, challenge, game } = session;
  const { movesLeft = 0 } = position;
  const goal = useSignal(challenge ? challenge.goal : RANK_GOALS[0]);
  const moves = useSignal(movesLeft > 0 ? `${movesLeft}` : "");

  // A file can bring a goal that these lists lack.
  const own: (typeof KINDS)[number] = [[[goal.value, ""]], sentence(goalInWords(goal.value)).slice(0, -1)];
  const kind = KINDS.find(([goals]) => goals.some(([other]) => other === goal.value)) ?? own;

  const set = () =>
    attempt("Setting the goal…", async () => {
      const typed = moves.value.trim();
      if (!/^([1-9]\d{0,3})?$/.test(typed)) throw new Refusal("type from 1 to 9999 moves, or nothing for no limit");
      await setChallenge(session, { goal: goal.value, "max-moves": typed ? game.at + Number(typed) : undefined });
      onClose();
    });

  return (
    <Sheet title="Set a goal" onClose={onClose}>
      <p>To put a card up is to move it to its foundation. A game with a goal is left out of the statistics.</p>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          set();
        }}
      >
        <div class="fields">
          <Choice
            label="Goal"
            value={kind[0]}
            options={kind === own ? [...KINDS, own] : KINDS}
            onChange={(goals) => (goal.value = goals[0]?.[0])}
          />
          {kind[0].length > 1 && (
            <Choice label="Which" value={goal.value} options={kind[0]} onChange={(chosen) => (goal.value = chosen)} />
          )}
          <label class="field">
            <span>Most moves from here</span>
            <input
              value={moves}
              inputMode="numeric"
              placeholder="No limit"
              autocomplete="off"
              onInput={(event) => (moves.value = event.currentTarget.value)}
            />
          </label>
        </div>
      </form>
      <div class="row">
        <Button isMain onPress={set}>
          Set it
        </Button>
        {challenge && <Button onPress={() => setChallenge(session, {}).then(onClose)}>Drop the goal</Button>}
      </div>
      {status}
    </Sheet>
  );
}
