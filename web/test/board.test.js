// How the board shares out its room, and takes a finger or a key.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, eventually, PHONE } from "./page.js";
import { DEAL_42, holding, visit } from "./site.js";

async function finger({ page }, card) {
  const { x, y } = await card.boundingBox();
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: x + 20, y: y + 10 });
  return { slide: (down) => touch("touchMove", { x: x + 20, y: y + 10 + down }), lift: () => touch("touchEnd") };
}

test("a tap may slip, a drag ends when its card is covered, and the targets suit a finger", async (t) => {
  const me = await visit(t, PHONE, DEAL_42);
  for (const [card, result] of [
    ["ace of diamonds", "ace of diamonds, Foundation"],
    ["Stock", "ace of hearts, Waste"],
  ]) {
    const tap = await finger(me, me.card(card));
    await tap.slide(18);
    await tap.lift();
    await me.finds(result);
  }
  await eventually(async () => assert.equal(await me.page.locator(".stock-count").textContent(), "21"));

  const drag = await finger(me, me.card("ace of hearts"));
  await drag.slide(90);
  await me.page.locator(".card.held").waitFor();
  await me.page.keyboard.press("d");
  await me.finds("Stock, 18 cards");
  await drag.slide(120);
  await drag.lift();
  await eventually(async () => assert.equal(await me.page.locator(".card.held").count(), 0));

  for (const [viewport, least] of [
    [PHONE.viewport, 48],
    [{ width: 640, height: 360 }, 51],
  ]) {
    await me.page.setViewportSize(viewport);
    await me.page.waitForFunction((least) => document.querySelector(".card").offsetWidth >= least, least);
    const small = () =>
      me.page
        .locator(".button, .handles button")
        .evaluateAll((all) =>
          all.filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44).map((one) => one.outerHTML),
        );
    await eventually(async () => assert.deepEqual(await small(), []));
  }
});

test("the arrows work from the start, and after a key has moved the card that had the focus", async (t) => {
  const me = await visit(t, DESKTOP, `${DEAL_42}&moves=d`);
  const focusIsOn = (pile) => me.page.locator(`.handles [data-pile="${pile}"] :focus`).waitFor();
  await me.finds("Stock, 21 cards");
  await me.page.keyboard.press("ArrowRight");
  await focusIsOn("stock");
  await me.page.keyboard.press("ArrowRight");
  for (const [key, stock] of Object.entries({ d: 18, u: 21 })) {
    await me.page.keyboard.press(key);
    await me.finds(`Stock, ${stock} cards`);
    await focusIsOn("W");
  }
});

test("the cards celebrate a win, unless motion is reduced", async (t) => {
  const deal = encodeURIComponent("KS | | | | | | | | | QS KH KD KC");
  const me = await visit(t, DESKTOP, `#v=1&deal=${deal}&draw=3`);
  const dancing = () =>
    me.page.evaluate(() => document.getAnimations().filter(({ animationName }) => animationName === "dance").length);
  await me.press(me.card("king of spades"), me.card("king of spades"));
  await me.finds("king of spades, Foundation");
  await eventually(async () => assert.equal(await dancing(), 52));
  await me.page.emulateMedia({ reducedMotion: "reduce" });
  // A media query applies by the next look. To wait here would pass once the dance had ended by itself.
  assert.equal(await dancing(), 0);
});

test("the menu tells the earlier games apart and adds them up, and a pasted link resumes one", async (t) => {
  const vegas = { id: "b", start: "deal: 42\ndraw: 3\npasses: 3\nscoring: vegas\n" };
  const me = await visit(t, holding(PHONE, { id: "a" }, vegas));
  await me.press("Menu");
  await me.finds(/Not won, score -47, 2 moves, 0:05.*draw 3, 3 passes, Vegas/);
  await me.sees("−$47");
  await me.sees("1 of 1");
  await me.audit();
  await me.press("Close");
  await me.paste(`${DEAL_42}&passes=3&scoring=vegas`);
  await me.page.getByRole("heading", { name: "Game b" }).waitFor();
});
