// The tarball of `npm pack`, as a project outside the checkout meets it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import * as vite from "vite";
import { requests } from "./requests.js";
import { host, installTarball, launchChromium, serve, WEB } from "./support.js";

const project = installTarball();
const lib = join(project, "node_modules/klondike/lib");
const { load, opening, KlondikeError } = await import(pathToFileURL(join(lib, "index.js")));
const expected = serve(requests);
const browser = await launchChromium();
after(() => browser.close());

/** A search of many seconds, which a fast machine cannot finish before a test stops it. */
const endless = { deal: 10, draw: 1, shortest: true };

/** This also runs in the browser, so it uses nothing outside itself. */
async function askAll({ klondike, requests }) {
  const replies = [];
  for (const { command, ...request } of requests) {
    replies.push(
      await klondike[command](request).catch(({ name: _name, message, ...fields }) => ({ error: message, ...fields })),
    );
  }
  return replies;
}

function assertAsServed(replies) {
  requests.forEach((request, i) => {
    assert.deepEqual({ request, reply: replies[i] }, { request, reply: expected[i] });
  });
}

function runNode(code) {
  return execFileSync(process.execPath, ["--input-type=module"], {
    cwd: project,
    input: code,
    encoding: "utf8",
    timeout: 60_000,
  });
}

async function inPage(url, work) {
  const page = await browser.newPage();
  await page.goto(url);
  return work(page).finally(() => page.close());
}

test("the requests have every kind of answer", () => {
  assert.deepEqual(
    new Set(expected.map((reply) => reply.verdict)),
    new Set(["winnable", "unwinnable", "unknown", undefined]),
  );
  for (const key of ["proof", "reason", "chance", "deals", "text", "state", "notices", "error", "holds", "firstLost"]) {
    assert.ok(
      expected.some((reply) => reply[key]),
      key,
    );
  }
});

test("Node gives the replies of serve", async () => {
  assertAsServed(await askAll({ klondike: await load(), requests }));
});

test("a review reports its progress, from a worker too", async () => {
  for (const worker of [false, true]) {
    const reports = [];
    const klondike = await load({ worker });
    const { review } = await klondike.review(
      { deal: 42, played: ["AD 6>F", "draw"], effort: 8 },
      { onProgress: (share, chances) => reports.push({ share, chances }) },
    );
    assert.deepEqual(
      reports.map(({ share, chances }) => [share, chances.length]),
      [1, 2, 3].map((count) => [count / 3, count]),
    );
    assert.ok(reports[2].chances.every((chance, i) => Math.abs(chance - review.chances[i]) < 0.001));
  }
});

test("Chromium with no bundler gives the replies of serve, and fetches a network only for a hint", async () => {
  writeFileSync(join(project, "empty.html"), "<!doctype html>");
  const { url, asked } = await host(project);
  await inPage(`${url}/empty.html`, async (page) => {
    const klondike = await page.evaluateHandle(async () =>
      (await import("./node_modules/klondike/lib/index.js")).load({ worker: true }),
    );
    await page.evaluate(askAll, { klondike, requests: requests.slice(0, 10) });
    assert.ok(!asked.some((path) => path.endsWith(".network")));
    assertAsServed(await page.evaluate(askAll, { klondike, requests }));
  });
});

/** This also runs in the browser. It reads a picture on the main thread and in a worker, and notes the progress. */
async function readBothWays({ load, picture }) {
  const outcomes = [];
  for (const worker of [false, true]) {
    const shares = [];
    const reply = await (await load({ worker })).read({ picture }, { onProgress: (share) => shares.push(share) });
    outcomes.push({ reply, hasProgress: shares.length > 0 && shares.every((share) => share >= 0 && share <= 1) });
  }
  return outcomes;
}

