// "Enter my game": the player copies a game from a table or from another app.
import { useSignal } from "@preact/signals";
import type { MaybeCard } from "klondike";
import { useEffect } from "preact/hooks";
import { boxAt, Cards, Felt, type Marks } from "../board/Felt.tsx";
import { layOut, type Size } from "../board/layout.ts";
import { cardName, type PileId, suitOf } from "../state/cards.ts";
import {
  BLANK,
  COLUMNS,
  columnOf,
  completed,
  MOST_FACE_DOWN,
  possibleOn,
  requireComplete,
  spareCount,
  withCard,
  withFaceDown,
  withoutLast,
} from "../state/draft.ts";
import { changeSetup, enteredGame, openLater, setupOf } from "../state/entered.ts";
import { Entry, newEntry, type Setup } from "../state/entry.ts";
import { offeredPicture, pictures, readPicture } from "../state/picture.ts";
import { explain } from "../state/problems.ts";
import type { Session } from "../state/session.ts";
import { Button } from "./Button.tsx";
import { Picker } from "./Picker.tsx";
import { PictureSheet } from "./PictureSheet.tsx";
import { checkingWords, doubtfulPiles, Picture, PictureButton, Twins } from "./Reading.tsx";
import { Choice, RulesForm, rulesInWords } from "./RulesForm.tsx";
import { Sheet, useAttempt, useScreen } from "./Sheet.tsx";
import { count, Words } from "./Words.tsx";

/** In the order that "Next pile" takes them. */
const PILES = [...COLUMNS, "FS", "W", "stock"];

const firstBareColumn = (entry: Entry) => COLUMNS.find((pile) => columnOf(entry.setup.draft, pile)?.up.length === 0);

/** A picture does not show how many cards lie under the waste. */
const isSplitUnknown = ({ draft, reading }: Setup) => !!reading && draft.waste.length > 0 && spareCount(draft) > 0;

function instruction(entry: Entry, pile: PileId): string {
  const { draft, isUnderWay } = entry.setup;
  if (entry.isBlank && entry.canUndo) return `Tap the face-up card of column ${pile}, or Undo for your last entry.`;
  if (!isUnderWay) {
    return columnOf(draft, pile)?.up.length === 0
      ? `Tap the face-up card of column ${pile}.`
      : entry === newEntry
        ? "Press Start, or tap a column to change its card."
        : "This is how your game began. Tap a column, and then its right card.";
  }
  const list = (cards: MaybeCard[]) => cards.map((card) => card ?? "?").join(" ");
  if (isSplitUnknown(entry.setup) && pile === "W")
    return `Tap the cards that show in the waste, the top one last. The size of the stock is asked at the start. ${list(draft.waste)}`;
  if (pile === "W")
    return `Waste, from the bottom up: “Add unknown” for each card that you cannot see, then tap those that you can.  ${list(draft.waste)}`;
  const size = isSplitUnknown(entry.setup)
    ? "its size is asked at the start"
    : count(completed(draft).stock.length, "card");
  if (pile === "stock") return `Stock: ${size}. Tap any that you know, the next one first. ${list(draft.stock)}`;
  if (pile.startsWith("F")) return "Foundations: tap the top card of each one that you have started.";
  return `Column ${pile}: tap its face-up cards, highest first.`;
}

interface Props {
  session: Session;
  onClose(): void;
}

export function NewSetup({ session, onClose }: Props) {
  async function start(setup: Setup, isLater?: boolean): Promise<void> {
    if (await (isLater ? openLater(session, setup) : session.open(await enteredGame(setup)))) newEntry.clear();
  }
  return <SetupForm session={session} entry={newEntry} onDone={start} onClose={onClose} />;
}

/** The setup of the game on the board. It leaves alone what has been tapped in for the next game. */
export function ChangedSetup({ session, pile, onClose }: Props & { pile?: PileId }) {
  const reopened = useSignal<Entry | undefined>(undefined);
  const { game } = session;
  useScreen(onClose, !reopened.value);
  useEffect(() => {
    if (!game.isCopied) return onClose();
    setupOf(game).then(
      (setup) => (reopened.value = new Entry(setup)),
      (failure: unknown) => {
        session.say(explain(failure));
        onClose();
      },
    );
  }, []);
  const entry = reopened.value;
  return entry ? (
    <SetupForm
      session={session}
      entry={entry}
      firstPile={pile}
      onDone={(setup) => changeSetup(session, setup)}
      onClose={onClose}
    />
  ) : null;
}

