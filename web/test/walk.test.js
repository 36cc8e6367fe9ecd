// A seeded random walk through what a player can do, in two tabs of one browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PACK } from "../site/state/cards.ts";
import { referee } from "../site/state/engines.ts";
import { linesOf } from "../site/state/game.ts";
import { openTab } from "./tab.js";

const SEEDS = Number(process.env.WALKS ?? 4);
const STEPS = 120;

/** Endgames, since their reviews take no time. The second is copied by hand, and has unknown cards. */
const WHOLE = "<9H> TS | <QC> 9C | <TC> 9D | <KS> JH | <JD> TH | JC | KC | | QH 9S TD KH KD JS QS QD | 8S 8H 8D 8C";
const COPIED = WHOLE.replace(/QC|TC|JD/g, "??");

function randomFrom(seed) {
  let state = seed * 7919;
  return (list) => {
    state = (state * 48271) % 2147483647;
    return list[state % list.length];
  };
}

/** The actions that the page shows in a tab just now. One that is listed twice is twice as likely. */
function actionsIn(tab, pick) {
  const { session, opinion, storage } = tab;
  const { tour, game, position } = session;
  const offers = tab.offers();
  const move = position.legal.length > 0 && (() => session.play(pick(position.legal)));
  const next = () => session.browse((point) => point + 1);
  const unplayed = PACK.filter((card) => game.start.includes(card) && /[9TJQK]/.test(card));
  const onTour = [
    ["browse", () => session.browse(() => pick([...tour.moves.keys()]))],
    ["play on", () => (tour.kind === "review" ? opinion.playOn(tour) : session.playOn())],
    ["close while watching", () => Promise.all([session.endTour(), next()])],
  ];
  const inGame = [
    ...Array(6).fill(["move", move]),
    ...Array(3).fill(["undo", game.at > 0 && (() => session.step(-1))]),
    ["redo", game.at < game.moves.length && (() => session.step(1))],
    ["other line", offers.otherLine && (() => session.switchLine())],
    ["hint", position.result !== "won" && (() => opinion.hint())],
    ["solve", position.result !== "won" && (() => opinion.solve())],
    ["review", game.at > 0 && (() => opinion.review())],
    ["go back", offers.goBack && (() => opinion.goBack())],
    ["back to the review", offers.returnToReview && (() => opinion.returnToReview())],
    ["correct", offers.correct && (() => correct(session, pick(unplayed), pick(unplayed)))],
  ];
  const always = [
    ["reopen", () => session.reopen(pick(storage.storedGames().toSorted(byContent)).id)],
    ["restart", game.at > 0 && pick([true, false, false]) && (() => session.restart())],
    ["reload", () => tab.reload()],
  ];
  return [...(tour ? onTour : inGame), ...always].filter(([, act]) => act);
}

/** An order that depends on no clock and no id. */
function byContent(one, other) {
  const content = ({ title, start, moves, at, branches }) => JSON.stringify([title, start, moves, at, branches]);
  return content(one).localeCompare(content(other));
}

function namesFor({ possible, count }, pick) {
  const first = pick([...possible.keys()]);
  return [...possible, ...possible].slice(first, first + count);
}

function correct(session, wrong, right) {
  return wrong !== right && session.correct(wrong, right);
}

/** A line without the names of its cards, which a correction may change. */
const shapeOf = (moves) => moves.map((move) => `${move.replace(/^\w\w /, "")};`).join("");

async function assertHasWayOn(tab) {
  const { session, opinion } = tab;
  const { game, position, tour, onView } = session;
  assert.deepEqual([session.question.value, opinion.work.value], [undefined, undefined]);
  assert.doesNotMatch(session.notice.value?.words ?? "", /went wrong|made a mistake/);
  assert.deepEqual(position.played, game.moves.slice(0, game.at));
  assert.deepEqual(onView.played, (tour?.moves ?? game.moves).slice(0, onView.played.length));
  const offers = tab.offers();
  assert.equal(offers.correct, game.isCopied);
  assert.equal(offers.returnToReview, game.retryOf !== undefined);
  if (position.result === "won" || session.isOver.value) assert.ok(offers.playAnother);
  // The engine refuses a line that could not be redone.
  for (const played of linesOf(game)) await (await referee()).position({ deal: game.start, played });
}

const taken = new Set();

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`walk ${seed} loses no played move, and always has a way on`, async () => {
    const pick = randomFrom(seed);
    const naming = (tab) => {
      tab.session.question.subscribe((asked) => asked?.answer(namesFor(asked, pick)));
      return tab;
    };
    // Under the second rules, the game has been lost already.
    const rules = seed % 4 < 2 ? "draw=1" : "draw=2&passes=1&moves=ddd";
    const first = await openTab(`#v=1&deal=${encodeURIComponent(seed % 2 ? WHOLE : COPIED)}&${rules}`);
    assert.equal(first.session.notice.value, undefined);
    const tabs = [naming(first), naming(await first.another())];
    const played = new Set();
    const trail = [];
    for (let step = 0; step < STEPS; step++) {
      const which = pick([0, 0, 0, 1]);
      const [name, act] = pick(actionsIn(tabs[which], pick));
      trail.push(`${which}: ${name}`);
      taken.add(name);
      const result = await act();
      if (name === "reload") tabs[which] = naming(result);
      if (name === "move" || name === "close while watching") assert.ok(!tabs[which].session.isPreview, `${trail}`);
      await assertHasWayOn(tabs[which]);

      played.add(shapeOf(tabs[which].session.position.played));
      const kept = first.storage.storedGames().flatMap(linesOf).map(shapeOf);
      const lost = [...played].filter((line) => !kept.some((other) => other.startsWith(line)));
      assert.deepEqual(lost, [], `${trail}`);
    }
  });
}

test("the walks took every kind of action", () => {
  assert.equal(taken.size, 16, `${[...taken]}`);
});