test("a picture reads as it does in serve, in Chromium and in Node, and its network is fetched only then", async () => {
  const file = readFileSync(join(WEB, "../docs/images/table.png"));
  const [reply] = serve([{ command: "read", picture: file.toString("base64") }]);
  assert.equal(reply.board.columns.length, 7);
  const outcomes = Array(2).fill({ reply, hasProgress: true });

  writeFileSync(join(project, "empty.html"), "<!doctype html>");
  writeFileSync(join(project, "table.png"), file);
  const { url, asked } = await host(project);
  const picture = await inPage(`${url}/empty.html`, async (page) => {
    const inputs = await page.evaluateHandle(async () => {
      const { load } = await import("./node_modules/klondike/lib/index.js");
      await (await load()).hint({ deal: 42, effort: 8 });
      const image = await createImageBitmap(await (await fetch("table.png")).blob());
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      return { load, picture: pen.getImageData(0, 0, image.width, image.height) };
    });
    assert.ok(!asked.some((path) => path.endsWith("pictures.network")));
    assert.deepEqual(await page.evaluate(readBothWays, inputs), outcomes);
    assert.ok(asked.some((path) => path.endsWith("pictures.network")));
    return page.evaluate(({ picture: { width, height, data } }) => ({ width, height, data }), inputs);
  });
  assert.deepEqual(await readBothWays({ load, picture }), outcomes);
});

test("a picture may be larger than the linear memory, and a bad one is refused with its cause", async () => {
  const blank = (width, height) => ({ width, height, data: new Uint8ClampedArray(4 * width * height) });
  const refused = [
    [blank(3840, 2160), "no-table", /table/],
    [blank(8000, 5001), "bad-input", /limit is 40 million/],
    [{ ...blank(4, 4), width: 5 }, "bad-input", /four bytes for each pixel/],
    ["table.png", "bad-input", /ImageData/],
    [undefined, "bad-option", /give a 'picture'/],
  ];
  for (const worker of [false, true]) {
    const klondike = await load({ worker });
    for (const [picture, code, problem] of refused) {
      await assert.rejects(klondike.read({ picture }), { name: "KlondikeError", code, key: "picture", problem });
    }
  }
});

/** Writes a page whose title becomes a hint from the main thread and one from a worker, or else their errors. */
function writeHintPage(from, options = {}) {
  writeFileSync(join(project, "index.html"), '<!doctype html><script type="module" src="./main.js"></script>');
  writeFileSync(
    join(project, "main.js"),
    `import { load } from "${from}";
     const hint = async (worker) => (await (await load({ worker, ...${JSON.stringify(options)} })).hint({ deal: 42 })).line[0];
     Promise.all([false, true].map((worker) => hint(worker).catch(String))).then((lines) => { document.title = lines; });`,
  );
}

async function title(page) {
  await page.locator("title").waitFor({ state: "attached" });
  return page.title();
}

test("it gives a hint under a policy that forbids eval, on the main thread and in a worker", async () => {
  const { url } = await host(project);
  writeHintPage("./node_modules/klondike/lib/index.js");
  assert.equal(await inPage(url, title), "AD 6>F,AD 6>F");

  writeFileSync(join(project, "main.js"), 'try { new Function(""); } catch ({ name }) { document.title = name; }');
  assert.equal(await inPage(url, title), "EvalError");
});

test("an esbuild bundle is told where the files are, and says so if it is not", async () => {
  const out = join(project, "esbuilt");
  cpSync(lib, join(out, "static/engine"), { recursive: true });
  const { url } = await host(out);
  function bundled(format, options) {
    writeHintPage("klondike", options);
    cpSync(join(project, "index.html"), join(out, "index.html"));
    buildSync({ entryPoints: [join(project, "main.js")], bundle: true, minify: true, format, outdir: out });
    return inPage(url, title);
  }
  for (const format of ["esm", "iife"]) {
    assert.equal(await bundled(format, { files: "static/engine" }), "AD 6>F,AD 6>F");
    assert.match(await bundled(format), /^(Error: klondike could not start .*? load\(\{ files \}\)\.,?){2}$/);
  }
  assert.match(await bundled("esm", { files: "/wrong/" }), /status 404.* served at http:.*\/wrong\/\?$/);
});

test("an esbuild bundle for Node finds the files from its working directory", () => {
  const contents = `import { load } from "klondike";
    for (const worker of [false, true])
      console.log((await (await load({ worker, files: "node_modules/klondike/lib" })).hint({ deal: 42 })).line[0]);`;
  const options = { bundle: true, format: "esm", platform: "node", write: false };
  const { outputFiles } = buildSync({ ...options, stdin: { contents, resolveDir: project } });
  assert.equal(runNode(outputFiles[0].text), "AD 6>F\nAD 6>F\n");
});

