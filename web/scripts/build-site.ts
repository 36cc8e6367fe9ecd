// Builds the page into dist, and then the service worker, which must list all that is there.
import { createHash } from "node:crypto";
import { appendFileSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { build, type InlineConfig } from "vite";

const NOTICES = "THIRD-PARTY.txt";

const common: InlineConfig = { root: "site", base: "./", logLevel: "warn" };
await build({
  ...common,
  worker: { format: "es" },
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    target: "es2022",
    cssTarget: "chrome123",
    modulePreload: false,
    license: { fileName: NOTICES },
  },
});
// Vite lists the packages that it bundles, but cannot see inside the engine.
appendFileSync(join("dist", NOTICES), `\n${readFileSync(join("src/generated", NOTICES), "utf8")}`);

const files = readdirSync("dist", { recursive: true, encoding: "utf8" })
  .filter((name) => statSync(join("dist", name)).isFile())
  .sort();
const hash = createHash("sha256");
for (const name of files) hash.update(readFileSync(join("dist", name)));
const addresses = files.map((name) => `./${name.replaceAll("\\", "/").replace("index.html", "")}`);
const isOnDemand = (address: string) => /\/pictures-.*\.network$/.test(address);

await build({
  ...common,
  publicDir: false,
  define: {
    FILES: JSON.stringify(addresses.filter((address) => !isOnDemand(address))),
    ON_DEMAND: JSON.stringify(addresses.filter(isOnDemand)),
    VERSION: JSON.stringify(hash.digest("hex").slice(0, 16)),
  },
  build: {
    outDir: "../dist",
    emptyOutDir: false,
    lib: { entry: "sw.ts", name: "sw", formats: ["iife"], fileName: () => "sw.js" },
  },
});
