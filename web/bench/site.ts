// Times moves, hints, pictures and new deals on the built site, in a Chromium whose pages and workers get a quarter of their time.
// It needs Linux.
//
// Chromium's own throttling slows only the main thread, and the engine runs in workers. So this stops and continues the
// renderer processes instead, many times a second, and measures what that does to a loop in a worker.
import { execSync } from "node:child_process";
import { once } from "node:events";
import { Worker as Thread } from "node:worker_threads";
import { chromium } from "playwright-core";
import { preview } from "vite";

const DEALS = 6;
const HINTS_A_DEAL = 7;
const THOUGHT_MILLIS = 2000;

/** The draw, and the times through the stock. */
const RULES = [
  ["1", "Unlimited"],
  ["3", "Unlimited"],
  ["1", "1"],
  ["1", "2"],
  ["3", "1"],
  ["3", "3"],
];

const THROTTLE = `
  const { workerData: pids } = require("node:worker_threads");
  const sleep = (millis) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, millis);
  for (;;) {
    for (const pid of pids) process.kill(pid, "SIGSTOP");
    sleep(6.3);
    for (const pid of pids) process.kill(pid, "SIGCONT");
    sleep(2);
  }`;

const server = await preview({ preview: { port: 0 }, logLevel: "error" });
const browser = await chromium.launch({ executablePath: execSync("command -v chromium", { encoding: "utf8" }).trim() });
const page = await browser.newPage({ viewport: { width: 360, height: 640 }, deviceScaleFactor: 3, bypassCSP: true });
const url = server.resolvedUrls?.local[0];
await page.goto(`${url}`);
await page.getByRole("button", { name: "Hint" }).waitFor();

function timeLoop(): Promise<number> {
  return page.evaluate(() => {
    const code =
      "const start = performance.now(); for (let i = 0, x = 1; i < 5e8 && x; i++) x = x * 33 | 1; postMessage(performance.now() - start)";
    const worker = new Worker(URL.createObjectURL(new Blob([code])));
    return new Promise<number>((resolve) => worker.addEventListener("message", ({ data }) => resolve(data)));
  });
}

/** The time from a press until the frame after a part of the page has changed. */
function timePress(button: string, changed: string): Promise<number> {
  return page.evaluate(
    async ({ button, changed }) => {
      const read = () => document.querySelector(changed)?.textContent;
      const before = read();
      const start = performance.now();
      [...document.querySelectorAll("button")].find(({ textContent }) => textContent === button)?.click();
      do await new Promise(requestAnimationFrame);
      while (read() === before || read() === undefined);
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - start;
    },
    { button, changed },
  );
}

/** The time for which the page next shows that it is thinking, and a frame more. */
function timeThinking(): Promise<number> {
  return page.evaluate(async () => {
    const until = (isThinking: boolean) =>
      new Promise((resolve) => {
        const look = () => !!document.querySelector(".progress") === isThinking && resolve(undefined);
        new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
      });
    await until(true);
    const start = performance.now();
    await until(false);
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  });
}

/** Presses "Play it". Gives the time until its first move shows, and that from its last move until the next hint does. */
function timeFollowing(): Promise<{ moving: number; hinting: number }> {
  return page.evaluate(async () => {
    const read = (selector: string) => document.querySelector(selector)?.textContent;
    const start = performance.now();
    const moved: number[] = [];
    let moves = read(".moves");
    [...document.querySelectorAll("button")].find(({ textContent }) => textContent === "Play it")?.click();
    for (;;) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      if (read(".moves") !== moves) moved.push(performance.now());
      moves = read(".moves");
      // While the page thinks it says nothing. The words for the rest of a line begin with "Next".
      const words = read(".say");
      if (moved.length > 0 && words && !words.startsWith("Next,")) break;
    }
    return { moving: (moved[0] ?? 0) - start, hinting: performance.now() - (moved.at(-1) ?? 0) };
  });
}

function report(name: string, millis: number[]): void {
  const at = (share: number) =>
    Math.round(millis.toSorted((one, other) => one - other)[Math.floor(share * millis.length)] ?? 0);
  console.log(`${millis.length} ${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`);
}

const quick = await timeLoop();
const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
const pids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
const throttle = new Thread(THROTTLE, { eval: true, workerData: pids });
await once(throttle, "online");
console.log(`slowed ${((await timeLoop()) / quick).toFixed(1)} times`);

const moves: number[] = [];
const hints: number[] = [];
const nextHints: number[] = [];
const screenshots: Buffer[] = [];
for (let seed = 1; seed <= DEALS; seed++) {
  await page.goto(`${url}#v=1&deal=${seed}`);
  await page.getByRole("heading", { name: `Deal ${seed}`, exact: true }).waitFor();
  hints.push(await timePress("Hint", ".say"));
  // Playing a hint brings up the next.
  for (let hint = 1; hint < HINTS_A_DEAL && (await page.getByText("Play it").isVisible()); hint++) {
    await page.waitForTimeout(THOUGHT_MILLIS);
    const { moving, hinting } = await timeFollowing();
    moves.push(moving);
    nextHints.push(hinting);
  }
  screenshots.push(await page.screenshot({ animations: "disabled" }));
}
report("moves", moves);
report("first hints", hints);
report("next hints, after two seconds' thought", nextHints);

const pictures: number[] = [];
await page.getByRole("button", { name: "Enter my game" }).click();
for (const buffer of screenshots) {
  const file = { name: "table.png", mimeType: "image/png", buffer };
  const [reading] = await Promise.all([timeThinking(), page.locator("input[type=file]").setInputFiles(file)]);
  const refusal = await page.locator(".problem").textContent();
  if (refusal) console.log(`a picture is left out: ${refusal}`);
  else pictures.push(reading);
}
await page.getByRole("button", { name: "Back to the game" }).click();
report("pictures of 1080 by 1920 pixels", pictures);

const deals: number[] = [];
for (const [draw, passes] of RULES) {
  for (const level of ["Easy", "Medium", "Hard"]) {
    await page.getByRole("button", { name: "New game" }).click();
    await page.getByLabel("Cards per draw").selectOption({ label: draw });
    await page.getByLabel("Times through the stock").selectOption({ label: passes });
    deals.push(await timePress(level, ".standing h2"));
  }
}
report("deals by level", deals);

await throttle.terminate();
for (const pid of pids) process.kill(pid, "SIGCONT");
await Promise.all([browser.close(), server.close()]);