interface FormProps extends Props {
  entry: Entry;
  firstPile?: PileId;
  /** A later setup is of the game on the board. */
  onDone(setup: Setup, isLater?: boolean): Promise<void>;
}

function SetupForm({ session, entry, firstPile, onDone, onClose }: FormProps) {
  const { draft, isUnderWay, rules, reading } = entry.setup;
  const isNew = entry === newEntry;
  const pile = useSignal<PileId>(firstPile ?? doubtfulPiles(entry.setup)[0] ?? firstBareColumn(entry) ?? "1");
  const showsRules = useSignal(false);
  const isEditing = useSignal(false);
  const isChecking = !!reading && !isEditing.value;
  const doubtful = doubtfulPiles(entry.setup);
  const asking = useSignal<{ earlier?: Setup } | undefined>(undefined);
  const { attempt, status, isRunning } = useAttempt();
  useScreen(onClose);
  const column = columnOf(draft, pile.value);
  // In a new deal a column has one card, so a tap replaces it.
  const base = isUnderWay ? draft : withoutLast(draft, pile.value);

  function pick(card: MaybeCard): void {
    entry.correct(withCard(base, pile.value, card), card);
    if (!isUnderWay) pile.value = firstBareColumn(entry) ?? pile.value;
    else if (card && pile.value.startsWith("F")) pile.value = `F${suitOf(card)}`;
  }

  function clear(): void {
    entry.clear();
    pile.value = "1";
  }

  function undo(): void {
    entry.undo();
    if (!entry.setup.isUnderWay) pile.value = firstBareColumn(entry) ?? "7";
  }

  useEffect(() => {
    const file = offeredPicture.value;
    offeredPicture.value = undefined;
    if (!file) return;
    asking.value = undefined;
    showsRules.value = false;
    attempt("Reading the picture…", async (signal, onProgress) => {
      entry.change(await readPicture(file, { signal, onProgress }));
      isEditing.value = false;
      pile.value = doubtfulPiles(entry.setup)[0] ?? "1";
    });
  }, [offeredPicture.value]);

  function finish(setup: Setup, isLater?: boolean): void {
    asking.value = undefined;
    if (isRunning()) return;
    attempt("Checking…", async () => {
      if (!setup.reading) return onDone(setup, isLater).then(onClose);
      requireComplete(setup.draft, true);
      asking.value = { earlier: session.game.isCopied ? await setupOf(session.game) : undefined };
    });
  }

  /** The first of some piles after the chosen one, going round. */
  function chooseNext(piles: PileId[]): void {
    const at = PILES.indexOf(pile.value.replace(/^F./, "FS"));
    pile.value = piles.find((other) => PILES.indexOf(other) > at) ?? piles[0] ?? "1";
  }

  return (
    <div class={isChecking ? "app setup checking" : "app setup"}>
      <header>
        <h1>{isNew ? "Enter my game" : "My setup"}</h1>
        {isNew && <PictureButton />}
        <Button onPress={() => (showsRules.value = true)}>Rules: {rulesInWords(rules)}</Button>
        <Button icon="close" label="Back to the game" onPress={onClose} />
      </header>
      <main>
        {reading && pictures.has(reading.address) && <Picture address={reading.address} />}
        <Felt>
          {(room) => <DraftBoard entry={entry} room={room} chosen={pile.value} onChoose={(id) => (pile.value = id)} />}
        </Felt>
        <section class="panel" aria-label="Entering cards">
          <p class="instruction" role="status">
            <Words text={isChecking ? checkingWords(entry.setup, pile.value) : instruction(entry, pile.value)} />
          </p>
          {isUnderWay && (
            <div class="row">
              {column && (
                <Choice
                  label={reading?.doubts.includes(pile.value) ? "Face down?" : "Face down"}
                  value={column.down.length}
                  options={Array.from({ length: MOST_FACE_DOWN + 1 }, (_, n) => [n, `${n}`])}
                  onChange={(n) => entry.correct(withFaceDown(draft, pile.value, n), pile.value)}
                />
              )}
              {isChecking ? (
                <Twins entry={entry} pile={pile.value} />
              ) : (
                <>
                  {(pile.value === "W" || pile.value === "stock") && (
                    <Button onPress={() => pick(null)}>Add unknown</Button>
                  )}
                  <Button onPress={() => entry.change({ draft: withoutLast(draft, pile.value) })}>Take back</Button>
                  <Button onPress={() => chooseNext(PILES)}>Next pile</Button>
                </>
              )}
            </div>
          )}
          {!isChecking && <Picker possible={possibleOn(base, pile.value)} onPick={pick} />}
          {status}
          <div class="row">
            {!isUnderWay && (
              <Button onPress={() => entry.change({ isUnderWay: true })}>
                {isNew ? "I’ve already made moves" : "Change other piles"}
              </Button>
            )}
            {isChecking && doubtful.length > 1 && <Button onPress={() => chooseNext(doubtful)}>Next doubt</Button>}
            {reading && (
              <Button onPress={() => (isEditing.value = isChecking)}>{isChecking ? "Edit" : "Compare"}</Button>
            )}
            <Button isOff={!entry.canUndo} onPress={undo}>
              Undo
            </Button>
            {isNew && <Button onPress={clear}>Clear</Button>}
            <Button isMain onPress={() => finish(entry.setup)}>
              {isNew ? "Start" : "Save"}
            </Button>
          </div>
        </section>
      </main>
      {asking.value && (
        <PictureSheet
          setup={entry.setup}
          earlier={asking.value.earlier}
          onRules={() => (showsRules.value = true)}
          onDone={finish}
          onClose={() => (asking.value = undefined)}
        />
      )}
      {showsRules.value && (
        <Sheet title="Rules of my game" onClose={() => (showsRules.value = false)}>
          <div class="fields">
            <RulesForm rules={rules} isUnderWay={isUnderWay} onChange={(rules) => entry.change({ rules })} />
          </div>
          <Button isMain onPress={() => (showsRules.value = false)}>
            Done
          </Button>
        </Sheet>
      )}
    </div>
  );
}