test("Vite bundles it, on the main thread and in a worker", async (context) => {
  writeHintPage("klondike");
  const config = { root: project, base: "./", logLevel: "error" };
  await vite.build(config);
  assert.equal(await inPage(`${(await host(project)).url}/dist/`, title), "AD 6>F,AD 6>F");

  const server = await (await vite.createServer({ ...config, server: { host: "127.0.0.1", port: 0 } })).listen();
  context.after(() => server.close());
  assert.equal(await inPage(server.resolvedUrls.local[0], title), "AD 6>F,AD 6>F");
});

test("the README's examples print what it says, and then let Node exit", () => {
  const [daily, ...others] = [...readFileSync(join(lib, "../README.md"), "utf8").matchAll(/```js\n(.*?)```/gs)].map(
    (match) => match[1],
  );
  assert.match(runNode(daily), /^Hint: (Turn the stock|.. from) .*\nPlay on\.\n$/);
  assert.match(runNode(daily.replace("{ deal, ...rules, played, timeout", "{ deal: 1, timeout")), /no longer be won/);
  assert.equal(others.length, 2);
  for (const code of others) {
    assert.equal(runNode(code), [...code.matchAll(/; \/\/ (.*\n)/g)].map((match) => match[1]).join(""));
  }
});

test("the types take a right call and refuse a wrong one", () => {
  writeFileSync(
    join(project, "types.ts"),
    `import { load, type Code, type KlondikeError, opening, type Verdict } from "klondike";
     export const verdict: Verdict = (await (await load()).check({ deal: "42", draw: 1 })).verdict;
     export const lost: number | null = (await (await load()).analyse({ deal: 1 })).firstLost;
     export const facts = ({ code, move }: KlondikeError): [Code, number?] => [code, move];
     export const { doubtful } = await (await load()).read({ picture: new ImageData(1, 1), stock: 3 });
     // @ts-expect-error
     (await load()).verify({ deal: 1 });
     // @ts-expect-error
     opening({ columns: [], stock: [] });`,
  );
  execFileSync(join(WEB, "node_modules/.bin/tsc"), ["--noEmit", "--strict", "--module", "nodenext", "types.ts"], {
    cwd: project,
    stdio: "inherit",
  });
});

test("bad input throws, and the next call works", async () => {
  for (const worker of [false, true]) {
    const klondike = await load({ worker });
    const wrong = [
      ["42", /takes an object/],
      [{}, /no 'deal'/],
      [{ deal: 42, draw: Number.NaN }, /'draw' is NaN/],
      [{ deal: 2 ** 60 }, /as a string/],
      [{ deal: 42, played: ["KS 1>F"] }, /move 1: KS 1>F/],
      [
        { deal: opening({ columns: [["AS"], [], [], [], [], [], []], stock: ["AS"], drawFrom: "end" }) },
        /repeated: AS/,
      ],
    ];
    for (const [request, message] of wrong) {
      await assert.rejects(
        klondike.check(request),
        (error) =>
          error instanceof KlondikeError && Boolean(error.code && error.problem) && message.test(error.message),
      );
      assert.equal((await klondike.check({ deal: 42n })).verdict, "winnable");
    }
    assert.equal((await klondike.check({ deal: 42, "max-nodes": 1 })).verdict, "unknown");
    assert.equal((await klondike.solve({ ...endless, timeout: "50ms" })).shortest, false);
  }
});

test("an opening needs to be told which end of the stock is drawn", () => {
  const cards = { columns: [["4C", "AS"]], stock: ["2H", "3H"] };
  assert.deepEqual(opening({ ...cards, drawFrom: "end" }).stock, ["3H", "2H"]);
  assert.deepEqual(opening({ ...cards, drawFrom: "start" }).stock, ["2H", "3H"]);
  assert.throws(() => opening(cards), /pop\(\)/);
});

