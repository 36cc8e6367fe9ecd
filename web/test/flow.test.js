// What a player can do next, and the tours that leave the game alone.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { thinker } from "../site/state/engines.ts";
import { eventually } from "./page.js";
import { filled, openTab } from "./tab.js";

const DEAL_42 = "#v=1&deal=42&draw=3";
const LOST_LOG = readFileSync(new URL("../../deals/lost.log", import.meta.url), "utf8");
const DEAD_AT_VEGAS =
  "#v=1&deal=1&draw=3&passes=3&scoring=vegas&moves=AH6FAS2Fdd5SW4dddd4HW4ddrd3HW2dddddACWF2SWFddrddddADWFddd";

function until(signal) {
  return new Promise((resolve) => signal.subscribe((value) => value && resolve()));
}

test("the ways on from a lost game stay, whatever is said next", async () => {
  const tab = await openTab(DEAL_42);
  const { opinion, session } = tab;
  await tab.open({ deal: 1, played: ["draw"] });
  await opinion.check();
  const offers = tab.offers();
  assert.ok(offers.goBack && offers.showWhy && offers.playAnother);
  for (const ask of [
    () => opinion.hint(),
    () => opinion.solve(),
    () => opinion.review().then(() => session.endTour()),
  ]) {
    await ask();
    assert.deepEqual(tab.offers(), offers);
  }
  await session.turnStock();
  assert.equal(tab.offers().goBack, false);
});

test("a retry leads back to its review after a verdict, a win and a reload", async () => {
  const tab = await openTab(`${DEAL_42}&moves=AD6Fd`);
  const { opinion, session } = tab;
  await opinion.review(1);
  await opinion.playOn(session.tour);
  await opinion.solve();
  await session.browse(() => session.tour.moves.length);
  await session.playOn();
  assert.equal(session.position.result, "won");

  const again = await tab.reload();
  assert.ok(again.offers().returnToReview);
  await again.opinion.returnToReview();
  const { tour, onView, game } = again.session;
  assert.deepEqual([tour.kind, onView.played, game.moves], ["review", ["AD 6>F"], ["AD 6>F", "draw"]]);
});

test("quick presses of Next all count, and one that comes after the tour's end does nothing", async () => {
  const { opinion, session } = await openTab(DEAL_42);
  await opinion.solve();
  const next = () => session.browse((point) => point + 1);
  await Promise.all([next(), next(), next()]);
  assert.equal(session.onView.played.length, 3);
  await Promise.all([session.endTour(), next()]);
  assert.ok(await session.turnStock());
});

test("undone moves outlast new ones and a reload, and each line gets its turn", async () => {
  const tab = await openTab(`${DEAL_42}&moves=dAD6Fd`);
  for (const [back, move] of [
    [2, "AH W>F"],
    [1, "draw"],
  ]) {
    await tab.session.step(-back);
    await tab.session.play(move);
  }
  const again = await tab.reload();
  const lines = [];
  for (let turn = 0; turn < 3; turn++) {
    await again.session.step(-1);
    assert.ok(again.offers().otherLine);
    await again.session.switchLine();
    lines.push(again.session.game.moves.join(", "));
  }
  assert.deepEqual(lines, ["draw, AH W>F", "draw, AD 6>F, draw", "draw, draw"]);
});

test("a saved file adds a game only if it has a line that is not here", async () => {
  const { session, archive, storage } = await openTab(`${DEAL_42}&moves=dd`);
  const early = archive.archiveText();
  await session.step(-1);
  await session.play("AD 6>F");
  assert.equal(archive.readArchive(early).added, 0);
  const late = archive.archiveText();
  storage.store({ ...session.game, branches: undefined });
  assert.equal(archive.readArchive(late).added, 1);
});

test("a dead game is over and its clock stops, but not while the score can rise", async () => {
  const { opinion, session } = await openTab(DEAD_AT_VEGAS);
  await until(session.isOver);
  session.tick();
  assert.equal(session.seconds.value, 0);
  await session.step(-4);
  await filled(opinion.chance);
  session.tick();
  assert.deepEqual([opinion.lost.value !== undefined, session.isOver.value, session.seconds.value], [true, false, 1]);
});

