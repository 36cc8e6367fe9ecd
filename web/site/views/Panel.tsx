// The engine's opinion, beside the board.
import { useSignal } from "@preact/signals";
import type { HintReply } from "klondike";
import type { ComponentChildren } from "preact";
import { goalInWords, isMissed } from "../state/challenge.ts";
import { setChallenge } from "../state/games.ts";
import { offersOf } from "../state/offers.ts";
import type { Answer, Opinion } from "../state/opinion.ts";
import type { Session } from "../state/session.ts";
import { Button } from "./Button.tsx";
import { Chart } from "./Chart.tsx";
import { Progress } from "./Sheet.tsx";
import { clock, count, percent, Words } from "./Words.tsx";

export interface PanelProps {
  session: Session;
  opinion: Opinion;
}

interface Props extends PanelProps {
  onNewGame(): void;
  onCorrect(): void;
}

interface Said {
  text: string;
  tone?: "good" | "bad";
  /** A large first line, for the end of a game. */
  heading?: string;
}

/** Some sentences, and the controls that go beside them. */
export function Say({ text, tone, heading, children }: Said & { children?: ComponentChildren }) {
  return (
    <div class="said">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long text scrolls, by keyboard too */}
      <div class={`say ${tone ?? ""}`} role="status" tabIndex={0}>
        {heading && <p class="ending">{heading}</p>}
        {text.split("\n").map((paragraph) => (
          <p key={paragraph}>
            <Words text={paragraph} />
          </p>
        ))}
      </div>
      {children && <div class="beside">{children}</div>}
    </div>
  );
}

/** So many letters fit the narrowest panel. A line's end wastes a few. */
const PART_LETTERS = 170;
const WASTED_LETTERS = 12;

/** Puts each sentence on a line of its own, and groups them into parts that fit the panel. */
function partsOf(text: string): string[] {
  const room = matchMedia("(width >= 900px) and (height >= 700px)").matches ? Infinity : PART_LETTERS;
  const parts: string[][] = [];
  for (const line of text.split(/\n|(?<=\.) /)) {
    const last = parts.at(-1);
    const letters = [...(last ?? []), line].reduce((sum, { length }) => sum + length + WASTED_LETTERS, 0);
    if (last && letters <= room) last.push(line);
    else parts.push([line]);
  }
  return parts.map((lines) => lines.join("\n"));
}

/** The answer, or else how the game stands. A small screen explains a loss a part at a time, so that its cards stay in sight. */
function Told({ session, opinion }: PanelProps) {
  const answer = opinion.answer.value;
  const said = answer ? answerSaid(answer, session) : standingSaid({ session, opinion });
  const parts = answer && said.tone === "bad" ? partsOf(said.text) : [said.text];
  const presses = useSignal(0);
  const at = presses.value % parts.length;
  return (
    <Say tone={said.tone} heading={at === 0 ? said.heading : undefined} text={parts[at] ?? ""}>
      {answer && <Button icon="close" label="Hide this" onPress={() => (opinion.answer.value = undefined)} />}
      {parts.length > 1 && <Button onPress={() => presses.value++}>{at + 1 < parts.length ? "More" : "Again"}</Button>}
    </Say>
  );
}

function verdictWords({ verdict, reason }: Extract<Answer, { kind: "verdict" }>, { challenge }: Session): string {
  if (reason) return verdict === "unknown" ? `${reason} Tick “Show my chance” for the odds.` : reason;
  if (verdict === "unknown") return "That could not be settled in the time allowed.";
  if (challenge) {
    return verdict === "winnable"
      ? "Yes. Someone who knew every hidden card could meet the goal from here."
      : "The goal cannot be met from here. This looked at the hidden cards too.";
  }
  return verdict === "winnable"
    ? "Yes. Someone who knew every hidden card could win from here."
    : "No. This looked at the hidden cards too, which hints and your chance never do.";
}

function lossWords(reason: string, { position }: Session): string {
  const { waste, stock } = position.named;
  const order =
    waste.length + stock.length > 0
      ? `\nThe ${waste.length > 0 ? "waste and stock" : "stock"}, in order: ${[...waste, ...stock].join(" ")}`
      : "";
  return `This game cannot be won.\n${reason}${order}`;
}

