// A review. A *point* is the position after so many moves. A mistake is shown at the point before it, with the better move.
import type { Review, ReviewReply } from "klondike";
import { sentence } from "../state/problems.ts";
import type { Reviewed } from "../state/tour.ts";
import { Button } from "./Button.tsx";
import { Chart } from "./Chart.tsx";
import { type PanelProps, Say } from "./Panel.tsx";
import { count, percent } from "./Words.tsx";

/** A card that changed the chance by less is not marked, and no more than a few are. */
const LEAST_LUCK = 0.08;
const MOST_LUCK_MARKS = 4;

interface Moment {
  point: number;
  kind: "mistake" | "lucky" | "unlucky" | "lost";
  name: string;
  words: string;
}

const SIGNS = { mistake: "!", lucky: "+", unlucky: "−", lost: "×" };

function momentsOf({ chances, mistakes, turns }: Review): Moment[] {
  const chance = (point: number) => chances[point] ?? 0;
  const ofMistakes = mistakes.map(({ move, cost, playedInWords, betterInWords }): Moment => {
    const before = chance(move - 1);
    const words = `Move ${move} was a mistake: it took your chance from ${percent(before)} to ${percent(before - cost)}. You chose: ${playedInWords}. Better: ${betterInWords}.`;
    return { point: move - 1, kind: "mistake", name: `Mistake at move ${move}`, words };
  });
  const ofLuck = turns
    .filter(({ luck }) => Math.abs(luck) >= LEAST_LUCK)
    .sort((one, other) => Math.abs(other.luck) - Math.abs(one.luck))
    .slice(0, MOST_LUCK_MARKS)
    .map(({ move, cards, luck }): Moment => {
      const name = `${luck > 0 ? "Good" : "Bad"} luck at move ${move}`;
      const words = `${name}: turning up ${cards.join(" ")} took your chance from ${percent(chance(move) - luck)} to ${percent(chance(move))}.`;
      return { point: move, kind: luck > 0 ? "lucky" : "unlucky", name, words };
    });
  return [...ofMistakes, ...ofLuck];
}

function summaryOf({ chances, givenAway, luck, mistakes }: Review): string {
  const points = (share: number) => Math.round(100 * Math.abs(share));
  const found = mistakes.length === 0 ? "No clear mistakes." : `${count(mistakes.length, "clear mistake")}.`;
  return `${found} Your chance began at about ${percent(chances[0] ?? 0)}. Your choices, large and small, cost ${count(points(givenAway), "percentage point")}, and luck ${luck < 0 ? "took" : "brought"} ${points(luck)}.`;
}

type Hindsight = NonNullable<ReviewReply["hindsight"]>;

function hindsightWords({ firstLost, badLuck }: Hindsight): string {
  if (firstLost) return `In hindsight, move ${firstLost} lost the game (×)${badLuck ? ", by bad luck" : ""}.`;
  return firstLost === 0
    ? "In hindsight, nobody could have won this deal."
    : "In hindsight, no move threw the win away.";
}

/** The moment is read only at its own point, so the move that was made there can come from the board on view. */
function lossOf({ firstLost, badLuck }: Hindsight, made: string, keepsWin: string): Moment[] {
  if (!firstLost) return [];
  const blame = badLuck ? " That was bad luck: by what you had seen it was a sound move, so the curve goes on." : "";
  const instead = keepsWin && ` This would have kept the win: ${keepsWin}.`;
  const words = `Looking at the hidden cards, move ${firstLost} lost the game: ${made}.${blame}${instead}`;
  return [{ point: firstLost - 1, kind: "lost", name: `Lost at move ${firstLost}`, words }];
}