test("one press plays a hint and gives the next", async () => {
  const { opinion, session } = await openTab(DEAL_42);
  await opinion.hintOrPlay();
  const { hinted } = opinion;
  await opinion.hintOrPlay();
  assert.deepEqual(session.position.played, hinted);
  assert.ok(session.position.legal.includes(opinion.advised));
});

/** Notes the questions of one kind that any tab asks the engine, until the test ends. */
async function asked(t, question) {
  const { mock } = t.mock.method(await thinker(), question);
  return () => mock.calls.map((call) => call.arguments[0].played);
}

test("the next hint is worked out while one is shown, and only for a player who asks for hints", async (t) => {
  const { opinion, session } = await openTab("#v=1&deal=7&draw=3");
  const hints = await asked(t, "hint");
  await session.turnStock();
  await opinion.check();
  assert.deepEqual(hints(), []);

  await opinion.hint();
  const next = ["draw", ...opinion.hinted];
  await eventually(() => assert.deepEqual(hints(), [["draw"], next]));
  await opinion.hintOrPlay();
  assert.equal(hints().filter((played) => `${played}` === `${next}`).length, 1);
  const fresh = await (await thinker()).hint({ deal: 7, played: next, "unseen-stock": true });
  assert.deepEqual(opinion.hinted, fresh.line);
});

test("a prepared hint is not given to a player who has moved otherwise", async () => {
  const { opinion, session } = await openTab(DEAL_42);
  await opinion.hint();
  assert.deepEqual(opinion.hinted, ["AD 6>F"]);
  await session.turnStock();
  await opinion.hint();
  assert.ok(session.position.legal.includes(opinion.advised));
  const fresh = await (await thinker()).hint({ deal: 42, played: ["draw"], "unseen-stock": true });
  assert.deepEqual(opinion.chance.value, fresh);
});

test("a review grows on the way, and is made once, whatever comes between", async (t) => {
  const tab = await openTab(`${DEAL_42}&moves=AD6Fdd`);
  const reviews = await asked(t, "review");
  const lengths = new Set();
  t.after(tab.opinion.work.subscribe((work) => work?.chances && lengths.add(work.chances.length)));
  await tab.opinion.review();
  assert.deepEqual([...lengths], [1, 2, 3, 4]);

  await tab.session.endTour();
  await tab.session.step(-1);
  await tab.opinion.review();
  await tab.session.endTour();
  await tab.session.step(1);
  const again = await tab.reload();
  await again.opinion.review();
  assert.equal(again.session.tour.reply.review.chances.length, 4);
  assert.equal(reviews().length, 2);
});

test("a sure win is offered once no card is unseen, though choices still matter", async () => {
  const tab = await openTab(DEAL_42);
  const { opinion, session } = tab;
  await tab.open({ deal: "<QS> <JS> KS | KH | KD | KC | | | | | JH QH JD QD JC QC | TS TH TD TC", draw: 3 });
  opinion.showsChance.value = true;
  await filled(opinion.chance);
  assert.equal(tab.offers().finish, false);
  for (const move of ["KS 1>5", "JS 1>F", "draw", "draw"]) assert.ok(await session.play(move));
  assert.deepEqual(session.position.finish, []);
  await until(opinion.isSure);
  assert.ok(tab.offers().finish);
  await opinion.finish();
  assert.equal(session.position.result, "won");
});

test("the move that lost a game is named, and the one that keeps the win is marked", async () => {
  const tab = await openTab(DEAL_42);
  const { opinion, session } = tab;
  await tab.open({ deal: LOST_LOG });
  await opinion.review(21);
  assert.equal(opinion.advised, "draw");
  assert.match(session.tour.keepsWinInWords, /, then 2C from the waste/);
  await session.endTour();
  await opinion.goBack();
  assert.match(opinion.answer.value.undone, /move 22, which is now undone: \w+/);
});

test("an opened log that can still be won stays at its own moves", async () => {
  const { opinion, session } = await openTab(`${DEAL_42}&moves=d`);
  await opinion.assess();
  assert.deepEqual([opinion.verdict.value, session.isPreview], ["winnable", false]);
});

test("the clock of an opened log waits for the player", async () => {
  const { session } = await openTab(`${DEAL_42}&moves=d`);
  session.tick();
  assert.equal(session.seconds.value, 0);
  await session.turnStock();
  session.tick();
  assert.equal(session.seconds.value, 1);
});
