// What the page does with a game, below its views.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { referee, thinker } from "../site/state/engines.ts";
import { explain } from "../site/state/problems.ts";
import { filled, openTab } from "./tab.js";

const DEAL_42 = "#v=1&deal=42&draw=3";
const LOST_LOG = readFileSync(new URL("../../deals/lost.log", import.meta.url), "utf8");

const played = ({ session }) => session.position.played;
const storedMoves = ({ storage }) => storage.storedGames().map(({ moves }) => moves.join(", "));

/** A tab with a game that is copied by hand, of which only the seven face-up cards are named. */
async function copiedGame() {
  const tab = await openTab(DEAL_42);
  const columns = ["9D", "AS", "JC", "6D", "JH", "AH", "TS"].map((card, i) => ({
    down: Array(i).fill(null),
    up: [card],
  }));
  await tab.open({ deal: { columns }, draw: 3 });
  return tab;
}

async function playAndName({ session }, move, ...cards) {
  const playing = session.play(move);
  (await filled(session.question)).answer(cards);
  assert.ok(await playing);
}

test("the board names a card of the stock only once it has been drawn", async () => {
  const { session } = await openTab(DEAL_42);
  assert.deepEqual(session.position.board.stock, Array(24).fill(null));
  await session.turnStock();
  assert.deepEqual(session.position.board.stock, Array(21).fill(null));
  assert.equal(session.position.board.waste.at(-1), "AH");
});

test("a hint and its chance are the same however the unseen cards lie", async () => {
  const tab = await openTab(DEAL_42);
  const { named } = tab.session.position;
  const twins = [
    named,
    { ...named, stock: named.stock.toReversed() },
    { ...named, columns: named.columns.map(({ down, up }) => ({ down: down.toReversed(), up })) },
  ];
  const hints = [];
  for (const deal of twins) {
    await tab.open({ deal, draw: 3 });
    await tab.opinion.hint();
    hints.push([tab.opinion.answer.value.words, tab.opinion.chance.value.chance]);
  }
  assert.ok(hints[0][1] > 0 && hints[0][1] < 1);
  assert.deepEqual(hints, [hints[0], hints[0], hints[0]]);
});

test("a loss is announced only when the cards that were seen show it", async () => {
  const tab = await openTab("#v=1&deal=1&draw=3");
  tab.opinion.showsChance.value = true;
  assert.ok((await filled(tab.opinion.chance)).chance > 0);
  assert.equal(tab.opinion.lost.value, undefined);
  await tab.opinion.check();
  assert.equal(tab.opinion.answer.value.verdict, "unwinnable");

  await tab.open({ deal: LOST_LOG });
  await filled(tab.opinion.lost);
});

test("an answer goes when the board changes, even one that is still on its way", async () => {
  const { session, opinion } = await openTab(DEAL_42);
  await opinion.check();
  assert.equal(opinion.answer.value.verdict, "winnable");
  await session.turnStock();
  assert.equal(opinion.answer.value, undefined);

  const hinting = opinion.hint();
  await filled(opinion.work);
  await Promise.all([session.turnStock(), hinting]);
  assert.deepEqual([opinion.answer.value, opinion.work.value], [undefined, undefined]);
});

test("quick taps keep their order, and a move that was chosen on an older board is dropped", async () => {
  const tab = await openTab(DEAL_42);
  const { session } = tab;
  const taps = [session.turnStock(), session.play("AD 6>F"), session.turnStock(), session.step(-1)];
  assert.deepEqual(await Promise.all(taps), [true, false, true, true]);
  assert.deepEqual([played(tab), session.game.moves], [["draw"], ["draw", "draw"]]);
});

test("Redo follows the undone moves until another is played", async () => {
  const { session } = await openTab(`${DEAL_42}&moves=dAD6Fd`);
  await session.step(-3);
  assert.equal(await session.step(-1), false);
  await session.turnStock();
  assert.deepEqual(session.game.moves, ["draw", "AD 6>F", "draw"]);
  await session.turnStock();
  assert.deepEqual(session.game.moves, ["draw", "draw"]);
});