interface BoardProps {
  entry: Entry;
  room: Size;
  chosen: PileId;
  onChoose(pile: PileId): void;
}

function DraftBoard({ entry, room, chosen, onChoose }: BoardProps) {
  const { draft, isUnderWay, reading } = entry.setup;
  const doubts = reading?.doubts ?? [];
  const marks: Marks = new Map(doubts.filter((doubt) => !COLUMNS.includes(doubt)).map((card) => [card, "doubt"]));
  if (isSplitUnknown(entry.setup)) marks.set("stock", "doubt");
  const spoken = (card: MaybeCard) => (card ? cardName(card) + (marks.has(card) ? " (doubtful)" : "") : []);
  const doubtfulCount = (id: PileId) => (doubts.includes(id) ? columnOf(draft, id)?.down.length : undefined);
  // In a new deal, the card that the first column waits for is not in the stock.
  const board = isUnderWay ? completed(draft) : { ...draft, stock: completed(BLANK).stock.slice(1) };
  const layout = layOut(board, room, 3, false);
  const piles = layout.piles.filter(({ id }) => isUnderWay || COLUMNS.includes(id));
  return (
    <>
      <Cards layout={layout} marks={marks} />
      <div class="handles">
        {piles.map(({ id, name, cards, x, y }) => (
          <button
            key={id}
            type="button"
            style={boxAt({ x, y }, { ...layout.card, height: layout.card.height + (cards.at(-1)?.y ?? y) - y })}
            aria-label={[
              name,
              doubts.includes(id) ? `${doubtfulCount(id)} face down (doubtful)` : [],
              ...cards.map(({ card }) => spoken(card)),
            ]
              .flat()
              .join(", ")}
            data-doubt={doubts.includes(id) ? `${doubtfulCount(id)}?` : undefined}
            aria-current={id.charAt(0) === chosen.charAt(0)}
            onClick={() => onChoose(id)}
          />
        ))}
      </div>
    </>
  );
}
