import { execFileSync, execSync } from "node:child_process";
import { createReadStream, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";

export const WEB = join(import.meta.dirname, "..");

/** Installs the tarball of `npm pack` in an empty project outside the checkout, and returns that project's folder. */
export function installTarball() {
  const project = mkdtempSync(join(tmpdir(), "klondike-"));
  after(() => rmSync(project, { recursive: true }));
  const tarball = execSync(`npm pack --silent --pack-destination "${project}"`, { cwd: WEB, encoding: "utf8" }).trim();
  writeFileSync(join(project, "package.json"), '{"type": "module"}');
  execSync(`npm install --silent --offline --no-audit ./${tarball}`, { cwd: project });
  return project;
}

/** The replies of `klondike serve` to some requests, without their ids. */
export function serve(requests) {
  const input = requests.map((request) => JSON.stringify(request)).join("\n");
  const output = execFileSync(join(WEB, "../klondike"), ["serve"], { input, stdio: "pipe", maxBuffer: 1 << 28 });
  return output
    .toString()
    .trim()
    .split("\n")
    .map((line) => {
      const { id: _id, ...reply } = JSON.parse(line);
      return reply;
    });
}

export function launchChromium() {
  return chromium.launch({ executablePath: execSync("command -v chromium", { encoding: "utf8" }).trim() });
}

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** A worker obeys the policy of its own response, and not its page's, so every file is sent with it. */
const STRICT = { "content-security-policy": "script-src 'self' 'wasm-unsafe-eval'" };

/** Serves a folder as a static host with a strict policy would, and notes each path that is asked for. */
export async function host(folder) {
  const asked = [];
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    asked.push(path);
    if (!statSync(join(folder, path), { throwIfNoEntry: false })?.isFile()) return response.writeHead(404).end();
    createReadStream(join(folder, path)).pipe(
      response.writeHead(200, { ...STRICT, "content-type": TYPES[extname(path)] ?? "application/octet-stream" }),
    );
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return { url: `http://127.0.0.1:${server.address().port}`, asked };
}