function idleWords({ game, position, challenge }: Session): string {
  const turned = position.draw > 3 ? position.board.waste.slice(-position.draw) : [];
  if (turned.length > 3) return `In the waste: ${turned.map((card) => card ?? "?").join(" ")}`;
  if (challenge && !game.hasUndo && game.start.includes("??"))
    return "Copy your moves here. There is no advice on a goal while some cards are unknown.";
  if (challenge && !game.hasUndo)
    return game.at === 0
      ? "Cards go up to the foundations. Each draw is a move too. “Peek” is a hint that looks at the hidden cards."
      : "";
  if (game.isCopied) return "Ask for a hint, or copy your own move here. You name each card as it turns up.";
  return game.at === 0 ? "Tap a card to move it, or drag it. Tap the stock, top left, for more cards." : "";
}

function answerSaid(answer: Answer, session: Session): Said {
  if (answer.kind === "hint") return { text: answer.words };
  if (answer.kind === "loss") return { tone: "bad", text: lossWords(answer.reason, session) };
  if (answer.kind === "lost-deal") return { tone: "bad", heading: "No way to win", text: answer.reason };
  if (answer.kind === "doubt") {
    return {
      text: `This deal is probably lost. No win was found in any order that was tried for the ${answer.unseen} cards that you have not seen.\nTo make sure, you must turn more of them, which can take many moves.`,
    };
  }
  const tone = answer.verdict === "winnable" ? "good" : answer.verdict === "unwinnable" ? "bad" : undefined;
  const words = verdictWords(answer, session);
  if (!answer.undone) return { tone, text: words };
  return {
    tone,
    text: `${answer.undone}\nCan you win now? ${words}\nHints now look at the hidden cards, to keep the win.`,
  };
}

/** The score, the moves and the time. A game that was opened from a file has no time. */
function resultWords({ game, position, seconds }: Session): string {
  return `Score ${position.score}, in ${count(game.at, "move")}${seconds.value > 0 ? ` and ${clock(seconds.value)}` : ""}.`;
}

/** How the game stands, for when the player has asked nothing. */
function standingSaid({ session, opinion }: PanelProps): Said {
  const { game, position, moved } = session.shown.value;
  if (position.result === "won" && session.challenge) {
    return {
      tone: "good",
      heading: "Goal met!",
      text: `Score ${position.score}, after ${count(session.game.at, "move")}.`,
    };
  }
  if (isMissed(position))
    return { tone: "bad", heading: "Goal missed", text: "Your moves have run out. Undo gives them back." };
  if (position.result === "won") {
    // A game that arrives at its end, as a log does, may be somebody else's.
    const isOwn = moved || (game.at > 0 && !game.isTakenOver);
    return { tone: "good", heading: isOwn ? "You won!" : "This game was won", text: resultWords(session) };
  }
  if (session.isOver.value) {
    return { tone: "bad", heading: "Game over", text: `It can no longer be won. ${resultWords(session)}` };
  }
  if (opinion.lost.value !== undefined) {
    const more = position.scoring === "vegas" && opinion.chance.value ? " You may still add to your score." : "";
    return { tone: "bad", text: `This game can no longer be won.${more}` };
  }
  if (offersOf(session, opinion).finish)
    return { tone: "good", text: "You have seen every card, and the win is sure." };
  if (offersOf(session, opinion).sayIfUndo)
    return { text: `Does your game have undo? With it, hints win every deal that can be won.\n${idleWords(session)}` };
  return { text: idleWords(session) };
}

