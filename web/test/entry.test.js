// Entering a game, changing it later, and moving between the screens.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, PHONE, PHONE_ON_SIDE } from "./page.js";
import { DEAL_42, holding, root, site, visit } from "./site.js";

const UNDER_WAY = {
  id: "a",
  isCopied: true,
  start: `deal: 9S | <??> AS | <??> <??> JC | 6S | JH | 9H | TS | | ?? ?? 5C${" ??".repeat(21)} | 2H KD 3C\ndraw: 3\nlearnt: all\n`,
  moves: [],
  at: 0,
};
const SEVEN = [
  "9 of diamonds",
  "ace of spades",
  "jack of clubs",
  "6 of diamonds",
  "jack of hearts",
  "ace of hearts",
  "jack of diamonds",
];

const heading = (me, name) => me.page.getByRole("heading", { name, exact: true });
const hasDepth = (me, depth) => me.page.waitForFunction((depth) => (history.state?.depth ?? 0) === depth, depth);
const storedTitles = (me) =>
  me.page.evaluate(() =>
    Object.keys(localStorage).flatMap((key) => (key.includes(".game.") ? JSON.parse(localStorage[key]).title : [])),
  );

async function doubleTap(me, name) {
  const { x, y, width, height } = await me.button(name).boundingBox();
  await me.page.mouse.dblclick(x + width / 2, y + height / 2, { delay: 40 });
}

test("Back closes a screen, Forward opens it, and closing one leaves no entry behind", async (t) => {
  const me = await visit(t, PHONE, `${DEAL_42}&moves=AD6Fd`);
  await me.press("Enter my game", "Rules: draw 3");
  await hasDepth(me, 2);
  await me.page.goBack();
  await me.page.getByRole("dialog").waitFor({ state: "detached" });
  await me.page.reload();
  await heading(me, "Enter my game").waitFor();
  await me.page.goBack();
  await me.sees("Deal 42");
  await me.page.goForward();
  await me.press("Back to the game");
  await hasDepth(me, 0);

  await me.press("Review", "Previous move", "Menu");
  await hasDepth(me, 2);
  await me.page.touchscreen.tap(100, 3);
  await hasDepth(me, 1);
  await me.page.goBack();
  await me.finds("ace of hearts, Waste");
  await me.page.goBack();
  await eventually(async () => assert.equal(me.page.url(), "about:blank"));
});

test("a double tap acts once, and an entry's rules are its own", async (t) => {
  const me = await visit(t, PHONE, DEAL_42);
  await me.press("Enter my game", ...SEVEN, "Rules: draw 3");
  await me.page.getByLabel("Times through the stock").selectOption({ label: "2" });
  await me.press("Done");
  await eventually(async () => assert.ok((await me.button("2 of clubs").boundingBox()).width >= 44));
  await doubleTap(me, "Start");
  await me.sees("2 passes left");
  await eventually(async () => assert.deepEqual(await storedTitles(me), ["My game"]));

  await me.press(me.card("ace of spades"));
  await me.page.evaluate(() =>
    document.body.addEventListener("click", () => (window.clicks = (window.clicks ?? 0) + 1)),
  );
  await doubleTap(me, "5 of spades");
  await me.finds("5 of spades, Column 2");
  assert.equal(await me.page.evaluate(() => window.clicks), 1);
  await me.press("New game");
  await eventually(async () =>
    assert.equal(await me.page.getByLabel("Times through the stock").locator(":checked").textContent(), "Unlimited"),
  );
});

test("a draw asks only for its unknown cards, and a foundation's card can be corrected", async (t) => {
  const me = await visit(t, holding(PHONE, UNDER_WAY));
  await me.press(me.card("Stock"));
  await eventually(async () =>
    assert.match(await me.page.getByRole("dialog").ariaSnapshot(), /That turns \? \?.*5 of clubs.*each “\?”/s),
  );
  await me.press("king of clubs", "queen of clubs", "Correct a card", "2 of hearts");
  await me.sees("Foundations: tap the top card");
  await me.audit();
  await me.press("3 of hearts", "Save");
  await me.finds("3 of hearts, Foundation");
  await me.finds("5 of clubs, Waste");
});

test("Open takes a title, and names what is wrong where it can be seen", async (t) => {
  const me = await visit(t, PHONE_ON_SIDE, DEAL_42);
  const isRefused = async (words) => {
    const problem = me.page.locator("dialog .problem", { hasText: words });
    await eventually(async () => {
      const { y, height } = await problem.boundingBox();
      assert.ok(y >= 0 && y + height <= 360);
    });
    await me.press("Close");
  };
  await me.chooseFile("table.png", readFileSync(join(root, "some/folder/icon.png")));
  await isRefused("not text");
  for (const [text, words] of [
    [`${site}${DEAL_42}&moves=AD6`, "cut short"],
    [`${site}#v=1&deal=KH+QC+%7C`, "cut short"],
    ["QH | JS | 4H | 8C | 3S | TS | QC | 6C | ?? ?? | AD", "unknown cards number 2"],
    ["x".repeat(1000), "not a game that this page can open"],
    ["deal: 42\n3S 5>F", "a move that breaks the rules"],
    ["deal: 42\ndraw\njump\ndraw", /open\. Its line 3 cannot be read as a move: “jump”\.$/],
    ["deal: 42\npases: 3", /open\. Its line 2 cannot be read as a rule: “pases: 3”\.$/],
    ["AS | 2S | 3S", /open\. Its cards are in 3 piles, .* foundations\.$/],
    ["deal: AS | 2S\ndraw", /Its cards are in 2 piles, .* Look at its line 1\.$/],
    ["AS | 2S 3S | 4S | 5S | 6S | 7S | AS", /open\. (?!Its cards are in).*\b(two places|repeated)/],
  ]) {
    await me.paste(text);
    await isRefused(words);
  }
  await me.paste("#00000000000000054321");
  await me.press("Draw 1");
  await heading(me, "PySolFC deal 54321").waitFor();
  await me.paste("Deal 22");
  await heading(me, "Deal 22").waitFor();
});

test("the menu says that the page works offline only once it does", async (t) => {
  const blocked = await visit(t, { ...PHONE, serviceWorkers: "block" }, DEAL_42);
  await blocked.press("Menu");
  await blocked.sees("Nothing leaves this device. It");
  const me = await visit(t, PHONE, DEAL_42);
  await me.press("Menu");
  await me.sees("the page works offline");
});

test("a new deal's stock shows 24 cards before any column is named", async (t) => {
  const me = await visit(t, PHONE, DEAL_42);
  await me.press("Enter my game");
  await eventually(async () => assert.equal(await me.page.locator(".setup .stock-count").textContent(), "24"));
});

test("on its side, the picker's keys suit a finger, and nothing of an entry is cut off", async (t) => {
  const me = await visit(t, PHONE_ON_SIDE, DEAL_42);
  const hasRoom = () =>
    eventually(async () => {
      const { width, height } = await me.button("2 of clubs").boundingBox();
      assert.ok(width >= 44 && height >= 34, `${width} by ${height}`);
      assert.deepEqual(await me.cutOff(".setup :is(button, select, .instruction, .problem:not(:empty))"), []);
    });
  await me.press("Enter my game");
  await hasRoom();
  await me.press("I’ve already made moves", "king of spades", "Start");
  await me.sees("needs its face-up card");
  await hasRoom();
  await me.press("Waste", "Add unknown", "5 of hearts");
  await me.sees("from the bottom up");
  await hasRoom();
  await me.audit();
});
