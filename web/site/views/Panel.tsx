// The engine's opinion, beside the board.
import type { HintReply } from "klondike";
import type { ComponentChildren } from "preact";
import type { Answer, Opinion } from "../state/opinion.ts";
import type { Session } from "../state/session.ts";
import { Button } from "./Button.tsx";
import { Progress } from "./Sheet.tsx";
import { percent, Words } from "./Words.tsx";

export interface PanelProps {
  session: Session;
  opinion: Opinion;
}

interface Props extends PanelProps {
  onNewGame(): void;
  onCorrect(): void;
}

/** An auto-finish is quicker than a hint, since nobody has to follow it. */
const FINISH_MILLIS = 70;

/** Some sentences, and what can be done about them. */
export function Say({ text, tone, children }: { text: string; tone?: "good" | "bad"; children?: ComponentChildren }) {
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long text scrolls, by keyboard too */}
      <div class={`say ${tone ?? ""}`} role="status" tabIndex={0}>
        {text.split("\n").map((paragraph) => (
          <p key={paragraph}>
            <Words text={paragraph} />
          </p>
        ))}
      </div>
      <div class="actions">{children}</div>
    </>
  );
}

function verdictWords({ verdict, reason }: Extract<Answer, { kind: "verdict" }>): string {
  if (reason) return verdict === "unknown" ? `${reason} Tick “Show my chance” for the odds.` : reason;
  if (verdict === "unknown") return "That could not be settled in the time allowed.";
  return verdict === "winnable"
    ? "Yes. Someone who knew every hidden card could win from here."
    : "No. This looked at the hidden cards too, which hints and your chance never do.";
}

function lossWords({ reason }: Extract<Answer, { kind: "loss" }>, { position }: Session): string {
  const { waste, stock } = position.named;
  const order =
    waste.length + stock.length > 0
      ? `\nThe ${waste.length > 0 ? "waste and stock" : "stock"}, in order: ${[...waste, ...stock].join(" ")}`
      : "";
  return `This game cannot be won.\n${reason.replaceAll(". ", ".\n")}${order}`;
}

function idleWords({ game, position }: Session): string {
  const turned = position.draw > 3 ? position.board.waste.slice(-position.draw) : [];
  if (turned.length > 3) return `In the waste: ${turned.map((card) => card ?? "?").join(" ")}`;
  if (game.isCopied) return "Ask for a hint, or copy your own move here. You name each card as it turns up.";
  return game.at === 0 ? "Tap a card to move it, or drag it. Tap the stock, top left, for more cards." : "";
}

function message({ session, opinion, onNewGame, onCorrect }: Props) {
  const { game, position } = session;
  const answer = opinion.answer.value;
  const goBack = game.at > 0 && <Button onPress={() => opinion.goBack()}>Undo until I can win</Button>;
  const backToReview = opinion.canReturn() && (
    <Button onPress={() => opinion.returnToReview()}>Back to the review</Button>
  );
  const isWhole = !game.start.includes("??");

  if (position.result === "won") {
    return (
      <Say tone="good" text={`You won! Score ${position.score}, in ${game.at} moves.`}>
        <Button isMain onPress={onNewGame}>
          Play another
        </Button>
      </Say>
    );
  }
  if (answer?.kind === "hint") {
    return (
      <Say text={answer.words}>
        {answer.line.length > 0 && (
          <Button isMain onPress={() => session.playLine(answer.line)}>
            Play it
          </Button>
        )}
        {backToReview}
      </Say>
    );
  }
  if (answer?.kind === "verdict") {
    const tone = answer.verdict === "winnable" ? "good" : answer.verdict === "unwinnable" ? "bad" : undefined;
    return (
      <Say tone={tone} text={verdictWords(answer)}>
        {isWhole && tone && (
          <Button onPress={() => opinion.solve()}>{tone === "good" ? "Show me how" : "Show me why"}</Button>
        )}
        {tone === "bad" && goBack}
      </Say>
    );
  }
  if (answer?.kind === "loss") {
    return (
      <Say tone="bad" text={lossWords(answer, session)}>
        {goBack || <Button onPress={onNewGame}>Play another</Button>}
        <Button onPress={() => opinion.saveProof()}>Save a proof</Button>
      </Say>
    );
  }
  if (opinion.lost.value !== undefined) {
    const more = position.scoring === "vegas" ? " You may still add to your score." : "";
    return (
      <Say tone="bad" text={`This game can no longer be won.${more}`}>
        <Button onPress={() => opinion.solve()}>Show me why</Button>
        {goBack || <Button onPress={onNewGame}>Play another</Button>}
      </Say>
    );
  }
  if (position.finish.length > 0) {
    return (
      <Say tone="good" text="Every card is face up, and the game is yours.">
        <Button isMain onPress={() => session.playLine(position.finish, FINISH_MILLIS)}>
          Finish for me
        </Button>
      </Say>
    );
  }
  return (
    <Say text={idleWords(session)}>
      {game.isCopied && <Button onPress={onCorrect}>Correct a card</Button>}
      {backToReview}
    </Say>
  );
}

export function Panel(props: Props) {
  const { session, opinion } = props;
  const work = opinion.work.value;
  // The chance is by the cards that have been seen, and would read oddly beside a loss that was found by looking at all.
  const isSettled = opinion.answer.value?.kind === "loss";
  return (
    <>
      {session.position.result !== "won" && !isSettled && <Chance opinion={opinion} />}
      <div class={opinion.answer.value?.kind === "loss" ? "message long" : "message"}>
        {work ? <Progress {...work} /> : message(props)}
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