function Actions({ session, opinion, onNewGame, onCorrect }: Props) {
  const offers = offersOf(session, opinion);
  const isExplained = opinion.answer.value?.kind === "loss";
  return (
    <div class="actions">
      {offers.finish && (
        <Button isMain onPress={() => opinion.finish()}>
          Finish for me
        </Button>
      )}
      {offers.sayIfUndo && (
        <>
          <Button onPress={() => session.setHasUndo(true)}>It has undo</Button>
          <Button onPress={() => session.setHasUndo(false)}>It has none</Button>
        </>
      )}
      {offers.makeSure && <Button onPress={() => opinion.makeSure()}>Make sure</Button>}
      {offers.playAnother && (
        <Button isMain onPress={onNewGame}>
          Play another
        </Button>
      )}
      {offers.review && <Button onPress={() => opinion.review()}>See the review</Button>}
      {offers.goBack && <Button onPress={() => opinion.goBack()}>Undo until I can win</Button>}
      {offers.stopPeeking && <Button onPress={() => opinion.stopPeeking()}>Stop peeking</Button>}
      {offers.tryAgain && <Button onPress={() => session.restart()}>Try again</Button>}
      {offers.dropGoal && <Button onPress={() => setChallenge(session, {})}>Drop the goal</Button>}
      {offers.showHow && <Button onPress={() => opinion.solve()}>Show me how</Button>}
      {offers.showWhy && (
        <Button onPress={() => (isExplained ? opinion.saveProof() : opinion.solve())}>
          {isExplained ? "Save a proof" : "Show me why"}
        </Button>
      )}
      {offers.returnToReview && <Button onPress={() => opinion.returnToReview()}>Back to the review</Button>}
      {offers.otherLine && <Button onPress={() => session.switchLine()}>Redo the other way</Button>}
      {offers.correct && <Button onPress={onCorrect}>Correct a card</Button>}
    </div>
  );
}

export function Panel(props: Props) {
  const { session, opinion } = props;
  const work = opinion.work.value;
  const answer = opinion.answer.value;
  // The chance is by the cards that have been seen, and would read oddly beside a loss that was found by looking at all.
  const isSettled =
    answer?.kind === "loss" ||
    answer?.kind === "lost-deal" ||
    session.isOver.value ||
    session.position.result === "won";
  return (
    <>
      {work?.chances?.length ? (
        <div class="curve">
          <div class="plot">
            <Chart chances={work.chances} share={work.share} />
          </div>
        </div>
      ) : session.challenge ? (
        <Goal session={session} />
      ) : (
        !isSettled && <Chance opinion={opinion} />
      )}
      <div class="message">
        {work ? <Progress {...work} /> : <Told key={opinion.loss?.reason} session={session} opinion={opinion} />}
        <Actions {...props} />
      </div>
    </>
  );
}

/** It lies over the foot of the board until it is dismissed or the board changes. */
export function Notice({ session }: { session: Session }) {
  const notice = session.notice.value;
  if (!notice) return null;
  return (
    <div class="notice" role="alert">
      <p>
        <Words text={notice.words} />
        {notice.undo && <Button onPress={notice.undo}>Take it back</Button>}
      </p>
      <Button icon="close" label="Dismiss" onPress={() => session.say()} />
    </div>
  );
}

function Goal({ session }: { session: Session }) {
  const { goal, movesLeft, result } = session.position;
  return (
    <p class="goal">
      <span>Goal: {goalInWords(goal)}</span>
      {movesLeft !== undefined && result !== "won" && <output>{count(Math.max(0, movesLeft), "move")} left</output>}
    </p>
  );
}

function chanceWords({ chance, exact }: HintReply): string {
  if (chance === 0 || chance === 1) return chance === 0 ? "none" : "a sure win";
  return (exact ? "" : "about ") + percent(chance ?? 0);
}

function Chance({ opinion }: { opinion: Opinion }) {
  const hint = opinion.showsChance.value ? opinion.chance.value : undefined;
  return (
    <div class="chance">
      <label>
        <input
          type="checkbox"
          checked={opinion.showsChance.value}
          onChange={(event) => (opinion.showsChance.value = event.currentTarget.checked)}
        />
        Show my chance
      </label>
      {opinion.showsChance.value && (
        <>
          <div class="gauge" title="With good play from here, judged by the cards that you have seen">
            <div style={{ width: `${100 * (hint?.chance ?? 0)}%` }} />
          </div>
          <output>{hint ? chanceWords(hint) : "…"}</output>
        </>
      )}
    </div>
  );
}
