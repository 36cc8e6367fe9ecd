// What the page makes of all its games together, and how it finds the next one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { referee, thinker } from "../site/state/engines.ts";
import { dealOfLevel } from "../site/state/levels.ts";
import { openTab } from "./tab.js";

const DEAL_42 = "#v=1&deal=42&draw=3";
const USUAL = { draw: 3, passes: "unlimited", "no-back": false, scoring: "standard" };

/** Stores games in the order given. Each is a deal's number, whether it was won, and what else sets it apart. */
async function played(tab, rules, ...games) {
  for (const [deal, isWon, more] of games) {
    const { start } = await (await referee()).position({ deal, ...rules });
    const moves = isWon ? (await (await thinker()).solve({ deal: start, quick: true })).solution : ["draw"];
    const changed = tab.storage.storedGames().length;
    const game = { id: `${changed}`, title: "Deal", start, moves, at: moves.length, seconds: 100, changed };
    tab.storage.add({ ...game, isCopied: false, ...more });
  }
}

async function figures({ statistics, session }) {
  await statistics.bringUpToDate(session.game.start, new AbortController().signal);
  return statistics.statistics(session.game.start);
}

test("the statistics are by rules, count each deal once, and come back with the file of all games", async () => {
  const tab = await openTab(DEAL_42);
  const vegas = { ...USUAL, scoring: "vegas" };
  // Nobody can win deal 1.
  await played(tab, USUAL, [1, false], [2, false], [2, true], [3, true, { at: 5, seconds: 70 }], [4, false], [5, true]);
  await played(tab, vegas, [2, true], [3, false]);
  await played(
    tab,
    USUAL,
    [4, true, { title: "From move 1 of Deal" }],
    [4, true, { isTakenOver: true }],
    [4, true, { seconds: 0 }],
    [6, false, { moves: ["KS 1>F"] }],
    [42, false],
  );
  const expected = [
    { rules: vegas, games: 2, wins: 1, streak: 0, bestStreak: 1, bestSeconds: 100, bankroll: 208 - 52, missed: 1 },
    { rules: USUAL, games: 5, wins: 3, streak: 1, bestStreak: 2, bestSeconds: 70, missed: 1 },
  ];
  const found = await figures(tab);
  expected[1].bankroll = found[1].bankroll;
  assert.deepEqual(found, expected);

  const elsewhere = await openTab(DEAL_42);
  elsewhere.archive.readArchive(tab.archive.archiveText());
  assert.deepEqual(await figures(elsewhere), expected);
});

test("a win stands when the game is undone and goes another way", async () => {
  const tab = await openTab(DEAL_42);
  const { solution } = await (await thinker()).solve({ deal: 2, quick: true });
  await played(tab, USUAL, [2, false, { branches: [{ at: 0, moves: solution }] }]);
  assert.equal((await figures(tab))[0].wins, 1);
});

test("a game counts once it is left, unless it came with moves", async () => {
  const tab = await openTab(DEAL_42);
  const counted = [];
  for (const next of [{ deal: 2, played: ["draw"] }, { deal: 3 }]) {
    await tab.session.turnStock();
    tab.session.tick();
    await tab.open(next);
    counted.push((await figures(tab))[0].games);
  }
  assert.deepEqual(counted, [1, 1]);
});

test("today's deal and a link go on with the game that was begun", async () => {
  const tab = await openTab();
  const { session, games } = tab;
  await session.turnStock();
  const today = session.game.id;
  await tab.open({ deal: 7 });
  await games.resumeIn(session, await games.todaysDeal());
  assert.deepEqual([session.game.id, session.game.at], [today, 1]);

  const first = await tab.another(`${DEAL_42}&moves=d`);
  await first.session.turnStock();
  const again = await tab.another(`${DEAL_42}&moves=d`);
  assert.deepEqual([again.session.game.id, again.session.game.at], [first.session.game.id, 2]);
  assert.match(again.session.notice.value.words, /where you left/);
  assert.equal(tab.storage.storedGames().length, 2);

  const otherWay = await tab.another(`${DEAL_42}&moves=AD6F`);
  assert.deepEqual(otherWay.session.position.played, ["AD 6>F"]);
  assert.equal(tab.storage.storedGames().length, 3);
});

test("playing on from one point twice makes one game, which keeps the first try", async () => {
  const { session, storage } = await openTab(`${DEAL_42}&moves=dd`);
  const { id, moves } = session.game;
  for (const move of ["AD 6>F", "AH W>F"]) {
    await session.reopen(id);
    await session.startTour({ kind: "solution", from: 0, moves }, 1);
    await session.playOn();
    assert.ok(await session.play(move));
  }
  assert.equal(storage.storedGames().length, 2);
  assert.deepEqual(session.game.branches, [{ at: 1, moves: ["AD 6>F"] }]);
});

test("the levels are winnable and in order, under strict rules too", async () => {
  for (const change of [{}, { draw: 1 }, { draw: 1, passes: 1 }, { draw: 1, passes: 2 }, { passes: 1 }]) {
    const rules = { ...USUAL, ...change };
    const ranks = [];
    for (const level of ["easy", "medium", "hard"]) {
      const deal = await dealOfLevel(level, 1, rules, {}, Infinity);
      const { scoring: _scoring, ...play } = rules;
      const { verdict, difficulty, nodes } = await (await thinker()).check({ deal, ...play, difficulty: true });
      assert.equal(verdict, "winnable");
      ranks.push(difficulty * 1e6 + nodes);
    }
    assert.ok(ranks[0] < ranks[1] && ranks[1] < ranks[2], `${JSON.stringify(change)}: ${ranks}`);
  }
  assert.equal(await dealOfLevel("hard", 1, USUAL, {}, 0), "2", "with no time, the first winnable deal will do");
});
