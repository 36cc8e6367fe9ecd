// The page loses no move, no game and no entry.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, eventually, PHONE, Visitor } from "./page.js";
import { DEAL_42, holding, klondike, site, visit } from "./site.js";

const SEVEN = [
  "9 of diamonds",
  "ace of spades",
  "jack of clubs",
  "6 of diamonds",
  "jack of hearts",
  "ace of hearts",
  "jack of diamonds",
];

const earlier = (me, name) => me.page.getByRole("button", { name: new RegExp(`^${name}`) });
const hasMoves = (me, count) =>
  me.page.locator(".moves", { hasText: new RegExp(`^${count} move`) }).waitFor({ state: "attached" });

/** The games in the browser's storage, by their ids. */
function stored(me) {
  return me.page.evaluate(() => {
    const games = Object.entries(localStorage).filter(([key]) => key.startsWith("klondike.1.game."));
    return Object.fromEntries(games.map(([, json]) => JSON.parse(json)).map((game) => [game.id, game]));
  });
}

function fillStorage() {
  Storage.prototype.setItem = () => {
    throw new DOMException("", "QuotaExceededError");
  };
}

test("a file and a link hold the game, and not the position on view", async (t) => {
  const me = await visit(t, DESKTOP, `${DEAL_42}&moves=AD6Fd`);
  async function assertSharesTheGame() {
    await me.press("Menu", "Link with my moves");
    await eventually(async () =>
      assert.equal(await me.page.getByLabel(/this link/i).inputValue(), `${site}${DEAL_42}&moves=AD6Fd`),
    );
    assert.match(klondike("replay", await me.download("Save as a file")), / 2 moves/);
    await me.press("Close");
  }
  await me.press("Review", "Previous move");
  await hasMoves(me, 1);
  await assertSharesTheGame();
  await me.press("Done", "Can I win?", "Show me how", "Next move");
  await hasMoves(me, 3);
  await assertSharesTheGame();
});

for (const isFull of [false, true]) {
  test(`going back to a review keeps the moves made since${isFull ? ", even if storage is full" : ""}`, async (t) => {
    const me = await visit(
      t,
      DESKTOP,
      `${DEAL_42}&moves=AD6Fd`,
      (context) => isFull && context.addInitScript(fillStorage),
    );
    await me.press("Review", "Previous move");
    await hasMoves(me, 1);
    await me.press("Play on");
    await me.sees("From move 2");
    await me.press("Menu", earlier(me, "Deal 42"), me.card("ace of hearts"));
    await hasMoves(me, 3);
    await me.press("Menu", earlier(me, "From move 2"), "Back to the review", "Done");
    await me.button("Hint").waitFor();
    await eventually(async () => assert.equal(await me.page.locator(".moves").textContent(), "3 moves"));
  });
}

test("a double tap deletes no game, and a deleted one can be restored", async (t) => {
  const me = await visit(t, holding(PHONE, { id: "a" }, { id: "b" }, { id: "c" }));
  await me.press("Menu");
  const { b, c } = await stored(me);
  await me.button("Delete Game b").scrollIntoViewIfNeeded();
  const { x, y } = await me.button("Delete Game b").boundingBox();
  for (let tap = 0; tap < 2; tap++) await me.page.touchscreen.tap(x + 20, y + 20);
  await eventually(async () => assert.deepEqual([(await stored(me)).b, (await stored(me)).c], [b, c]));

  await me.press("Delete Game b");
  await eventually(async () => assert.equal((await stored(me)).b, undefined));
  await me.audit();
  await me.press("Close", "Menu", "Restore");
  await eventually(async () => assert.deepEqual((await stored(me)).b, b));
});

test("an entry comes back after Clear, and after Start and a reload", async (t) => {
  const me = await visit(t, PHONE, DEAL_42);
  await me.press("Enter my game", ...SEVEN, "Clear", "Clear", "2 of clubs", "Undo", "Undo");
  await me.finds("Column 7, jack of diamonds");
  await me.press("Start");
  await me.page.getByRole("heading", { name: "My game", exact: true }).waitFor();
  await me.page.reload();
  await me.press("Enter my game");
  await me.sees("Undo for your last entry");
  await me.press("Undo");
  await me.finds("Column 1, 9 of diamonds");
  await me.finds("Column 7, jack of diamonds");
});

test("a correction keeps the undone moves, tells all that it changes, and can be taken back", async (t) => {
  const me = await visit(t, PHONE, DEAL_42);
  await me.press("Enter my game", ...SEVEN, "Start", me.card("ace of spades"), "5 of spades");
  await hasMoves(me, 1);
  await me.press("Undo", "Correct a card", "9 of diamonds", "6 of diamonds");
  await me.finds("9 of diamonds, Column 4");
  await eventually(async () =>
    assert.match(await me.page.locator(".notice").ariaSnapshot(), /entered as.*6 of diamonds.*is now.*9 of diamonds/s),
  );
  await me.audit();
  await me.press("Take it back");
  await me.finds("9 of diamonds, Column 1");

  await me.press("Correct a card", "ace of spades", "2 of spades");
  await me.sees("cannot be redone");
  await me.press("Take it back");
  await me.finds("ace of spades, Column 2");
  await eventually(async () => assert.equal(Object.keys(await stored(me)).length, 1));

  await me.press("Correct a card", "5 of spades", "5 of clubs", "Redo");
  await me.finds("5 of clubs, Column 2");
});

