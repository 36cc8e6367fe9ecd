// Compiles the Java service to WebAssembly, and puts it in src/generated with all that it needs. It needs a JDK and Maven,
// and does nothing if no source has changed.
import { execSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strictLoader } from "./loader.ts";

const OUT = "src/generated";
const WASM = "engine/target/wasm";
const CLASSES = "engine/target/classes";
const FITTED = join(CLASSES, "klondike/engine/fitted");
/** The jars of TeaVM lack the NOTICE of its source. */
const TEAVM_NOTICE = "engine/src/TeaVM-NOTICE.txt";
const SOURCES = [
  "../pom.xml",
  "../src/main",
  "engine/pom.xml",
  "engine/src",
  "scripts/build-engine.ts",
  "scripts/loader.ts",
];

function lastChange(path: string): number {
  const stat = statSync(path);
  return Math.max(
    stat.mtimeMs,
    ...(stat.isDirectory() ? readdirSync(path) : []).map((name) => lastChange(join(path, name))),
  );
}

function compile(): void {
  console.log("Compiling the engine to WebAssembly, which takes a minute or two...");
  rmSync("engine/target", { recursive: true, force: true });
  execSync("mvn -B -ntp -q -Dquick -Dmaven.test.skip install", { cwd: "..", stdio: "inherit" });
  execSync("mvn -B -ntp -q -f web/engine package", { cwd: "..", stdio: "inherit" });
}

async function writeLoader(): Promise<void> {
  const loader = readFileSync(join(WASM, "classes.wasm-runtime.js"), "utf8");
  writeFileSync(join(OUT, "teavm.js"), await strictLoader(loader, readFileSync(join(WASM, "klondike.wasm"))));
  writeFileSync(
    join(OUT, "teavm.d.ts"),
    "export function load(module: BufferSource, options: { memory: { maxSize: number } }): Promise<{ exports: unknown }>;\n",
  );
}

function writeNotices(): void {
  const notices = readdirSync(join(CLASSES, "META-INF")).filter((name) => /LICENSE|NOTICE/.test(name));
  const texts = [...notices, "fastutil/LICENSE"].map((name) => readFileSync(join(CLASSES, "META-INF", name), "utf8"));
  const heading =
    "klondike.wasm and its loader hold parts of TeaVM, Jackson and fastutil, each under the Apache License 2.0. Their notices follow.";
  writeFileSync(join(OUT, "THIRD-PARTY.txt"), [heading, readFileSync(TEAVM_NOTICE, "utf8"), ...texts].join("\n\n"));
}

/**
 * A bundler copies a file only if its address is written out in full, so each file gets a line. The line is a function, since
 * in a bundle that is no module there is no `import.meta.url`, and it would throw.
 */
function writeFiles(): void {
  const networks = readdirSync(FITTED).filter((name) => name.endsWith(".network"));
  for (const name of networks) cpSync(join(FITTED, name), join(OUT, name));
  cpSync(join(WASM, "klondike.wasm"), join(OUT, "klondike.wasm"));
  const lines = ["klondike.wasm", ...networks].map(
    (name) => `  "${name}": () => new URL("./${name}", import.meta.url),\n`,
  );
  writeFileSync(join(OUT, "files.ts"), `export const files: Record<string, () => URL> = {\n${lines.join("")}};\n`);
}

const last = join(OUT, "files.ts");
if (!existsSync(last) || Math.max(...SOURCES.map(lastChange)) > lastChange(last)) {
  compile();
  rmSync(OUT, { recursive: true, force: true });
  mkdirSync(OUT);
  await writeLoader();
  writeNotices();
  writeFiles();
}
