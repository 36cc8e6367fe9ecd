import { useSignalEffect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { Felt } from "../board/Felt.tsx";
import type { PileId } from "../state/cards.ts";
import { isMissed } from "../state/challenge.ts";
import { offered } from "../state/games.ts";
import { update } from "../state/offline.ts";
import { isPicture, offerPicture } from "../state/picture.ts";
import { type View, view } from "../state/screens.ts";
import type { Session } from "../state/session.ts";
import { isUnsaved } from "../state/storage.ts";
import { Button } from "./Button.tsx";
import { GoalSheet } from "./GoalSheet.tsx";
import { MenuSheet } from "./MenuSheet.tsx";
import { CorrectionSheet, QuestionSheet } from "./NamingSheets.tsx";
import { NewGameSheet } from "./NewGameSheet.tsx";
import { OpenSheet } from "./OpenSheet.tsx";
import { Notice, Panel, type PanelProps } from "./Panel.tsx";
import { ReviewPanel } from "./ReviewPanel.tsx";
import { ChangedSetup, NewSetup } from "./Setup.tsx";
import { useScreen } from "./Sheet.tsx";
import { SolutionPanel } from "./SolutionPanel.tsx";
import { clock, count, Words } from "./Words.tsx";

export function App({ session, opinion }: PanelProps) {
  const show = (next: View) => () => {
    view.value = next;
  };

  const pileToChange = useRef<PileId>(undefined);
  const changeSetup = (pile?: PileId) => {
    pileToChange.current = pile;
    view.value = "change";
  };

  useSignalEffect(() => {
    if (offered.value) view.value = "open";
  });

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const take = (event: Event, file?: File) => {
      if (!file) return;
      event.preventDefault();
      session.question.value?.answer(undefined);
      if (isPicture(file)) offerPicture(file);
      else offered.value = file;
    };
    const paste = (event: ClipboardEvent) => {
      // An office program copies a picture of a text along with it.
      const isText = event.clipboardData?.getData("text/plain") && (event.target as Element).matches("input, textarea");
      if (!isText) take(event, [...(event.clipboardData?.files ?? [])].find(isPicture));
    };
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    addEventListener("drop", (event) => take(event, event.dataTransfer?.files[0]), { signal });
    addEventListener("paste", paste, { signal });
    addEventListener("keydown", (event) => view.value === "game" && pressKey(event, { session, opinion }), { signal });
    return () => listening.abort();
  }, [session, opinion]);

  useScreen(() => session.endTour(), session.isPreview);

  if (view.value === "setup") return <NewSetup session={session} onClose={show("game")} />;
  if (view.value === "change")
    return <ChangedSetup session={session} pile={pileToChange.current} onClose={show("game")} />;

  const { position, onView, isPreview, tour } = session;
  const question = session.question.value;
  const sheet = { session, onClose: show("game") };
  const unlessPreview = (act: () => void) =>
    isPreview ? session.say("To move cards yourself, first press “Play on”.") : act();

  return (
    <div class={position.result === "won" && !isPreview ? "app won" : "app"}>
      <header>
        <h1>Klondike</h1>
        <nav aria-label="Games">
          <Button onPress={show("new")}>New game</Button>
          <Button onPress={show("setup")}>Enter my game</Button>
          <Button onPress={show("open")}>Open</Button>
          <Button icon="menu" label="Menu" onPress={show("menu")} />
        </nav>
        <Banner />
      </header>
      <main>
        <div class="table">
          <Standing session={session} />
          <Felt>
            {(room) => (
              <Board
                position={onView}
                room={room}
                advised={opinion.advised}
                loss={opinion.loss}
                onMove={(move) => unlessPreview(() => session.play(move))}
                onStock={() => unlessPreview(() => session.turnStock())}
                onNoMove={(card) => unlessPreview(() => session.say(`${card} has nowhere to go just now.`))}
              />
            )}
          </Felt>
        </div>
        <section class="panel" aria-label="Advice">
          {tour?.kind === "review" ? (
            <ReviewPanel session={session} opinion={opinion} tour={tour} />
          ) : tour?.kind === "solution" ? (
            <SolutionPanel session={session} solution={tour} />
          ) : (
            <>
              <Panel session={session} opinion={opinion} onNewGame={show("new")} onCorrect={show("correct")} />
              <Tools session={session} opinion={opinion} />
            </>
          )}
          <Notice session={session} />
          <p class="for-readers" aria-live="polite">
            <Words text={session.spoken.value} />
          </p>
        </section>
      </main>
      {view.value === "new" && <NewGameSheet {...sheet} />}
      {view.value === "open" && <OpenSheet {...sheet} opinion={opinion} />}
      {view.value === "menu" && <MenuSheet {...sheet} onRead={show("open")} onGoal={show("goal")} />}
      {view.value === "goal" && <GoalSheet {...sheet} />}
      {view.value === "correct" && <CorrectionSheet {...sheet} onSetup={changeSetup} />}
      {question && (
        <QuestionSheet key={position.played.length} session={session} question={question} onCorrect={show("correct")} />
      )}
    </div>
  );
}

