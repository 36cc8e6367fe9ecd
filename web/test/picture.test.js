// A game is entered from a picture. The pictures are screenshots of the page itself.
import assert from "node:assert/strict";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import { load } from "klondike";
import { laterSplitsOf } from "../site/state/later.ts";
import { DESKTOP, eventually, PHONE, PHONE_ON_SIDE } from "./page.js";
import { DEAL_42, visit } from "./site.js";

const engine = await load();
const boardAfter = (played) =>
  engine.position({ deal: 42, draw: 1, played, "unseen-stock": true }).then(({ board }) => board);

const screenshots = new Map();

/** Deal 42 after some moves, as a link writes them. */
async function screenshot(t, moves) {
  if (!screenshots.has(moves)) {
    const me = await visit(t, { ...DESKTOP, reducedMotion: "reduce" }, `#v=1&deal=42&draw=1&moves=${moves}`);
    await me.finds("ace of diamonds, Foundation");
    screenshots.set(moves, await me.page.getByRole("region", { name: "Board" }).screenshot());
    await me.page.close();
  }
  return screenshots.get(moves);
}

async function choose(me, opener, buffer) {
  const [chooser] = await Promise.all([me.page.waitForEvent("filechooser"), me.press(opener)]);
  await chooser.setFiles({ name: "table.png", mimeType: "image/png", buffer });
  me.taps++;
}

/** Drops or pastes a picture. */
function hand(me, how, buffer) {
  return me.page.evaluate(
    ([how, base64]) => {
      const data = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      data.items.add(new File([bytes], "table.png", { type: "image/png" }));
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(how === "drop" ? new DragEvent(how, init) : new ClipboardEvent(how, init));
    },
    [how, buffer.toString("base64")],
  );
}

const storedGames = (me) =>
  me.page.evaluate(() =>
    Object.entries(localStorage).flatMap(([key, json]) => (key.includes(".game.") ? JSON.parse(json) : [])),
  );

/** Waits until a stored game is a copied one that begins with this board. */
const begins = (me, board) =>
  eventually(async () => {
    const game = (await storedGames(me)).sort((one, other) => other.changed - one.changed)[0];
    const position = await engine.position({ deal: game.start, "unseen-stock": true });
    assert.deepEqual({ ...position.board, learnt: [] }, { ...board, learnt: [] });
    assert.ok(game.isCopied);
    return { ...game, ...position };
  });

test("a chosen picture leads to a hint in eight taps, and its network is fetched then and kept", async (t) => {
  const picture = await screenshot(t, "AD6Fd");
  const asked = [];
  const me = await visit(t, PHONE, DEAL_42, (context) => context.on("request", (request) => asked.push(request.url())));
  const isKept = () =>
    me.page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).some(({ url }) => url.includes("/pictures-"));
    });
  await me.page.waitForFunction(() => navigator.serviceWorker.controller);
  await me.press("Enter my game");
  assert.deepEqual([asked.some((url) => url.includes("/pictures-")), await isKept()], [false, false]);

  await choose(me, "Read a picture", picture);
  await me.sees("Check the board");
  await me.page.getByRole("img", { name: "your screenshot" }).waitFor();
  assert.deepEqual(await me.cutOff("header, .panel, .panel button, .felt"), []);
  await me.audit();
  await me.press("Start", "Draw 1");
  await me.sees("left in the stock");
  await me.audit();
  await me.press("23", "Hint");
  await me.button("Play it").waitFor();
  assert.ok(me.taps <= 8, `${me.taps} taps`);
  await begins(me, await boardAfter(["AD 6>F", "draw"]));
  assert.ok(await isKept());
});

test("a refusal says why and leaves the entry alone, and Undo takes a picture back", async (t) => {
  const picture = await screenshot(t, "AD6Fd");
  const me = await visit(t, DESKTOP, DEAL_42);
  await me.press("Enter my game", "king of clubs");
  await me.finds("Column 1, king of clubs");

  // Only its header claims this size, so a page that decoded it first would say something else.
  const huge = Buffer.from(picture);
  huge.writeUInt32BE(8000, 16);
  huge.writeUInt32BE(5001, 20);
  huge.writeUInt32BE(crc32(huge.subarray(12, 29)), 29);
  for (const [file, words] of [
    [await me.page.locator("header").screenshot(), "No Klondike table"],
    [huge, "too large"],
    [Buffer.from("no picture"), "cannot open that file"],
  ]) {
    await hand(me, "drop", file);
    await me.sees(words);
    await me.finds("Column 1, king of clubs");
  }

  await me.press("Back to the game", "Open");
  await choose(me, me.page.getByLabel("choose a file"), picture);
  await me.sees("Check the board");
  await me.press("Undo");
  await me.finds("Column 1, king of clubs");
  await me.page.getByRole("region", { name: "Your picture" }).waitFor({ state: "detached" });
});

