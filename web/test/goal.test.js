// A challenge in the browser.
import { test } from "node:test";
import { PHONE } from "./page.js";
import { DEAL_42, visit } from "./site.js";

test("a goal is set, met and missed, and today's challenge follows", async (t) => {
  const visitor = await visit(t, PHONE, DEAL_42);
  await visitor.press("Menu", "Set a goal");
  await visitor.page.getByLabel(/^Goal/).selectOption("Put up so many cards");
  await visitor.page.getByLabel("Most moves from here").fill("1");
  await visitor.audit();
  await visitor.press("Set it");
  await visitor.sees("1 move left");
  await visitor.press("Peek");
  await visitor.sees("Looking at the hidden cards too");
  await visitor.press("Play it");
  await visitor.sees("Goal met!");
  await visitor.press("Undo");
  await visitor.page.keyboard.press("d");
  await visitor.sees("Goal missed");
  await visitor.audit();
  await visitor.press("Play another", "Today’s challenge");
  await visitor.sees(/Challenge of/);
  await visitor.sees(/\d\d moves left/);
  await visitor.press("Menu");
  await visitor.sees("Goal: put up a card in 1 move");
  await visitor.sees("Goal met, score");
});