test("a signal cancels its own call alone, whether that is running or waiting", async () => {
  const klondike = await load({ worker: true });
  const [running, waiting] = [new AbortController(), new AbortController()];
  const calls = [klondike.solve(endless, running), klondike.solve(endless, waiting), klondike.check({ deal: 1 })];
  waiting.abort();
  await assert.rejects(calls[1], { name: "AbortError" });
  setTimeout(() => running.abort(), 50);
  await assert.rejects(calls[0], { name: "AbortError" });
  assert.equal((await calls[2]).verdict, "unwinnable");

  const unanswered = klondike.solve(endless);
  klondike.close();
  await assert.rejects(unanswered, { name: "AbortError" });
  await assert.rejects((await load()).check({ deal: 1 }, running), { name: "AbortError" });
});

test("memory stays level in a loop that never lets other tasks run", () => {
  const script = `
    import { load } from "klondike";
    const klondike = await load();
    async function heapAfter(calls) {
      for (let i = 0; i < calls; i++) await klondike.check({ deal: 42 });
      gc();
      return process.memoryUsage().heapUsed;
    }
    const before = await heapAfter(500);
    console.log(((await heapAfter(5000)) - before) / 5000);`;
  const flags = ["--expose-gc", "--input-type=module", "--eval", script];
  const bytesPerCall = parseFloat(execFileSync(process.execPath, flags, { cwd: project, encoding: "utf8" }));
  assert.ok(bytesPerCall < 100, `${bytesPerCall} bytes a call`);
});

test("a runtime that lacks a feature of WebAssembly is told what it needs", async (context) => {
  const flags = ["--no-experimental-wasm-exnref", "--input-type=module", "--eval"];
  const script = 'import { load } from "klondike"; await load().catch((error) => console.log(error.message));';
  const said = execFileSync(process.execPath, [...flags, script], { cwd: project, encoding: "utf8" });
  assert.match(said, /needs WebAssembly's exception handling.*Node 22\.19/);

  context.mock.method(WebAssembly, "validate", () => false);
  await assert.rejects(load(), /needs WebAssembly's garbage collection/);
});

test("an engine reserves at most 16 MiB of linear memory, and a hint needs under a quarter of it", async (context) => {
  const { mock } = context.mock.method(WebAssembly, "Memory");
  await (await load()).hint({ deal: 42, effort: 8 });
  const [
    {
      arguments: [{ maximum }],
      result,
    },
  ] = mock.calls;
  assert.ok(maximum <= 256, `${maximum} pages of 64 KiB`);
  assert.ok(result.buffer.byteLength < 4 << 20, `${result.buffer.byteLength} bytes`);
});

test("it holds the notice of TeaVM", () => {
  assert.match(readFileSync(join(lib, "generated/THIRD-PARTY.txt"), "utf8"), /developed by Alexey Andreev/);
});

test("an error says where it lies, and what to ask the user for", async () => {
  const klondike = await load();
  await assert.rejects(klondike.check({ deal: 42, played: ["draw", "KS 1>F"] }), {
    code: "illegal-move",
    key: "played",
    move: 2,
    problem: "KS is not face up in column 1",
  });
  await assert.rejects(klondike.check({ deal: "pysol:7" }), { name: "KlondikeError", code: "needs-draw", key: "draw" });
  const deal = [..."SHDC"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit)).join(" ");
  const { code, readings } = await klondike.position({ deal }).catch((error) => error);
  assert.deepEqual([code, readings.length], ["needs-order", 4]);
  for (const { order, faceUp, firstDrawn } of readings) {
    const { board } = await klondike.position({ deal, order, draw: 1, played: ["draw"] });
    assert.deepEqual([board.columns.flatMap(({ up }) => up), board.waste], [faceUp, [firstDrawn]]);
  }
});

test("the code is at most 900 KB gzipped, networks aside", () => {
  const code = readdirSync(lib, { recursive: true }).filter((name) => /\.(js|wasm)$/.test(name));
  const bytes = code.reduce((sum, name) => sum + gzipSync(readFileSync(join(lib, name))).length, 0);
  assert.ok(bytes > 100_000 && bytes <= 900_000, `${bytes} bytes`);
});