function pressKey(event: KeyboardEvent, { session, opinion }: PanelProps): void {
  if (event.altKey || session.question.value || session.isPreview) return;
  const keys: Record<string, (() => unknown) | undefined> =
    event.ctrlKey || event.metaKey
      ? { z: () => session.step(event.shiftKey ? 1 : -1) }
      : {
          d: () => session.turnStock(),
          u: () => session.step(-1),
          r: () => session.step(1),
          h: () => opinion.hintOrPlay(),
        };
  keys[event.key.toLowerCase()]?.();
}

function Tools({ session, opinion }: PanelProps) {
  const { game, position, challenge } = session;
  const hasEnded = position.result === "won" || isMissed(position);
  const isHinted = opinion.hinted.length > 0;
  const goesBack = opinion.hintedUndo > 0;
  const peeks = !game.hasUndo && (challenge || opinion.isCoached);
  return (
    <div class="tools">
      <Button icon="undo" isOff={game.at === 0} onPress={() => session.step(-1)}>
        Undo
      </Button>
      <Button icon="redo" isOff={game.at === game.moves.length} onPress={() => session.step(1)}>
        Redo
      </Button>
      <Button
        icon="hint"
        isMain={isHinted || goesBack}
        isOff={game.hasUndo ? position.result === "won" : hasEnded}
        onPress={() => opinion.hintOrPlay()}
      >
        {goesBack ? "Go back" : isHinted ? "Play it" : peeks ? "Peek" : "Hint"}
      </Button>
      <Button icon="eye" isOff={hasEnded} onPress={() => opinion.check()}>
        {challenge ? "Can I do it?" : "Can I win?"}
      </Button>
      {!challenge && (
        <Button icon="curve" isOff={game.at === 0} onPress={() => opinion.review()}>
          Review
        </Button>
      )}
    </div>
  );
}

function Standing({ session }: { session: Session }) {
  const { board, draw, score, played } = session.onView;
  const passes =
    board.passesLeft === null ? "" : board.passesLeft === 1 ? ", last pass" : `, ${board.passesLeft} passes left`;
  return (
    <div class="standing">
      <h2>{session.game.title}</h2>
      <span>
        Draw {draw}
        {passes}
      </span>
      <span>Score {score}</span>
      <span class="moves">{count(played.length, "move")}</span>
      <span role="timer" aria-label="Time">
        {clock(session.seconds.value)}
      </span>
    </div>
  );
}

function Banner() {
  if (isUnsaved.value) {
    return (
      <p class="banner" role="alert">
        This browser’s storage is full or switched off, so your game is not being kept. The menu can save it as a file.
      </p>
    );
  }
  return update.value ? (
    <p class="banner" role="status">
      A new version is ready. <Button onPress={update.value}>Reload</Button>
    </p>
  ) : null;
}
