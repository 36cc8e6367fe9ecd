// The built site, in a folder of a plain static host.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { Visitor } from "./page.js";
import { host, launchChromium, WEB } from "./support.js";

export const root = mkdtempSync(join(tmpdir(), "klondike-"));
cpSync(join(WEB, "dist"), join(root, "some/folder"), { recursive: true });
export const site = `${(await host(root)).url}/some/folder/`;
const browser = await launchChromium();
after(() => browser.close().then(() => rmSync(root, { recursive: true })));

export const DEAL_42 = "#v=1&deal=42&draw=3";
export const LOST_LOG = readFileSync(join(WEB, "../deals/lost.log"), "utf8");

export const klondike = (...args) => execFileSync(join(WEB, "../klondike"), args, { encoding: "utf8" });

/** A `blob:` is a file that the page already holds. */
const isOwn = (url) => url.startsWith(site) || url.startsWith(`blob:${new URL(site).origin}/`);

/** Opens the site in a fresh profile. The test fails if the page throws, or asks for anything outside its folder. */
export async function visit(t, device, hash = "", prepare = () => {}) {
  const context = await browser.newContext(device);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error()));
  context.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
  t.after(() => context.close().then(() => assert.deepEqual(faults, [])));
  await prepare(context);
  const visitor = new Visitor(await context.newPage(), device.hasTouch);
  await visitor.page.goto(site + hash);
  return visitor;
}

/** A device that has some games stored, each given by what sets it apart. */
export function holding(device, ...games) {
  const usual = { start: "deal: 42\ndraw: 3\n", moves: ["AD 6>F", "draw"], at: 2, seconds: 5, isCopied: false };
  const localStorage = games.map((game, i) => ({
    name: `klondike.1.game.${game.id}`,
    value: JSON.stringify({ ...usual, title: `Game ${game.id}`, changed: 1000 - i, ...game }),
  }));
  return { ...device, storageState: { cookies: [], origins: [{ origin: new URL(site).origin, localStorage }] } };
}
