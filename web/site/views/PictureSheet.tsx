// Asks what a picture does not show, one tap to a question.
import { useSignal } from "@preact/signals";
import type { Board } from "klondike";
import type { ComponentChildren } from "preact";
import type { Setup } from "../state/entry.ts";
import type { Rules } from "../state/game.ts";
import { laterSplitsOf, splitsOf } from "../state/later.ts";
import { Button } from "./Button.tsx";
import { Sheet } from "./Sheet.tsx";

interface Answers {
  isLater?: boolean;
  draw?: number;
  passes?: number;
  draft?: Board;
}

interface Question {
  title: string;
  choices: [string, Answers][];
  note: ComponentChildren;
}

interface Props {
  setup: Setup;
  /** How the game on the board began, if it is a copied one. */
  earlier?: Setup;
  onRules(): void;
  onDone(setup: Setup, isLater: boolean): void;
  onClose(): void;
}

/** The next question, or the setup once there is none. */
function next({ setup, earlier, onRules }: Props, answers: Answers): Question | Setup {
  const later = earlier ? laterSplitsOf(earlier.draft, setup.draft) : [];
  if (later.length > 0 && answers.isLater === undefined) {
    return {
      title: "Is this the same game?",
      choices: [
        ["The same game", { isLater: true }],
        ["Another game", { isLater: false }],
      ],
      note: <p>It fits the game that you were following. If it is, its rules and the cards that you saw are kept.</p>,
    };
  }

  const { rules } = earlier && answers.isLater ? earlier : setup;
  if (!answers.isLater && !answers.draw) {
    return {
      title: "How many cards does a draw turn?",
      choices: [...new Set([1, 3, rules.draw])].map((draw) => [`Draw ${draw}`, { draw }]),
      note: (
        <div class="row">
          <p>{otherRules(rules)}</p>
          <button type="button" class="button narrow" onClick={onRules}>
            Other rules
          </button>
        </div>
      ),
    };
  }
  if (answers.isLater && rules.passes !== "unlimited" && rules.passes > 1 && !answers.passes) {
    return {
      title: "How many times through the stock are left?",
      choices: Array.from({ length: rules.passes }, (_, i) => [`${i + 1}`, { passes: i + 1 }]),
      note: <p>Count the one that is under way.</p>,
    };
  }

  const splits = answers.isLater ? later : splitsOf(setup.draft);
  const draft = splits.length === 1 ? splits[0] : answers.draft;
  if (!draft) {
    return {
      title: "How many cards are left in the stock?",
      choices: splits.map((split) => [`${split.stock.length}`, { draft: split }]),
      note: <p>Count only those still to be drawn. If you cannot tell, take a picture when the stock is empty.</p>,
    };
  }
  const { draw = rules.draw, passes = rules.passes } = answers;
  return { draft, isUnderWay: true, rules: { ...rules, draw, passes } };
}

function otherRules({ passes, "no-back": noBack }: Rules): string {
  return `Times left through the stock: ${passes}. A card ${noBack ? "may not" : "may"} move back down.`;
}

export function PictureSheet(props: Props) {
  const answers = useSignal<Answers>({});
  const question = next(props, answers.value);
  if (!("title" in question)) return null;

  function answer(given: Answers): void {
    const all = { ...answers.value, ...given };
    const result = next(props, all);
    if ("title" in result) answers.value = all;
    else props.onDone(result, all.isLater === true);
  }

  // Each question is a screen of its own, so that a double tap cannot answer two.
  return (
    <Sheet key={question.title} title={question.title} onClose={props.onClose}>
      <div class="choices">
        {question.choices.map(([label, given]) => (
          <Button key={label} onPress={() => answer(given)}>
            {label}
          </Button>
        ))}
      </div>
      {question.note}
    </Sheet>
  );
}
