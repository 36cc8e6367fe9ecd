// Games with a goal or a limit on moves.
import assert from "node:assert/strict";
import { test } from "node:test";
import { goalInWords, isMissed } from "../site/state/challenge.ts";
import { thinker } from "../site/state/engines.ts";
import { openTab } from "./tab.js";

/** The aces of deal 3 take 23 moves. */
const ACES = "#v=1&deal=3&draw=3&goal=aces&max-moves=23";

const offered = (tab) => Object.keys(tab.offers()).filter((name) => tab.offers()[name]);

test("each day's challenge allows three moves more than the fewest, and is resumed", async (t) => {
  const tab = await openTab(ACES);
  const goals = new Set();
  for (let day = 1; day <= 5; day++) {
    t.mock.timers.enable({ apis: ["Date"], now: new Date(2027, 0, day) });
    const found = await tab.games.todaysChallenge();
    await tab.games.resumeIn(tab.session, found);
    await tab.session.turnStock();
    await tab.games.resumeIn(tab.session, await tab.games.todaysChallenge());
    t.mock.timers.reset();
    assert.equal(tab.session.game.at, 1);
    const { goal, "max-moves": limit } = tab.session.challenge;
    const deal = found.game.start.replace(/^max-moves.*\n/m, "");
    const engine = await thinker();
    assert.equal((await engine.check({ deal, "max-moves": limit - 3 })).verdict, "winnable");
    assert.equal((await engine.check({ deal, "max-moves": limit - 4 })).verdict, "unwinnable");
    goals.add(goal);
  }
  assert.equal(goals.size, 5);
});

test("peeks say what they are, and meet the goal, which a link and a file keep and the statistics leave out", async () => {
  const tab = await openTab(ACES);
  const { session, opinion } = tab;
  while (session.position.result !== "won") {
    await opinion.hint();
    assert.match(opinion.answer.value.words, /hidden cards/);
    assert.ok(await session.playLine(opinion.hinted, 0));
    session.tick();
  }
  assert.equal(session.game.at, 23);
  assert.deepEqual(offered(tab), ["playAnother", "dropGoal"]);

  const other = await openTab(new URL(tab.link.linkTo(session.game.start, session.game.moves)).hash);
  assert.deepEqual([other.session.game.start, other.session.position.result], [session.game.start, "won"]);
  await other.open({ deal: session.position.log });
  assert.deepEqual(other.session.challenge, { goal: "aces", "max-moves": 23 });

  await session.step(-1);
  const met = session.game.id;
  await tab.games.setChallenge(session, {});
  assert.deepEqual([session.challenge, session.game.at], [undefined, 22]);
  await tab.statistics.bringUpToDate("", new AbortController().signal);
  assert.deepEqual(tab.statistics.statistics(""), []);
  assert.ok((await tab.module("outcomes")).outcomeOf(tab.storage.storedGame(met)).isWon);
});

test("a miss is told when the moves run out, and earlier only to one who asks", async () => {
  const tab = await openTab("#v=1&deal=3&draw=3&goal=aces&max-moves=2&moves=d");
  const { session, opinion } = tab;
  assert.deepEqual([isMissed(session.position), offered(tab)], [false, []]);
  for (const ask of ["hint", "check", "solve", "assess"]) {
    await opinion[ask]();
    assert.deepEqual([opinion.answer.value.kind, opinion.answer.value.verdict], ["verdict", "unwinnable"]);
    assert.deepEqual(offered(tab), ["playAnother", "tryAgain", "dropGoal"]);
  }
  await session.turnStock();
  assert.deepEqual([isMissed(session.position), offered(tab)], [true, ["playAnother", "tryAgain", "dropGoal"]]);
});

test("a goal that is set and dropped leaves a numbered game as it was", async () => {
  const { session, games, open } = await openTab(ACES);
  await open({ deal: "pysol:24", draw: 3 });
  await session.turnStock();
  const { id, start } = session.game;
  await games.setChallenge(session, { goal: "2S,3D", "max-moves": 30 });
  assert.deepEqual([session.position.movesLeft, session.game.title], [29, "PySolFC deal 24"]);
  assert.equal(goalInWords(session.challenge.goal), "put up the 2 of spades and the 3 of diamonds");
  await games.setChallenge(session, {});
  assert.deepEqual([session.game.id, session.game.start], [id, start]);
});

test("an entered game tracks its goal through a change of setup, and says why it has no advice", async () => {
  const tab = await openTab(ACES);
  const { session, opinion } = tab;
  const { changeSetup, setupOf } = await tab.module("entered");
  await tab.open({ deal: "AD 9S JC 6D JH AH JD" });
  await changeSetup(session, await setupOf(session.game));
  await tab.games.setChallenge(session, { goal: "1", "max-moves": 4 });
  await changeSetup(session, await setupOf(session.game));
  assert.match(session.game.start, /learnt: all/);
  for (const ask of ["hint", "check", "solve"]) {
    session.say();
    await opinion[ask]();
    assert.match(session.notice.value.words, /have not been named/);
  }
  assert.deepEqual(offered(tab), ["sayIfUndo", "dropGoal", "correct"]);
  await session.play("AD 1>F");
  assert.deepEqual([session.position.result, session.position.movesLeft], ["won", 3]);

  await tab.games.setChallenge(session, { goal: "2D" });
  await session.correct("9S", "2D");
  assert.deepEqual([session.challenge.goal, session.notice.value.words], ["2D", "9S is now 2D."]);
});
