// The page's journeys, and how it is served.
import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { DESKTOP, eventually, PHONE, Visitor } from "./page.js";
import { DEAL_42, klondike, LOST_LOG, root, site, visit } from "./site.js";
import { WEB } from "./support.js";

const LONGEST_COLUMN =
  "KH QC | <2D> <4D> KD QS JD | | <AH> 8D | <3H> TC | KC | <AD> <2S> <4S> <6S> <8S> <TS> KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS" +
  " | 5H 7H 9H JH | 3D 5D 6D 7D 9D TD QD 3C 4C 5C 6C 7C 8C 9C JC | 2C";

for (const [how, device] of Object.entries({ "by touch on a phone": PHONE, "by mouse on a desktop": DESKTOP })) {
  test(`play, ${how}`, async (t) => {
    const me = await visit(t, device);
    await me.sees("Deal of");
    await me.press("New game");
    await me.audit();
    await me.press("Easy");
    await me.sees("Easy deal");
    await me.press("New game");
    await me.page.getByRole("textbox", { name: "Number" }).fill("42");
    await me.press("Deal");
    await me.sees("Deal 42");

    await me.press(me.card("ace of diamonds"));
    await me.finds("ace of diamonds, Foundation of diamonds");
    await me.drag(me.card("3 of spades"), me.card("10 of spades"));
    await me.sees("does not fit on");
    await me.audit();
    await me.drag(me.card("3 of spades"), me.card("4 of hearts"));
    await me.finds("3 of spades, Column 3");
    await me.press("Undo");
    await me.finds("3 of spades, Column 5");
    await me.press("Redo", me.card("Stock"));
    await me.finds("ace of hearts, Waste");
    assert.doesNotMatch(await me.page.locator("main").innerText(), /%|could win/);

    await me.press("Hint");
    await me.button("Play it").waitFor();
    await eventually(async () => assert.equal(await me.page.locator(".card.chosen").count(), 1));
    await me.page.getByLabel("Show my chance").check();
    await me.sees(/about \d+%/);
    await me.audit();
    await me.press("Can I win?");
    await me.sees("Yes.");

    await me.page.reload();
    await me.finds("ace of hearts, Waste");
    await me.press("Menu");
    await me.audit();
    assert.match(klondike("replay", await me.download("Save as a file")), /valid, unfinished, score \d+, 3 moves/);
    await me.press("Restart");
    await me.finds("ace of diamonds, Column 6");
  });

  test(`enter my game, ${how}`, async (t) => {
    const me = await visit(t, device);
    await me.press("Enter my game", "9 of diamonds", "ace of spades", "jack of clubs", "6 of diamonds");
    await eventually(async () => assert.ok(await me.button("ace of spades").isDisabled()));
    await me.audit();
    await me.press("jack of hearts", "ace of hearts", "jack of diamonds", "Start");
    await me.sees("My game");
    assert.ok(me.taps <= 15);

    await me.press(me.card("ace of spades"));
    await me.sees("Which card turned up?");
    await me.audit();
    await me.press("5 of spades", me.card("Stock"), "10 of spades", "6 of clubs", "3 of hearts");
    await me.finds("3 of hearts, Waste");
    await me.press("Correct a card", "5 of spades");
    await me.audit();
    await me.press("5 of clubs");
    await me.finds("5 of clubs, Column 2");
    await me.finds("3 of hearts, Waste");

    // With a two there, the first move could not have been made.
    await me.press("Dismiss", "Correct a card", "ace of spades", "2 of spades");
    await me.sees("move 1 could not have been played");
    await me.press("Hint", "Play it");
    await me.sees(/Which cards? turned up/);
  });

  test(`enter a game under way, ${how}`, async (t) => {
    const me = await visit(t, device);
    await me.press("Enter my game", "I’ve already made moves", "king of spades");
    await eventually(async () => assert.equal(await me.page.locator(".picker button:not([aria-disabled])").count(), 2));
    await me.press("queen of hearts", "Next pile", "jack of diamonds", "Start");
    await me.sees("Column 3 needs its face-up card");
    await me.audit();
    for (let column = 3; column <= 7; column++) {
      await me.press("Next pile");
      await me.page.getByLabel("Face down").selectOption({ label: "0" });
    }
    await me.press("Next pile", "queen of spades", "jack of hearts", "10 of diamonds", "king of clubs");
    await me.press("Next pile", "king of hearts", "Start", "Can I win?");
    await me.sees("A sure win");
  });

  test(`open, ${how}`, async (t) => {
    const me = await visit(t, device);
    await me.paste("22");
    await me.sees("cannot be won");
    await eventually(async () => assert.equal(await me.page.locator(".card.stuck").textContent(), "Q"));
    await me.audit();
    assert.match(klondike("verify", await me.download("Save a proof")), /holds/);

    await me.chooseFile("<img src=x>.txt", Buffer.from("<img src=x onerror=alert(1)>"));
    await me.sees("not a game that this page can open");
    await me.audit();
    await me.press("Close");
    await me.sees("Deal 22");

    await me.chooseFile("<img src=x>.txt", Buffer.from("\uFEFFdeal: 42\r\n", "utf16le"));
    await me.sees("can be won in");
    await me.sees("<img src=x>.txt");
    await me.audit();
    await me.press("Next move");
    await me.sees("Move 2 of");
    await me.press("Watch");
    await me.sees("Move 5 of");
    await me.press("Pause");
    await me.page.getByRole("slider").press("End");
    await me.sees("wins the game");
    const moves = Number(await me.page.getByRole("slider").inputValue());
    await me.press("Previous move");
    await me.sees(`Move ${moves} of`);
    await me.press("Play on", "Finish for me");
    await me.sees("You won!");
    await me.audit();
  });

  test(`review, ${how}`, async (t) => {
    const me = await visit(t, device);
    await me.paste(LOST_LOG);
    await me.sees("cannot be won");
    await me.press("Undo", "Redo");
    await me.sees("can no longer be won. Score 170, in 88 moves");
    await me.press("Review", "Cancel", "Review");
    const isCutOff = () => me.page.locator(".say").evaluate((say) => say.scrollHeight > say.clientHeight + 1);
    await me.sees("move 22 lost the game (×), by bad luck");
    await eventually(async () => assert.equal(await isCutOff(), false));
    await me.press("Lost at move 22");
    await me.sees("Before move 22");
    await me.sees(/lost the game: 4 from the waste onto 5.*would have kept the win: draw/);
    await eventually(async () => assert.equal(await isCutOff(), false));
    await me.sees("That was bad luck");
    await me.audit();
    await me.press(me.page.getByRole("button", { name: /^Mistake at move/ }).first());
    await me.sees("Better:");
    await eventually(async () => assert.equal(await me.page.locator(".card.chosen").count(), 1));
    await me.press("Play on", "Play it");
    await me.sees(/From move \d+ of Deal 12/);
    await me.press("Back to the review");
    await me.sees("was a mistake");
    await me.press("Done", "Menu", me.page.getByRole("button", { name: /^From move/ }));
    await me.page.getByRole("heading", { name: /^From move/ }).waitFor();
    await me.press("Menu", me.page.getByRole("button", { name: /^Deal 12 .*88 moves/ }), "Undo until I can win");
    await me.sees("Yes.");
    await eventually(async () => assert.equal(await me.page.locator(".moves").textContent(), "21 moves"));
  });
}

