import { useSignal } from "@preact/signals";
import { KlondikeError } from "klondike";
import {
  type Found,
  gameFrom,
  openIn,
  randomSeed,
  resumeIn,
  rules,
  todaysChallenge,
  todaysDeal,
  winnableDeal,
} from "../state/games.ts";
import { NUMBERINGS, seedIn } from "../state/numbering.ts";
import { Refusal } from "../state/problems.ts";
import type { Session } from "../state/session.ts";
import { Button } from "./Button.tsx";
import { Choice, RulesForm } from "./RulesForm.tsx";
import { Sheet, useAttempt } from "./Sheet.tsx";

export function NewGameSheet({ session, onClose }: { session: Session; onClose(): void }) {
  const { attempt, status } = useAttempt();
  const numbering = useSignal("");
  const number = useSignal("");

  const deal = (find: (options: { signal: AbortSignal }) => Promise<Found>, begin = openIn) =>
    attempt("Looking for a deal…", async (signal) => {
      const found = await find({ signal });
      signal.throwIfAborted();
      await begin(session, found);
      onClose();
    });

  async function numbered(): Promise<Found> {
    const typed = number.value.trim();
    if (!/\d/.test(typed)) throw new Refusal("type the number of a deal, such as 42");
    return gameFrom({
      deal: seedIn(typed) ?? (typed.includes(":") ? "" : numbering.value) + typed,
      ...rules.value,
    }).catch((failure: unknown) => {
      throw failure instanceof KlondikeError
        ? new Refusal("that numbering has no such deal; check the number, and whose it is")
        : failure;
    });
  }

  return (
    <Sheet title="New game" onClose={onClose}>
      <div class="fields">
        <RulesForm rules={rules.value} onChange={(changed) => (rules.value = changed)} />
      </div>
      <h3>Deal by these rules</h3>
      <div class="row">
        <Button isMain onPress={() => deal(todaysDeal, resumeIn)}>
          Today’s deal
        </Button>
        <Button onPress={() => deal(todaysChallenge, resumeIn)}>Today’s challenge</Button>
        <Button onPress={() => deal(() => gameFrom({ deal: randomSeed(), ...rules.value }))}>Random deal</Button>
      </div>
      <h3>A deal that can be won</h3>
      <div class="row">
        <Button onPress={() => deal((options) => winnableDeal("easy", options))}>Easy</Button>
        <Button onPress={() => deal((options) => winnableDeal("medium", options))}>Medium</Button>
        <Button onPress={() => deal((options) => winnableDeal("hard", options))}>Hard</Button>
      </div>
      <h3>A deal by its number</h3>
      <form
        class="row"
        onSubmit={(event) => {
          event.preventDefault();
          deal(numbered);
        }}
      >
        <label class="field">
          <span>Number</span>
          <input value={number} onInput={(event) => (number.value = event.currentTarget.value)} autocomplete="off" />
        </label>
        <Choice
          label="As numbered by"
          value={numbering.value}
          options={NUMBERINGS}
          onChange={(prefix) => (numbering.value = prefix)}
        />
        <button type="submit" class="button narrow">
          Deal
        </button>
      </form>
      {status}
    </Sheet>
  );
}
