// One journey of each kind in a stock Firefox. Playwright drives only its own build, so Puppeteer does it, by WebDriver BiDi.
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { host, WEB } from "./support.js";

const { url } = await host(join(WEB, "dist"));
const executablePath = execSync("command -v firefox-esr || command -v firefox", { encoding: "utf8" }).trim();
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath,
  defaultViewport: { width: 1280, height: 800 },
});
after(() => browser.close());

// The journeys share one visit, since each visit compiles the engine anew.
const page = await browser.newPage();
page.setDefaultTimeout(60_000);
await page.goto(`${url}/#v=1&deal=42&draw=3`);

/** A button by its name, or a card by the start of its name, as in "ace of hearts, Waste". */
const button = (name) =>
  page.waitForSelector(
    `xpath///button[not(@aria-disabled)][normalize-space()="${name}" or @aria-label="${name}" or starts-with(@aria-label, "${name},")]`,
  );
const sees = (text) => page.waitForSelector(`xpath///body[contains(., "${text}")]`);

async function press(...names) {
  for (const name of names) await (await button(name)).click({ offset: { x: 12, y: 8 } });
}

async function paste(text) {
  await press("Open");
  await page.waitForSelector("textarea");
  await page.$eval(
    "textarea",
    (area, text) => {
      area.value = text;
      area.dispatchEvent(new Event("input"));
    },
    text,
  );
  await press("Open it");
}

test("play, in Firefox", async () => {
  await press("ace of diamonds");
  await button("ace of diamonds, Foundation of diamonds");
  const [from, to] = await Promise.all(
    ["3 of spades", "4 of hearts"].map(async (name) => (await button(name)).boundingBox()),
  );
  await page.mouse.move(from.x + 12, from.y + 8);
  await page.mouse.down();
  await page.mouse.move(to.x + 12, to.y + 8, { steps: 3 });
  await page.mouse.up();
  await button("3 of spades, Column 3");
  await page.reload();
  await press("Undo");
  await button("3 of spades, Column 5");
  await press("Hint");
  await page.waitForSelector(".card.chosen");
});

test("enter my game, in Firefox", async () => {
  await press("Enter my game", "9 of diamonds", "ace of spades", "jack of clubs", "6 of diamonds");
  await press("jack of hearts", "ace of hearts", "jack of diamonds", "Start", "ace of spades, Column 2", "5 of spades");
  await button("5 of spades, Column 2");
  await press("Correct a card", "Change the setup: piles, counts or rules");
  await sees("My setup");
  await press("9 of clubs", "Save");
  await button("9 of clubs, Column 1");
  await button("5 of spades, Column 2");
});

test("open, in Firefox", async () => {
  await paste("42");
  await sees("can be won in");
  await press("Next move");
  await sees("Move 2 of");
  await page.evaluate(() => history.back());
  await button("Hint");
});

test("review, in Firefox", async () => {
  await paste(readFileSync(join(WEB, "../deals/lost.log"), "utf8"));
  await sees("cannot be won");
  await press("Review", "Lost at move 22");
  await sees("bad luck");
});