test("the keyboard alone plays, and a screen reader is told", async (t) => {
  const me = await visit(t, DESKTOP, DEAL_42);
  await me.sees("Deal 42");
  await me.card("Stock").focus();
  for (let pile = 0; pile < 11; pile++) await me.page.keyboard.press("ArrowRight");
  await me.page.keyboard.press("Enter");
  await me.page.locator("[aria-label^='ace of diamonds, Foundation']:focus").waitFor();
  await eventually(async () =>
    assert.match(
      await me.page.locator("[aria-live]").ariaSnapshot(),
      /ace of diamonds.*from column 6 to its foundation.*10 of spades.*uncovered/s,
    ),
  );
  await me.page.keyboard.press("u");
  await me.finds("ace of diamonds, Column 6");
});

test("the longest column fits a small phone either way up, and stands still if asked to", async (t) => {
  const me = await visit(t, { ...PHONE, reducedMotion: "reduce" });
  await me.paste(LONGEST_COLUMN);
  await me.press("Back to my game");
  for (const viewport of [PHONE.viewport, { width: 640, height: 360 }]) {
    await me.page.setViewportSize(viewport);
    await me.page.waitForFunction(() => {
      const felt = document.querySelector(".felt").getBoundingClientRect();
      const cards = [...document.querySelectorAll(".handles [data-pile='7'] button")].map((card) =>
        card.getBoundingClientRect(),
      );
      const last = cards.at(-1);
      return (
        cards.length === 13 &&
        last.bottom <= felt.bottom &&
        last.right <= felt.right &&
        felt.bottom <= innerHeight &&
        cards[1].top - cards[0].top >= 13
      );
    });
  }
  assert.equal(
    await me.page
      .locator(".card")
      .first()
      .evaluate((card) => getComputedStyle(card).transitionDuration),
    "0s",
  );
});

