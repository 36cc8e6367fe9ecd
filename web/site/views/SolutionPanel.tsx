import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { sentence } from "../state/problems.ts";
import type { Solution } from "../state/tour.ts";
import { Button } from "./Button.tsx";
import { type PanelProps, Say } from "./Panel.tsx";
import { count } from "./Words.tsx";

const WATCH_MILLIS = 550;

/** Steps through a solution. The step is that of the position on the board, so the two cannot disagree. */
export function SolutionPanel({ session, solution }: Pick<PanelProps, "session"> & { solution: Solution }) {
  const { from, moves } = solution;
  const { played, legal, movesInWords } = session.onView;
  const at = played.length;
  const isWatching = useSignal(false);
  const isRunning = isWatching.value && at < moves.length;
  const next = movesInWords[legal.indexOf(moves[at] ?? "")];

  useEffect(() => {
    const timer = isRunning ? setTimeout(() => session.browse((point) => point + 1), WATCH_MILLIS) : undefined;
    return () => clearTimeout(timer);
  }, [isRunning, at, session]);

  function goTo(to: (point: number) => number): void {
    isWatching.value = false;
    session.browse(to);
  }

  const [can, end] = session.challenge
    ? ["The goal can be met", "And that meets the goal."]
    : ["This game can be won", "And that wins the game."];
  const step =
    at === from
      ? `${can} in ${count(moves.length - from, "move")}. First`
      : `Move ${at - from + 1} of ${moves.length - from}`;
  return (
    <>
      <div class="message">
        <Say tone="good" text={next ? sentence(`${step}: ${next}`) : end} />
      </div>
      <input
        type="range"
        aria-label="Move"
        min={from}
        max={moves.length}
        value={at}
        onInput={({ currentTarget: { valueAsNumber } }) => goTo(() => valueAsNumber)}
      />
      <div class="row">
        <Button icon="back" label="Previous move" isOff={at === from} onPress={() => goTo((point) => point - 1)} />
        <Button isMain isOff={at === moves.length} onPress={() => (isWatching.value = !isWatching.value)}>
          {isRunning ? "Pause" : "Watch"}
        </Button>
        <Button
          icon="forward"
          label="Next move"
          isOff={at === moves.length}
          onPress={() => goTo((point) => point + 1)}
        />
        <Button isOff={at === moves.length} onPress={() => (at === from ? session.endTour() : session.playOn())}>
          Play on
        </Button>
        <Button icon="close" label="Back to my game" onPress={() => session.endTour()} />
      </div>
    </>
  );
}
