// The few things that Node and browsers do differently.

export const isNode = typeof process === "object" && process.versions?.node !== undefined;

/** Imports one of Node's own modules, in a way that no bundler tries to follow. */
export function nodeModule<Module>(name: string): Promise<Module> {
  return import(/* @vite-ignore */ /* webpackIgnore: true */ `node:${name}`.toString());
}

/** A folder's address in full. A relative one starts from the page, or in Node from the working directory. */
export async function folderAt(address: string | URL): Promise<URL> {
  const base = isNode
    ? (await nodeModule<typeof import("node:url")>("url")).pathToFileURL("./")
    : (globalThis.document?.baseURI ?? location.href);
  const folder = new URL(address, base);
  if (!folder.pathname.endsWith("/")) folder.pathname += "/";
  return folder;
}

export async function readFile(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  if (isNode && url.protocol === "file:") {
    return (await nodeModule<typeof import("node:fs/promises")>("fs/promises")).readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`could not fetch ${url}: status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

const PREAMBLE = [0, 97, 115, 109, 1, 0, 0, 0];

/** For each feature that the engine uses, the sections of the smallest module that uses it too. */
const FEATURES = {
  // The type of an empty struct.
  "garbage collection": [1, 3, 1, 95, 0],
  // A function that holds an empty `try_table`.
  "exception handling with exnref": [1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 8, 1, 6, 0, 31, 64, 0, 11, 11],
};

export function requireWasm(): void {
  for (const [feature, sections] of Object.entries(FEATURES)) {
    if (typeof WebAssembly !== "object" || !WebAssembly.validate(new Uint8Array([...PREAMBLE, ...sections]))) {
      throw new Error(
        `klondike needs WebAssembly's ${feature}: Node 22.19 or 24.15, Chrome 137, Firefox 131 or Safari 18.4, or later`,
      );
    }
  }
}