test("an answer for an earlier position is never shown", async (t) => {
  const me = await visit(t, DESKTOP, DEAL_42);
  await me.sees("Deal 42");
  await me.page.keyboard.type("hd");
  await me.finds("ace of hearts, Waste");
  // The searches take turns, so the hint has been answered by the time that the chance is.
  await me.page.getByLabel("Show my chance").check();
  await me.sees(/about \d+%/);
  assert.equal(await me.button("Play it").count(), 0);
});

test("a question stops a line that is playing itself, and is answered", async (t) => {
  const me = await visit(t, DESKTOP, `${DEAL_42}&moves=AD6F`);
  await me.press("Hint", "Play it", "Can I win?");
  await me.sees("Yes.");
  const moves = await me.page.locator(".moves").textContent();
  await me.page.waitForTimeout(800);
  assert.equal(await me.page.locator(".moves").textContent(), moves);
  await me.sees("Yes.");
});

test("a link carries a game, and a broken one leaves the game alone", async (t) => {
  const me = await visit(t, DESKTOP, `${DEAL_42}&passes=3&back=no&scoring=vegas&moves=AD6Fd`);
  await me.sees("3 passes left");
  await me.press("Menu", "Link with my moves");
  const link = `${site}${DEAL_42}&passes=3&back=no&scoring=vegas&moves=AD6Fd`;
  await eventually(async () => assert.equal(await me.page.getByLabel(/this link/i).inputValue(), link));
  for (const broken of [`${DEAL_42}&moves=AD6`, `${DEAL_42}&moves=KS1F`, "#v=2&deal=1", `${DEAL_42}&pases=1`]) {
    await me.page.goto("about:blank");
    await me.page.goto(site + broken);
    await me.sees("That link could not be opened");
    await me.finds("ace of hearts, Waste");
  }
});

test("a game that version 1 stored opens, and one of a later version is left alone", async (t) => {
  const game = {
    id: "a",
    title: "Old game",
    start: "deal: 42\ndraw: 3\n",
    moves: ["AD 6>F", "draw"],
    at: 1,
    seconds: 600,
    isCopied: false,
    changed: 1,
  };
  const localStorage = [
    { name: "klondike.1.game.a", value: JSON.stringify(game) },
    { name: "klondike.1.game.b", value: "{broken" },
    { name: "klondike.2.game.a", value: "later" },
  ];
  const me = await visit(t, {
    ...DESKTOP,
    storageState: { cookies: [], origins: [{ origin: new URL(site).origin, localStorage }] },
  });
  await me.sees("Old game");
  await me.sees(/^10:\d\d$/);
  await me.press("Redo");
  await me.finds("ace of hearts, Waste");
  assert.equal(await me.page.evaluate(() => window.localStorage.getItem("klondike.2.game.a")), "later");
});

test("two tabs that play on in one game keep both", async (t) => {
  const one = await visit(t, DESKTOP, `${DEAL_42}&moves=d`);
  await one.finds("ace of hearts, Waste");
  const two = new Visitor(await one.page.context().newPage());
  await two.page.goto(site);
  await two.finds("ace of hearts, Waste");
  await one.press(one.card("ace of diamonds"));
  await one.finds("ace of diamonds, Foundation");
  await two.press(two.card("ace of hearts"));
  await two.finds("ace of hearts, Foundation");
  await Promise.all([one.page.reload(), two.page.reload()]);
  await Promise.all([
    one.finds("ace of diamonds, Foundation"),
    two.finds("ace of hearts, Foundation"),
    two.finds("ace of diamonds, Column"),
  ]);
});