export function ReviewPanel({ session, opinion, tour }: PanelProps & { tour: Reviewed }) {
  const { moves, reply, showsHindsight, keepsWinInWords } = tour;
  const { review, hindsight } = reply;
  const { played, legal, movesInWords, scoring } = session.onView;
  const point = played.length;
  const made = movesInWords[legal.indexOf(moves[point] ?? "")] ?? "";
  const shownHindsight = showsHindsight.value ? hindsight : undefined;
  const moments = [...momentsOf(review), ...(shownHindsight ? lossOf(shownHindsight, made, keepsWinInWords) : [])];

  const said = moments.filter((moment) => moment.point === point).map(({ words }) => words);
  if (point === moves.length) {
    said.unshift(
      `${summaryOf(review)} ${shownHindsight ? hindsightWords(shownHindsight) : ""}`,
      "Tap the curve to look at any move.",
    );
    if (scoring === "vegas") said.push("This measures the chance of winning outright, and not the Vegas score.");
  } else if (said.length === 0) {
    const chance = review.chances[point] ?? 0;
    const stood =
      chance === 0
        ? "The game was lost by now."
        : chance === 1
          ? "The win was sure by now."
          : `Your chance was about ${percent(chance)}.`;
    said.push(`${stood} ${sentence(`Move ${point + 1}: ${made}`)}`);
  }

  return (
    <>
      <Curve chances={review.chances} moments={moments} point={point} onPoint={(to) => session.browse(() => to)} />
      <div class="message">
        <Say text={said.join("\n")} />
        {hindsight && !showsHindsight.value && point === moves.length && (
          <div class="actions">
            <Button onPress={() => (showsHindsight.value = true)}>Look at the hidden cards</Button>
          </div>
        )}
      </div>
      <div class="row">
        <Button icon="back" label="Previous move" isOff={point === 0} onPress={() => session.browse((at) => at - 1)} />
        <Button
          icon="forward"
          label="Next move"
          isOff={point === moves.length}
          onPress={() => session.browse((at) => at + 1)}
        />
        <Button isMain isOff={point === moves.length} onPress={() => opinion.playOn(tour)}>
          Play on
        </Button>
        <Button onPress={() => session.endTour()}>Done</Button>
      </div>
    </>
  );
}

/** A point is named by the move that follows it, as the text beside it is. */
function placeOf(point: number, last: number): string {
  return point === last ? "At the end" : `Before move ${point + 1}`;
}

interface CurveProps {
  chances: number[];
  moments: Moment[];
  point: number;
  onPoint(point: number): void;
}

/** An invisible slider lies over the curve, and takes taps, drags and keys. */
function Curve({ chances, moments, point, onPoint }: CurveProps) {
  const x = (at: number) => (100 * at) / (chances.length - 1);
  const y = (at: number) => 100 - 100 * (chances[at] ?? 0);
  const mistakesOnTop = [...moments].sort((one, other) => +(one.kind === "mistake") - +(other.kind === "mistake"));
  return (
    <figure class="curve">
      <div class="plot">
        <Chart chances={chances} point={point} />
        <input
          type="range"
          aria-label="Move"
          aria-valuetext={`${placeOf(point, chances.length - 1)}: ${percent(chances[point] ?? 0)}`}
          min={0}
          max={chances.length - 1}
          value={point}
          onInput={(event) => onPoint(event.currentTarget.valueAsNumber)}
        />
        {mistakesOnTop.map(({ point: at, kind, name }) => (
          <button
            key={`${kind} ${at}`}
            type="button"
            class={`moment ${kind}`}
            style={{ left: `${x(at)}%`, top: `${y(at)}%` }}
            aria-label={name}
            onClick={() => onPoint(at)}
          >
            {SIGNS[kind]}
          </button>
        ))}
      </div>
      <figcaption>
        <span>
          {placeOf(point, chances.length - 1)}: {percent(chances[point] ?? 0)} to win
        </span>
        <span>
          <i class="moment mistake">!</i> mistake
        </span>
        <span>
          <i class="moment lucky">+</i>
          <i class="moment unlucky">−</i> luck
        </span>
      </figcaption>
    </figure>
  );
}