test("an illegal move changes nothing, and its cause is told without notation", async () => {
  const tab = await openTab(`${DEAL_42}&moves=d`);
  assert.equal(await tab.session.play("KS 1>F"), false);
  assert.equal(tab.session.notice.value.words, "KS is not face up in column 1.");
  assert.deepEqual(storedMoves(tab), ["draw"]);
});

test("a text that cannot be opened is explained without its line, its key or an option", async () => {
  const { games, session } = await openTab(`${DEAL_42}&moves=KS1F`);
  assert.match(session.notice.value.words, /^That link could not be opened\. [^>]*\. KS is not face up in column 1\.$/);
  const explained = (deal) => games.gameFrom({ deal }).then(assert.fail, explain);
  assert.equal(await explained("1\n2"), "It holds more than one deal. Give one at a time.");
  assert.equal(await explained("hello"), "'hello' is not a deal’s number, a saved game or a list of cards.");
  for (const move of ["KS 1>F", "ks 1>f", "K♠ 1>F"]) {
    assert.match(await explained(`deal: 42\n${move}`), /^It has a move that breaks the rules\. KS is not face up in/);
  }
  assert.match(await explained("deal: 42\nrecycle"), /^It has a move that breaks the rules\. The waste /);
  assert.equal(await explained("pysol:7"), "It does not say how many cards a draw turns.");
  for (const deal of ["KS | KS", "deal: 1\ndraw: 99", "deal: 1\njump", "draw\ndraw", "{"]) {
    assert.doesNotMatch(await explained(deal), /^(Line \d|Deal:|Played:|Something went|This page)|--/);
  }
});

test("looking through a solution leaves the game and its clock alone", async () => {
  const tab = await openTab(DEAL_42);
  const { session, opinion } = tab;
  await session.turnStock();
  session.tick();
  await opinion.solve();
  await session.browse(() => session.tour.moves.length);
  assert.equal(session.onView.result, "won");
  session.tick();
  assert.equal(await session.turnStock(), false);
  const again = await tab.reload();
  assert.deepEqual([played(again), again.session.seconds.value], [["draw"], 1]);
});

test("two tabs that play on in one game keep both, and each comes back to its own", async () => {
  const one = await openTab(`${DEAL_42}&moves=d`);
  const two = await one.another();
  await one.session.play("AD 6>F");
  await two.session.play("AH W>F");
  assert.deepEqual(storedMoves(one).sort(), ["draw, AD 6>F", "draw, AH W>F"]);
  assert.deepEqual(played(await one.reload()), ["draw", "AD 6>F"]);
  assert.deepEqual(played(await two.reload()), ["draw", "AH W>F"]);
});

test("a link holds the rules and the moves", async () => {
  const tab = await openTab(DEAL_42);
  const rules = { draw: 1, passes: 2, "no-back": true, scoring: "vegas" };
  await tab.open({ deal: 42, ...rules, played: ["AD 6>F", ...Array(24).fill("draw"), "recycle"] });
  const { hash } = new URL(tab.link.linkTo(tab.session.game.start, played(tab)));
  assert.equal((await openTab(hash)).session.position.log, tab.session.position.log);
});

test("going back stops at the last position that can be won", async () => {
  const tab = await openTab(DEAL_42);
  await tab.open({ deal: LOST_LOG });
  const all = played(tab);
  await tab.opinion.goBack();
  const { start, moves, at } = tab.session.game;
  const verdictAfter = async (count) =>
    (await (await thinker()).check({ deal: start, played: moves.slice(0, count) })).verdict;
  assert.deepEqual([await verdictAfter(at), await verdictAfter(at + 1), moves], ["winnable", "unwinnable", all]);
  assert.equal(tab.opinion.answer.value.verdict, "winnable");

  await tab.open({ deal: 1, played: ["draw"] });
  await tab.opinion.goBack();
  assert.match(tab.session.notice.value.words, /lost from the start/);
  assert.deepEqual(played(tab), ["draw"]);
});