const FAULTS = {
  forbidden: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
};
for (const [fault, script] of Object.entries(FAULTS)) {
  test(`it works and says so if storage is ${fault}`, async (t) => {
    const me = await visit(t, PHONE, DEAL_42, (context) => context.addInitScript(script));
    await me.sees("is not being kept");
    await me.press(me.card("ace of diamonds"));
    await me.finds("ace of diamonds, Foundation");
  });
}

test("an old browser is told what it needs", async (t) => {
  const me = await visit(t, PHONE, "", (context) => context.addInitScript("WebAssembly.validate = () => false"));
  await me.sees("could not start");
  await me.sees("needs Chrome 137");
  await me.audit();
});

test("after one visit it works offline, and later it picks up a new version", async (t) => {
  cpSync(join(WEB, "dist"), join(root, "some/folder/copy"), { recursive: true });
  const me = await visit(t, PHONE, `copy/${DEAL_42}`);
  await me.page.waitForFunction(() => navigator.serviceWorker.controller);
  // Taking the files away shows that not even a worker reaches the host.
  rmSync(join(root, "some/folder/copy"), { recursive: true });
  await me.page.context().setOffline(true);
  await me.page.reload();
  await me.press("Hint", "Play it");
  await me.finds("ace of diamonds, Foundation");

  cpSync(join(WEB, "dist"), join(root, "some/folder/copy"), { recursive: true });
  const edit = (name, from, to) => {
    const path = join(root, "some/folder/copy", name);
    writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
  };
  edit("index.html", "<title>Klondike", "<title>Newer");
  edit("sw.js", /\b[0-9a-f]{16}\b/, "newer");
  await me.page.context().setOffline(false);
  await me.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await me.press("Reload");
  await me.page.waitForFunction(() => document.title === "Newer");
  await me.finds("ace of diamonds, Foundation");
});

test("its code is at most 1 MB gzipped, networks aside", (t) => {
  const files = readdirSync(join(WEB, "dist"), { recursive: true }).filter((name) => /\.(?!network)\w+$/.test(name));
  const size = files.reduce((sum, name) => sum + gzipSync(readFileSync(join(WEB, "dist", name))).length, 0);
  t.diagnostic(`${size} bytes`);
  assert.ok(size > 100_000 && size <= 1_000_000);
});

test("it has an icon that iOS takes, and the notices of the code that it ships", async (t) => {
  const me = await visit(t, PHONE, DEAL_42);
  const fetched = async (link) =>
    (await fetch(await link.evaluate(({ href }) => href))).arrayBuffer().then(Buffer.from);
  assert.equal((await fetched(me.page.locator("link[rel=apple-touch-icon]"))).toString("latin1", 1, 4), "PNG");
  await me.press("Menu");
  const notices = String(await fetched(me.page.getByRole("link", { name: "these licences" })));
  for (const words of [/preact - .*MIT/, /signals-core - .*MIT/, /Alexey Andreev/, /Jackson/, /Apache License/]) {
    assert.match(notices, words);
  }
});

test("it asks for the draw where it would have to guess", async (t) => {
  const me = await visit(t, PHONE, DEAL_42);
  await me.paste("pysol:7");
  await me.sees("How many cards per draw?");
  await me.audit();
  await me.press("Draw 1");
  await me.sees("can be won in");
  await me.page.goto(`${site}#v=1&deal=pysol:7`);
  await me.press("Draw 3");
  await me.sees("cannot be won");
});

test("a file that is dropped on it opens, and leaves Open free for the next", async (t) => {
  const me = await visit(t, DESKTOP, DEAL_42);
  await me.sees("Deal 42");
  await me.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["22"], "dropped.txt"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await me.sees("dropped.txt");
  await me.paste("1");
  await me.sees("Deal 1");
});

test("it offers the readings of a bare pack", async (t) => {
  const pack = [..."SHDC"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
  const me = await visit(t, PHONE, DEAL_42);
  await me.chooseFile("pack.txt", Buffer.from(pack.join(" ")));
  await me.sees("Which is your deal?");
  await me.audit();
  await eventually(async () => assert.equal(await me.page.getByRole("listitem").count(), 4));
  await me.press(me.page.getByRole("button", { name: /^ace of spades 8 of spades .* first card is king of clubs$/ }));
  await me.press("Draw 3");
  await me.sees("pack.txt");
  await me.finds("8 of spades, Column 2");
  await me.press("Menu");
  assert.match(readFileSync(await me.download("Save as a file"), "utf8"), /KC QC JC/);
});
