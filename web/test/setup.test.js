// An entered game's setup can be changed after its start.
import assert from "node:assert/strict";
import { test } from "node:test";
import { withCard, withFaceDown, withoutLast } from "../site/state/draft.ts";
import { NUMBERINGS, seedIn, titleOf } from "../site/state/numbering.ts";
import { filled, openTab, Storage } from "./tab.js";

const MOVES = ["AS 2>F", "TS 7>5", "draw"];

/** A tab with an entered game, in which three moves have been made and five more cards named. */
async function enteredGame() {
  const tab = await openTab("#v=1&deal=42&draw=3");
  const { session } = tab;
  const [{ newEntry }, { enteredGame, changeSetup, setupOf }] = await Promise.all(["entry", "entered"].map(tab.module));
  ["9D", "AS", "JC", "6D", "JH", "AH", "TS"].forEach((card, i) => {
    newEntry.change({ draft: withCard(newEntry.setup.draft, `${i + 1}`, card) });
  });
  await session.open(await enteredGame(newEntry.setup));
  for (const [i, names] of [["5S"], ["QD"], ["2C", "3C", "4C"]].entries()) {
    const playing = session.play(MOVES[i]);
    (await filled(session.question)).answer(names);
    assert.ok(await playing);
  }
  const change = async (changed) => {
    const setup = await setupOf(session.game);
    await changeSetup(session, { ...setup, ...changed(setup) });
  };
  return { ...tab, change };
}

const replacing =
  (pile, card) =>
  ({ draft }) => ({ draft: withCard(withoutLast(draft, pile), pile, card) });

test("a setup that is saved as it was leaves the game as it was", async () => {
  const { session, change } = await enteredGame();
  const before = session.game;
  await change(() => ({}));
  assert.deepEqual(session.game, before);
});

test("a changed card, count or rule keeps the moves, and the cards that were named", async () => {
  const { session, change, storage } = await enteredGame();
  await change(replacing("7", "TC"));
  await change(({ draft }) => ({ isUnderWay: true, draft: withFaceDown(withFaceDown(draft, "7", 2), "2", 5) }));
  await change(({ rules }) => ({ rules: { ...rules, passes: 2, scoring: "vegas", "no-back": true } }));
  await change(() => ({}));
  const { played, board, scoring, back } = session.position;
  assert.deepEqual(played, ["AS 2>F", "TC 7>5", "draw"]);
  assert.deepEqual(board.columns[1], { down: [null, null, null, null], up: ["5S"] });
  assert.deepEqual(board.columns[6], { down: [null], up: ["QD"] });
  assert.deepEqual([board.waste, board.passesLeft, scoring, back], [["2C", "3C", "4C"], 2, "vegas", false]);
  assert.equal(storage.storedGames().length, 1);
});

test("only the moves that no longer fit are left out, and that can be taken back", async () => {
  const { session, change, storage } = await enteredGame();
  await session.step(-1);
  const before = session.game;
  await change(replacing("2", "KS"));
  assert.deepEqual([session.game.moves, session.game.at], [["TS 7>5", "draw"], 1]);
  assert.match(session.notice.value.words, /1 of your 2 moves/);
  assert.deepEqual(storage.storedGame(before.id).moves, MOVES);
  await session.notice.value.undo();
  assert.deepEqual([session.game.start, session.game.moves, session.game.at], [before.start, MOVES, 2]);
  assert.equal(storage.storedGames().length, 1);
});

test("an undo offers to take back the names that its move gave", async () => {
  const { session } = await enteredGame();
  await session.step(-1);
  await session.notice.value.undo();
  assert.doesNotMatch(session.game.start, /2C/);
  assert.deepEqual(session.game.moves, MOVES.slice(0, 2));
});

test("an entry that was stored without its rules opens, and can be undone", async () => {
  const first = await openTab("#v=1&deal=42&draw=3");
  const blank = (await first.module("entry")).newEntry.setup.draft;
  const localStorage = new Storage();
  localStorage.setItem("klondike.1.draft", JSON.stringify(withCard(blank, "1", "9D")));
  localStorage.setItem("klondike.1.earlier-entries", JSON.stringify([{ draft: blank, isUnderWay: false }]));
  const { newEntry } = await (await openTab("#v=1&deal=42&draw=3", { localStorage })).module("entry");
  assert.deepEqual(newEntry.setup.draft.columns[0].up, ["9D"]);
  newEntry.undo();
  assert.deepEqual([newEntry.isBlank, newEntry.setup.rules.draw], [true, 3]);
});

test("a deal's title has no notation, and stands for its seed", () => {
  for (const [prefix] of NUMBERINGS) {
    assert.doesNotMatch(titleOf(`${prefix}42`), /:/);
    assert.equal(seedIn(titleOf(`${prefix}42`)), `${prefix}42`);
  }
});
