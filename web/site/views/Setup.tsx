// "Enter my game": the player copies a game from a table or from another app.
import { useSignal } from "@preact/signals";
import type { MaybeCard } from "klondike";
import { boxAt, Cards, Felt } from "../board/Felt.tsx";
import { layOut, type Size } from "../board/layout.ts";
import { cardName, type PileId } from "../state/cards.ts";
import {
  COLUMNS,
  columnOf,
  completed,
  MOST_FACE_DOWN,
  possibleOn,
  spareCount,
  withCard,
  withFaceDown,
  withoutLast,
} from "../state/draft.ts";
import { canUndoEntry, changeEntry, entry, entryIs, NO_ENTRY, undoEntry } from "../state/entry.ts";
import { withAllLearnt } from "../state/game.ts";
import { gameFrom, openIn, rules } from "../state/games.ts";
import { Refusal } from "../state/problems.ts";
import type { Session } from "../state/session.ts";
import { Button } from "./Button.tsx";
import { Picker } from "./Picker.tsx";
import { Choice, DrawChoice, OtherRules, rulesInWords } from "./RulesForm.tsx";
import { Sheet, useAttempt } from "./Sheet.tsx";
import { count, Words } from "./Words.tsx";

/** In the order that "Next pile" takes them. */
const PILES = [...COLUMNS, "FS", "W", "stock"];

const firstBareColumn = () => COLUMNS.find((pile) => columnOf(entry().draft, pile)?.up.length === 0);

function instruction(pile: PileId): string {
  const { draft, isUnderWay } = entry();
  if (entryIs(NO_ENTRY) && canUndoEntry())
    return `Tap the face-up card of column ${pile}, or Undo for your last entry.`;
  if (!isUnderWay) {
    return columnOf(draft, pile)?.up.length === 0
      ? `Tap the face-up card of column ${pile}.`
      : "Press Start, or tap a column to change its card.";
  }
  const list = (cards: MaybeCard[]) => cards.map((card) => card ?? "?").join(" ");
  if (pile === "W")
    return `Waste, from the bottom up: “Add unknown” for each card that you cannot see, then tap those that you can.  ${list(draft.waste)}`;
  if (pile === "stock")
    return `Stock: ${count(completed(draft).stock.length, "card")}. Tap any that you know, the next one first. ${list(draft.stock)}`;
  if (pile.startsWith("F")) return "Foundations: tap the top card of each one that you have started.";
  return `Column ${pile}: tap its face-up cards, highest first.`;
}

/** The mistakes that are easy to make here. The engine finds any others. */
function requireComplete(): void {
  const { draft, isUnderWay } = entry();
  const bare = draft.columns.findIndex(({ down, up }) => up.length === 0 && (down.length > 0 || !isUnderWay));
  if (bare >= 0) {
    throw new Refusal(
      `column ${bare + 1} needs its face-up card${isUnderWay ? ", or no face-down cards if it is empty" : ""}`,
    );
  }
  if (draft.waste.at(-1) === null) throw new Refusal("the waste needs its top card");
  const spare = spareCount(draft);
  if (spare < 0) throw new Refusal(`that is ${count(-spare, "card")} more than a pack; check the face-down counts`);
}

export function Setup({ session, onClose }: { session: Session; onClose(): void }) {
  const pile = useSignal<PileId>(firstBareColumn() ?? "1");
  const { draft, isUnderWay } = entry();
  const showsRules = useSignal(false);
  const { attempt, status } = useAttempt();
  const column = columnOf(draft, pile.value);
  // In a new deal a column has one card, so a tap replaces it.
  const base = isUnderWay ? draft : withoutLast(draft, pile.value);

  function pick(card: MaybeCard): void {
    changeEntry({ draft: withCard(base, pile.value, card) });
    if (!isUnderWay) pile.value = firstBareColumn() ?? pile.value;
  }

  function clear(): void {
    changeEntry(NO_ENTRY);
    pile.value = "1";
  }

  function undo(): void {
    undoEntry();
    if (!entry().isUnderWay) pile.value = firstBareColumn() ?? "7";
  }

  const start = () =>
    attempt("Checking…", async () => {
      requireComplete();
      const { passesLeft: _passesLeft, ...deal } = completed(draft);
      const found = await gameFrom({ deal, ...rules.value }, "My game");
      await openIn(session, {
        ...found,
        game: { ...found.game, start: withAllLearnt(found.game.start), isCopied: true },
      });
      clear();
      onClose();
    });

  return (
    <div class="app setup">
      <header>
        <h1>Enter my game</h1>
        <Button onPress={() => (showsRules.value = true)}>Rules: {rulesInWords()}</Button>
        <Button icon="close" label="Back to the game" onPress={onClose} />
      </header>
      <main>
        <Felt>{(room) => <DraftBoard room={room} chosen={pile.value} onChoose={(id) => (pile.value = id)} />}</Felt>
        <section class="panel" aria-label="Entering cards">
          <p class="instruction" role="status">
            <Words text={instruction(pile.value)} />
          </p>
          {isUnderWay && (
            <div class="row">
              {column && (
                <Choice
                  label="Face down"
                  value={column.down.length}
                  options={Array.from({ length: MOST_FACE_DOWN + 1 }, (_, n) => [n, `${n}`])}
                  onChange={(n) => changeEntry({ draft: withFaceDown(draft, pile.value, n) })}
                />
              )}
              {(pile.value === "W" || pile.value === "stock") && (
                <Button onPress={() => pick(null)}>Add unknown</Button>
              )}
              <Button onPress={() => changeEntry({ draft: withoutLast(draft, pile.value) })}>Take back</Button>
              <Button onPress={() => (pile.value = PILES[PILES.indexOf(pile.value.replace(/^F./, "FS")) + 1] ?? "1")}>
                Next pile
              </Button>
            </div>
          )}
          <Picker possible={possibleOn(base, pile.value)} onPick={pick} />
          {status}
          <div class="row">
            {!isUnderWay && <Button onPress={() => changeEntry({ isUnderWay: true })}>I’ve already made moves</Button>}
            <Button isOff={!canUndoEntry()} onPress={undo}>
              Undo
            </Button>
            <Button onPress={clear}>Clear</Button>
            <Button isMain onPress={start}>
              Start
            </Button>
          </div>
        </section>
      </main>
      {showsRules.value && (
        <Sheet title="Rules of my game" onClose={() => (showsRules.value = false)}>
          <div class="fields">
            <DrawChoice />
            <OtherRules isUnderWay={isUnderWay} />
          </div>
          <Button isMain onPress={() => (showsRules.value = false)}>
            Done
          </Button>
        </Sheet>
      )}
    </div>
  );
}

function DraftBoard({ room, chosen, onChoose }: { room: Size; chosen: PileId; onChoose(pile: PileId): void }) {
  const { draft, isUnderWay } = entry();
  const layout = layOut(completed(draft), room, 3, false);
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
