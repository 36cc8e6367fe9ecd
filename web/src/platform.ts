// The few things that Node and browsers do differently.

export const isNode = typeof process === "object" && process.versions?.node !== undefined;

/** Imports one of Node's own modules, in a way that no bundler tries to follow. */
export function nodeModule<Module>(name: string): Promise<Module> {
  return import(/* @vite-ignore */ /* webpackIgnore: true */ `node:${name}`.toString());
}

export async function readFile(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  if (isNode && url.protocol === "file:") {
    return (await nodeModule<typeof import("node:fs/promises")>("fs/promises")).readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`could not fetch ${url}: status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** The smallest module that declares a struct, which only WebAssembly GC has. */
const NEEDS_GC = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0]);

export function requireWasmGc(): void {
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(NEEDS_GC)) {
    throw new Error(
      "klondike needs WebAssembly GC: Node 22, Chrome 119, Firefox 120 or Safari 18.2, or a later version",
    );
  }
}
