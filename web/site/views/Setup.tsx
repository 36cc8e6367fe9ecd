// "Enter my game": the player copies a game from a table or from another app.
import { useSignal } from "@preact/signals";
import type { MaybeCard } from "klondike";
import { useEffect } from "preact/hooks";
import { boxAt, Cards, Felt } from "../board/Felt.tsx";
import { layOut, type Size } from "../board/layout.ts";
import { cardName, type PileId, suitOf } from "../state/cards.ts";
import {
  BLANK,
  COLUMNS,
  columnOf,
  completed,
  MOST_FACE_DOWN,
  possibleOn,
  withCard,
  withFaceDown,
  withoutLast,
} from "../state/draft.ts";
import { changeSetup, enteredGame, setupOf } from "../state/entered.ts";
import { Entry, newEntry } from "../state/entry.ts";
import { explain } from "../state/problems.ts";
import type { Session } from "../state/session.ts";
import { Button } from "./Button.tsx";
import { Picker } from "./Picker.tsx";
import { Choice, RulesForm, rulesInWords } from "./RulesForm.tsx";
import { Sheet, useAttempt, useScreen } from "./Sheet.tsx";
import { count, Words } from "./Words.tsx";

/** In the order that "Next pile" takes them. */
const PILES = [...COLUMNS, "FS", "W", "stock"];

const firstBareColumn = (entry: Entry) => COLUMNS.find((pile) => columnOf(entry.setup.draft, pile)?.up.length === 0);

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
  if (pile === "W")
    return `Waste, from the bottom up: “Add unknown” for each card that you cannot see, then tap those that you can.  ${list(draft.waste)}`;
  if (pile === "stock")
    return `Stock: ${count(completed(draft).stock.length, "card")}. Tap any that you know, the next one first. ${list(draft.stock)}`;
  if (pile.startsWith("F")) return "Foundations: tap the top card of each one that you have started.";
  return `Column ${pile}: tap its face-up cards, highest first.`;
}

interface Props {
  session: Session;
  onClose(): void;
}

export function NewSetup({ session, onClose }: Props) {
  async function start(): Promise<void> {
    if (await session.open(await enteredGame(newEntry.setup))) newEntry.clear();
  }
  return <SetupForm entry={newEntry} onDone={start} onClose={onClose} />;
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
    <SetupForm entry={entry} firstPile={pile} onDone={() => changeSetup(session, entry.setup)} onClose={onClose} />
  ) : null;
}

interface FormProps {
  entry: Entry;
  firstPile?: PileId;
  onDone(): Promise<void>;
  onClose(): void;
}

function SetupForm({ entry, firstPile, onDone, onClose }: FormProps) {
  const { draft, isUnderWay, rules } = entry.setup;
  const isNew = entry === newEntry;
  const pile = useSignal<PileId>(firstPile ?? firstBareColumn(entry) ?? "1");
  const showsRules = useSignal(false);
  const { attempt, status, isRunning } = useAttempt();
  useScreen(onClose);
  const column = columnOf(draft, pile.value);
  // In a new deal a column has one card, so a tap replaces it.
  const base = isUnderWay ? draft : withoutLast(draft, pile.value);

  function pick(card: MaybeCard): void {
    entry.change({ draft: withCard(base, pile.value, card) });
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

  const finish = () => isRunning() || attempt("Checking…", () => onDone().then(onClose));

  return (
    <div class="app setup">
      <header>
        <h1>{isNew ? "Enter my game" : "My setup"}</h1>
        <Button onPress={() => (showsRules.value = true)}>Rules: {rulesInWords(rules)}</Button>
        <Button icon="close" label="Back to the game" onPress={onClose} />
      </header>
      <main>
        <Felt>
          {(room) => <DraftBoard entry={entry} room={room} chosen={pile.value} onChoose={(id) => (pile.value = id)} />}
        </Felt>
        <section class="panel" aria-label="Entering cards">
          <p class="instruction" role="status">
            <Words text={instruction(entry, pile.value)} />
          </p>
          {isUnderWay && (
            <div class="row">
              {column && (
                <Choice
                  label="Face down"
                  value={column.down.length}
                  options={Array.from({ length: MOST_FACE_DOWN + 1 }, (_, n) => [n, `${n}`])}
                  onChange={(n) => entry.change({ draft: withFaceDown(draft, pile.value, n) })}
                />
              )}
              {(pile.value === "W" || pile.value === "stock") && (
                <Button onPress={() => pick(null)}>Add unknown</Button>
              )}
              <Button onPress={() => entry.change({ draft: withoutLast(draft, pile.value) })}>Take back</Button>
              <Button onPress={() => (pile.value = PILES[PILES.indexOf(pile.value.replace(/^F./, "FS")) + 1] ?? "1")}>
                Next pile
              </Button>
            </div>
          )}
          <Picker possible={possibleOn(base, pile.value)} onPick={pick} />
          {status}
          <div class="row">
            {!isUnderWay && (
              <Button onPress={() => entry.change({ isUnderWay: true })}>
                {isNew ? "I’ve already made moves" : "Change other piles"}
              </Button>
            )}
            <Button isOff={!entry.canUndo} onPress={undo}>
              Undo
            </Button>
            {isNew && <Button onPress={clear}>Clear</Button>}
            <Button isMain onPress={finish}>
              {isNew ? "Start" : "Save"}
            </Button>
          </div>
        </section>
      </main>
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
  const { draft, isUnderWay } = entry.setup;
  // In a new deal, the card that the first column waits for is not in the stock.
  const board = isUnderWay ? completed(draft) : { ...draft, stock: completed(BLANK).stock.slice(1) };
  const layout = layOut(board, room, 3, false);
  const piles = layout.piles.filter(({ id }) => isUnderWay || COLUMNS.includes(id));
  return (
    <>
      <Cards layout={layout} marks={new Map()} />
      <div class="handles">
        {piles.map(({ id, name, cards, x, y }) => (
          <button
            key={id}
            type="button"
            style={boxAt({ x, y }, { ...layout.card, height: layout.card.height + (cards.at(-1)?.y ?? y) - y })}
            aria-label={[name, ...cards.flatMap(({ card }) => (card ? cardName(card) : []))].join(", ")}
            aria-current={id.charAt(0) === chosen.charAt(0)}
            onClick={() => onChoose(id)}
          />
        ))}
      </div>
    </>
  );
}