test("going back in a copied game says how far, waits for the player, and goes on", async () => {
  const tab = await openTab(DEAL_42);
  const deal =
    "JH | 9H QC | ?? 5D 2S | ?? KD 8D 3S | KS 5H 2H KH QH | ?? ?? ?? ?? 8H 8S | ?? ?? ?? ?? 5C 7D KC | " +
    "8C 5S 6C 3H QD QS 7H 9S AD JC 3D TC AH TS 4D AC 9C 7C 2C 4C JS TH 6S 3C";
  const moves = (await (await referee()).position({ deal: LOST_LOG })).played;
  await tab.open({ deal, draw: 3, played: moves });
  await tab.opinion.goBack();
  const undo = tab.opinion.hintedUndo;
  assert.match(tab.opinion.answer.value.words, /^(Undo \d+ moves, until|Restart)/);
  assert.deepEqual(played(tab), moves);
  await tab.opinion.hintOrPlay();
  assert.deepEqual(played(tab), moves.slice(0, moves.length - undo));
  assert.notDeepEqual(tab.opinion.hinted, []);
  assert.equal((await tab.reload()).session.game.hasUndo, true);
});

test("after going back in a game of the page's own, the hints say that they peek, and win", async () => {
  const tab = await openTab(DEAL_42);
  const { opinion, session } = tab;
  await tab.open({ deal: LOST_LOG });
  await opinion.goBack();
  for (let hints = 0; hints < 200 && session.position.result !== "won"; hints++) {
    await opinion.hint();
    assert.match(opinion.answer.value.words, /^Looking at the hidden cards/);
    await session.playLine(opinion.hinted, 0);
  }
  assert.equal(session.position.result, "won");
  await session.restart();
  assert.equal(opinion.isCoached, false);
});

test("a copied game asks for each card that turns up, once", async () => {
  const tab = await copiedGame();
  const { session } = tab;
  const refused = session.turnStock();
  (await filled(session.question)).answer(undefined);
  assert.equal(await refused, false);

  await playAndName(tab, "draw", "2C", "3C", "4C");
  await playAndName(tab, "AS 2>F", "5S");
  assert.equal(session.spoken.value.endsWith(" 5S is uncovered."), true);
  await session.step(-2);
  await session.turnStock();
  assert.deepEqual(session.position.board.waste, ["2C", "3C", "4C"]);
});

test("a correction renames a card in the undone moves too, and can be taken back", async () => {
  const tab = await copiedGame();
  const { session } = tab;
  await playAndName(tab, "AS 2>F", "5S");
  await session.play("5S 2>4");
  await session.step(-2);
  const before = session.game;
  await session.correct("5S", "5C");
  assert.deepEqual([session.game.moves, session.game.at, session.game.id], [["AS 2>F", "5C 2>4"], 0, before.id]);
  assert.ok(await session.step(2));
  await session.step(-2);

  await session.correct("AS", "AH");
  assert.equal(session.notice.value.words, "AS is now AH. The card that you had entered as AH is now AS.");
  await session.notice.value.undo();
  assert.deepEqual(session.game.moves, ["AS 2>F", "5C 2>4"]);
  assert.ok(session.game.isCopied);
});

test("a correction that makes a move illegal ends a copy of the game before it", async () => {
  const tab = await copiedGame();
  const { session } = tab;
  await playAndName(tab, "AS 2>F", "5S");
  await session.play("5S 2>4");
  await session.correct("5S", "5H");
  assert.match(session.notice.value.words, /move 2 could not have been played/);
  assert.deepEqual(session.position.board.columns[1].up, ["5H"]);
  assert.deepEqual(storedMoves(tab).sort(), ["AS 2>F", "AS 2>F, 5S 2>4"]);
  await session.notice.value.undo();
  assert.deepEqual([played(tab), storedMoves(tab)], [["AS 2>F", "5S 2>4"], ["AS 2>F, 5S 2>4"]]);
});

test("today's deal can be won under the rules that were chosen", async () => {
  const { games } = await openTab(DEAL_42);
  games.rules.value = { ...games.rules.value, passes: 2, scoring: "vegas" };
  const { start } = (await games.todaysDeal()).game;
  const { passes, scoring } = await (await referee()).position({ deal: start });
  assert.deepEqual(
    [passes, scoring, (await (await thinker()).check({ deal: start })).verdict],
    [2, "vegas", "winnable"],
  );
});