test("doubts are marked, and one tap mends a suit inside a run", async (t) => {
  const picture = await screenshot(t, "AD6Fd");
  const me = await visit(t, PHONE_ON_SIDE, DEAL_42, (context) =>
    // The reader has no trouble with this page, so its reply is given a run and some doubts.
    context.addInitScript(() => {
      const { parse } = JSON;
      JSON.parse = (text) => {
        const reply = parse(text);
        if (!reply?.doubtful) return reply;
        reply.board.columns[0].up = ["KS", "QH", "JS"];
        return { ...reply, doubtful: [{ column: 1, index: 1, card: "QH" }, { column: 3 }, { pile: "stock" }] };
      };
    }),
  );
  await me.button("Hint").waitFor();
  await hand(me, "paste", picture);
  await me.sees("marks 2 doubts");
  await me.finds("Column 1, king of spades, queen of hearts (doubtful), jack of spades");
  await me.finds("Column 3, 2 face down (doubtful)");
  await me.page.locator(".card.doubt:not(.back)").waitFor();
  assert.deepEqual(await me.cutOff("header, .panel, .panel button, .felt"), []);
  await me.audit();

  await me.press("Next doubt");
  await me.page.getByLabel("Face down?").selectOption("3");
  await me.sees("marks 1 doubt.");
  await me.press(me.card("Column 1"), "Switch doubtful queen of hearts to queen of diamonds");
  await me.finds("Column 1, king of spades, queen of diamonds, jack of spades");
  await me.sees("against your game. ");

  // The picture is not stored, but the questions are still asked.
  await me.page.reload();
  await me.press("Start");
  await me.sees("does a draw turn");
});

test("a later picture keeps the rules, the goal, the undo and the cards that were seen", async (t) => {
  const [first, second] = [await screenshot(t, "AD6Fd"), await screenshot(t, "AD6Fdd")];
  const me = await visit(t, DESKTOP, DEAL_42);
  await me.button("Hint").waitFor();
  await hand(me, "drop", first);
  await me.sees("Check the board");
  await me.press("Start", "Other rules");
  await me.page.getByLabel("Times left").selectOption({ label: "3" });
  await me.press("Done", "Draw 1", "23", "Menu", "My game has undo");
  const earlier = await eventually(async () => {
    const game = await begins(me, { ...(await boardAfter(["AD 6>F", "draw"])), passesLeft: 3 });
    assert.ok(game.hasUndo);
    return game;
  });
  await me.page.evaluate((id) => {
    const game = JSON.parse(localStorage[`klondike.1.game.${id}`]);
    localStorage[`klondike.1.game.${id}`] = JSON.stringify({ ...game, start: `${game.start}goal: aces\n` });
  }, earlier.id);
  await me.page.reload();
  await me.button("Can I do it?").waitFor();

  await hand(me, "paste", second);
  await me.sees("Check the board");
  await me.press("Start", "The same game", "2", "22");
  await me.sees("Kept: the rules, the goal, that it has undo and where 1 covered card lies.");
  const later = await begins(me, { ...(await boardAfter(["AD 6>F", "draw", "draw"])), passesLeft: 2 });
  assert.deepEqual([later.draw, later.goal, later.hasUndo], [1, "aces", true]);
  assert.ok((await storedGames(me)).some(({ id }) => id === earlier.id));
});

test("a later position of a game always fits, and is never given a wrong name", async () => {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  let [kept, refused] = [0, 0];
  let otherGame;
  for (let deal = 1; deal <= 30; deal++) {
    const boards = [];
    for (const played = []; played.length < 50; ) {
      const { named, legal } = await engine.position({ deal, draw: deal % 2 ? 1 : 3, played });
      boards.push(named);
      played.push(legal[Math.floor(random() * legal.length)]);
    }
    for (let trial = 0; trial < 100; trial++) {
      const [from, to] = [random(), random()].sort().map((share) => boards[Math.floor(share * boards.length)]);
      const forgotten = random();
      const some = (cards) => cards.map((card) => (random() < forgotten ? null : card));
      const columnsOf = (board, seen) => board.columns.map(({ down, up }) => ({ down: seen(down), up }));
      const earlier = { ...from, columns: columnsOf(from, some), waste: some(from.waste), stock: some(from.stock) };
      const columns = columnsOf(to, (down) => down.map(() => null));
      const draft = { ...to, columns, waste: to.waste.slice(-1 - (trial % 3)), stock: [] };

      const board = laterSplitsOf(earlier, draft).find(({ stock }) => stock.length === to.stock.length);
      const covered = ({ columns, waste, stock }) => [...columns.flatMap(({ down }) => down), ...waste, ...stock];
      assert.deepEqual(
        covered(board).map((card, i) => card ?? covered(to)[i]),
        covered(to),
      );
      kept += covered(board).filter(Boolean).length - draft.waste.length;
      if (otherGame && laterSplitsOf(otherGame, draft).length === 0) refused++;
    }
    otherGame = boards[0];
  }
  assert.ok(kept > 30_000, `${kept} names were kept`);
  assert.equal(refused, 2900);
});
