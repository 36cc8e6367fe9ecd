// A player copies a game that has undo from its seven face-up cards, and does all that the coach says.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "klondike";
import { cardName } from "../site/state/cards.ts";
import { eventually, PHONE } from "./page.js";
import { DEAL_42, holding, visit } from "./site.js";

const engine = await load();

/**
 * Presses the hint's button, and names each card that turns as it lies on the real table, until the page says something that
 * matches `until`. It gives all that was said. It runs in the page, since hundreds of presses from outside would take minutes.
 */
async function followInPage({ table, until }) {
  const find = (selector) => document.querySelector(selector);
  const read = (node) => node?.ariaLabel ?? node?.data ?? [...(node?.childNodes ?? [])].map(read).join("");
  const stamp = () => read(find(".moves")) + read(find(".say"));
  async function waitFor(holds) {
    const deadline = Date.now() + 60_000;
    do {
      if (Date.now() > deadline) throw new Error(`The page has stalled at: ${read(find(".panel"))}`);
      await new Promise((resolve) => setTimeout(resolve));
    } while (!holds());
  }
  const isAtEnd = () => new RegExp(`${until}|You won|No way to win|probably lost`).test(read(find(".say")));
  const hasHint = () => find(".tools .main") && !read(find(".say")).startsWith("Next");

  const said = [];
  for (let presses = 0; presses < 1000; presses++) {
    const before = stamp();
    const column = /column (\d)/.exec(read(find("dialog p")))?.[1];
    const pile = column ? table.columns[column - 1] : table.stock;
    const card = pile.map((name) => find(`.picker [aria-label="${name}"]:not([aria-disabled])`)).find(Boolean);
    (card ?? find(".tools > :nth-child(3)")).click();
    await waitFor(() => find("dialog") || (find(".say") && stamp() !== before && (hasHint() || isAtEnd())));
    if (find("dialog")) continue;
    said.push(read(find(".say")));
    if (isAtEnd()) break;
  }
  return said.join("\n");
}

async function enter(t, deal) {
  const { columns, stock } = (await engine.position({ deal, draw: 3 })).named;
  const table = { columns: columns.map(({ down }) => down.toReversed().map(cardName)), stock: stock.map(cardName) };
  const me = await visit(t, { ...PHONE, reducedMotion: "reduce", serviceWorkers: "block" }, DEAL_42);
  await me.press("Enter my game", ...columns.map(({ up }) => cardName(up[0])), "Start", "It has undo");
  await me.button("It has undo").waitFor({ state: "detached" });
  return { me, follow: (until = "You won") => me.page.evaluate(followInPage, { table, until }) };
}

test("the coach wins deal 3, with undos and restarts, and shows the cards that were learnt", async (t) => {
  const { me, follow } = await enter(t, 3);
  assert.match(await follow("Undo "), /Restart the deal.*Undo \d+ moves?, until \w+ of \w+ is back/s);
  await follow(".");
  await eventually(async () => assert.ok((await me.page.locator(".card.learnt .face").count()) > 0));
  await me.audit();
  assert.match(await follow(), /The win is sure.*You won!/s);
});

test("the coach wins deal 13", async (t) => {
  const { follow } = await enter(t, 13);
  assert.match(await follow(), /You won!/);
});

test("the coach proves deal 15 lost, and offers no more undos", async (t) => {
  const { me, follow } = await enter(t, 15);
  assert.match(await follow(), /No way to win.*cannot be won, even from the start/);
  await eventually(async () =>
    assert.deepEqual(await me.page.locator(".actions button").allTextContents(), ["Play another", "Correct a card"]),
  );
});

test("a deal that is probably lost goes on only if the player wants to make sure", async (t) => {
  const start = `deal: AC | 9D 2S | 7S 5S KC | JC AH KS 6C | ?? 3D 4C JD 3C | 2D JS 5C 6D 9C 4H | ?? ?? TS KH 2C QC 8S | \
QS 4S 6S 7D 8D TC 3H TH AD 7H 5D 8C QD 9S 8H KD 7C 4D 2H JH QH TD 6H 3S\ndraw: 3\nlearnt: all\n`;
  const me = await visit(t, holding(PHONE, { id: "a", start, moves: [], at: 0, isCopied: true, hasUndo: true }));
  await me.press("Hint");
  await me.sees("probably lost");
  assert.equal(await me.button("Play it").count(), 0);
  await me.press("Make sure", "Play it");
  await me.page.locator(".moves", { hasText: /^[1-9]/ }).waitFor({ state: "attached" });
});