test("the game that was open last comes back, though no move was made in it", async (t) => {
  const me = await visit(t, holding(DESKTOP, { id: "b" }, { id: "a" }));
  await me.press("Menu", earlier(me, "Game a"));
  await me.page.getByRole("heading", { name: "Game a" }).waitFor();
  const later = new Visitor(await me.page.context().newPage());
  await me.page.close();
  await later.page.goto(site);
  await eventually(async () => assert.equal(await later.page.locator(".standing h2").textContent(), "Game a"));
});

test("the first move asks for lasting storage, and the menu says what was answered", async (t) => {
  for (const [agrees, words] of [
    [true, "has agreed to keep"],
    [false, "may delete your games"],
  ]) {
    const script = `window.asked = 0; if (navigator.storage) navigator.storage.persist = async () => { asked++; return ${agrees}; };`;
    const me = await visit(t, PHONE, DEAL_42, (context) => context.addInitScript(script));
    await me.sees("Deal 42");
    assert.equal(await me.page.evaluate("asked"), 0);
    await me.press(me.card("Stock"), me.card("Stock"));
    await hasMoves(me, 2);
    await me.press("Menu");
    await me.sees(words);
    await eventually(async () => assert.equal(await me.page.evaluate("asked"), 1));
  }
});

test("all games go into one file, and reading it back writes over none", async (t) => {
  const one = await visit(t, holding(PHONE, { id: "a", at: 0 }, { id: "b", at: 1 }, { id: "c" }, { id: "d" }));
  await one.press("Menu");
  const file = readFileSync(await one.download("Save all my games"));
  const saved = await stored(one);

  // Here, c has gone another way since, and d has gone further.
  const here = [
    { id: "x", at: 0 },
    { id: "c", moves: ["draw"], at: 1 },
    { id: "d", moves: ["AD 6>F", "draw", "draw"], at: 3 },
  ];
  const two = await visit(t, holding(PHONE, ...here));
  await two.sees("Game x");
  const before = await stored(two);
  await two.chooseFile("games.json", file);
  await two.sees("Added 3 games to the menu. Here already: 1.");
  const { a, b, c, d, x, ...copies } = await stored(two);
  assert.deepEqual({ a, b, c, d, x }, { ...saved, ...before });
  assert.deepEqual(
    Object.values(copies).map((copy) => ({ ...copy, id: "c" })),
    [saved.c],
  );

  await two.chooseFile("games.json", Buffer.from(`\uFEFF${JSON.stringify(JSON.parse(file), null, 2)}`, "utf16le"));
  await two.sees("Added 0 games");
  await two.chooseFile("games.json", file.subarray(0, 200));
  await two.sees("cut short");
  await two.press("Close", "Menu", earlier(two, "Game b"), "Redo");
  await two.finds("ace of hearts, Waste");
});

test("a file of version 1 opens, but for its damaged games, and one of a later version is refused", async (t) => {
  const game = {
    id: "a",
    title: "Old",
    start: "deal: 42\ndraw: 3\n",
    moves: ["draw"],
    at: 1,
    seconds: 9,
    isCopied: false,
    changed: 1,
  };
  const games = [game, null, { ...game, id: "b", at: 2 }, { ...game, id: "c", moves: [1] }];
  const me = await visit(t, PHONE, DEAL_42);
  await me.paste(JSON.stringify({ format: "klondike-games", version: 2, games }));
  await me.sees("newer version");
  await me.press("Close");
  await me.paste(JSON.stringify({ format: "klondike-games", version: 1, games }));
  await me.sees("Added 1 game to the menu. Damaged, and left out: 3.");
  assert.deepEqual((await stored(me)).a, game);
});

/** With one card unknown, the win is sure. To a player who has seen none of the face-down cards, it is not. */
const ONE_UNKNOWN =
  "<??> TH | <QD> <TS> <JC> QS | <JS> <JH> <KD> QH | <KS> <TC> QC | <KH> <KC> JD | | | | | 9S 9H 9D 9C";

async function chanceOf(me) {
  await me.page.getByLabel("Show my chance").check();
  return me.page.locator("output", { hasNotText: "…" }).textContent();
}

test("hints keep what was learnt when the 52nd card is named, through a correction and in a link", async (t) => {
  const me = await visit(t, DESKTOP, `#v=1&deal=${encodeURIComponent(ONE_UNKNOWN)}&draw=3`);
  await me.press(me.card("10 of hearts"));
  await me.finds("10 of diamonds, Column 1");
  assert.equal(await chanceOf(me), "a sure win");

  await me.press("Undo", "Correct a card", "king of spades", "king of clubs");
  await me.button("Take it back").waitFor();
  await hasMoves(me, 0);
  await me.press("Redo");
  await me.finds("10 of diamonds, Column 1");
  assert.equal(await chanceOf(me), "a sure win");

  await me.press("Menu", "Link with my moves");
  const link = await me.page.getByLabel(/this link/i).inputValue();
  assert.equal(await chanceOf(await visit(t, DESKTOP, new URL(link).hash)), "a sure win");
});

test("a stored game that does not say what was learnt knows its cards only if they were named by hand", async (t) => {
  const game = { id: "a", start: `deal: ${ONE_UNKNOWN.replace("??", "TD")}\ndraw: 3\n`, moves: ["TH 1>F"], at: 1 };
  assert.equal(await chanceOf(await visit(t, holding(DESKTOP, { ...game, isCopied: true }))), "a sure win");
  assert.notEqual(await chanceOf(await visit(t, holding(DESKTOP, game))), "a sure win");
});
