// What the panel says, and what stays beside it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./page.js";
import { holding, visit } from "./site.js";

test("a card can be corrected beside a hint or a verdict, and either can be hidden", async (t) => {
  const start = "deal: <??> <??> KS | QH | KD QC | KC QD | | | | | | JS JH JD JC\ndraw: 3\n";
  const me = await visit(t, holding(PHONE, { id: "a", start, moves: [], at: 0, isCopied: true }));
  for (const question of ["Hint", "Can I win?"]) {
    await me.press(question);
    await me.button("Hide this").waitFor();
    assert.ok(await me.button("Correct a card").isVisible());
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
