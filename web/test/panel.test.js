// What the panel says, and what stays beside it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, PHONE, PHONE_ON_SIDE } from "./page.js";
import { DEAL_42, holding, LOST_LOG, visit } from "./site.js";

test("a card can be corrected beside a hint or a verdict, and either can be hidden", async (t) => {
  const start = "deal: <??> <??> KS | QH | KD QC | KC QD | | | | | | JS JH JD JC\ndraw: 3\n";
  const me = await visit(t, holding(PHONE, { id: "a", start, moves: [], at: 0, isCopied: true }));
  for (const question of ["Hint", "Can I win?"]) {
    await me.press(question);
    await me.button("Hide this").waitFor();
    await me.button("Correct a card").waitFor();
    await me.press("Hide this");
    await me.sees("copy your own move here");
  }
});

test("only a win that was played here is called yours", async (t) => {
  const me = await visit(t, PHONE, `#v=1&deal=${encodeURIComponent("KS | | | | | | | | | QS KH KD KC")}&moves=KS1F`);
  await me.sees("This game was won");
  await me.press("Undo", "Finish for me");
  await me.sees("You won!");
  await me.press("See the review");
  await me.sees("No clear mistakes");
});

test("a win is still yours after a reload", async (t) => {
  const start = "deal: KS | | | | | | | | | QS KH KD KC\n";
  const me = await visit(t, holding(PHONE, { id: "a", start, moves: ["KS 1>F"], at: 1 }));
  await eventually(async () => assert.equal(await me.page.locator(".ending").innerText(), "You won!"));
});

test("the chance's box, the review's marks and the sliders are large enough for a finger", async (t) => {
  const me = await visit(t, PHONE, DEAL_42);
  /** Whether a touch 21 pixels above, and one as far below its middle, both reach a control. */
  const isTall = (control) =>
    control.evaluate((one) => {
      const { x, y, width, height } = one.getBoundingClientRect();
      return [-21, 21].every((off) => one.contains(document.elementFromPoint(x + width / 2, y + height / 2 + off)));
    });
  await eventually(async () => assert.ok(await isTall(me.page.getByText("Show my chance"))));
  await me.press("Can I win?", "Show me how");
  await eventually(async () => assert.ok(await isTall(me.page.getByRole("slider"))));
  await me.paste(LOST_LOG);
  await me.sees("cannot be won");
  await me.press("Review");
  await eventually(async () => assert.ok(await isTall(me.page.getByRole("button", { name: /^Mistake at/ }).first())));
});

for (const [how, device] of Object.entries({ upright: PHONE, "on its side": PHONE_ON_SIDE })) {
  test(`a long reason for a loss is read whole on a phone ${how}`, async (t) => {
    const me = await visit(t, device, DEAL_42);
    // Of the deals up to 100, these have the longest reasons.
    for (const [text, title] of [
      ["81", "Deal 81"],
      ["43", "Deal 43"],
      [LOST_LOG, "Deal 12"],
    ]) {
      await me.paste(text);
      await me.sees(title);
      await me.button("Save a proof").waitFor();
      const parts = [];
      for (let isLast = false; !isLast; ) {
        await eventually(async () => assert.deepEqual(await me.cutOff(".say, .panel .button"), [], title));
        parts.push(await me.page.locator(".say").innerText());
        isLast = await me.button("Again").isVisible();
        await me.press(isLast ? "Again" : "More");
        await eventually(async () => assert.notEqual(await me.page.locator(".say").innerText(), parts.at(-1)));
      }
      await me.sees("This game cannot be won");
      assert.match(parts.join(" "), /^This game cannot be won.* can never move.*stock, in order/s);
    }
  });
}
