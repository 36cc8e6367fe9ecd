// TeaVM's loader builds its glue code with `new Function`, which a strict content security policy forbids. The texts that it
// compiles are fixed for one module, so the build loads the module once, notes each text, and writes it out as a function.

/** The arguments of `new Function`: the parameters, and then the body. */
type Text = string[];

function replace(source: string, pattern: RegExp, replacement: string): string {
  if (source.search(pattern) < 0) throw new Error(`TeaVM's loader has changed: it no longer holds ${pattern}`);
  return source.replaceAll(pattern, replacement);
}

function patch(loader: string): string {
  // It can import other modules and Node's file system. We use neither, and bundlers would try to follow them.
  const alone = replace(loader, /\bimport\(/g, "Promise.reject(");
  // It compiles a function to read a global, and only when a call first needs that global, which a mere load would not show.
  const eager = replace(alone, /new Function\("return "\+(\w+)\+";"\)/g, "()=>globalThis[$1]");
  return replace(eager, /new Function\(/g, "precompiled(");
}

async function textsOf(loader: string, module: BufferSource): Promise<Map<string, Text>> {
  const texts = new Map<string, Text>();
  // A global, since some of the texts call it too.
  Object.assign(globalThis, {
    precompiled(...text: Text) {
      texts.set(text.join(), text);
      return new Function(...text);
    },
  });
  const { load } = await import(`data:text/javascript,${encodeURIComponent(loader)}`);
  await load(module);
  return texts;
}

/** The source of a loader for this one module, which compiles no JavaScript. */
export async function strictLoader(teavmLoader: string, module: BufferSource): Promise<string> {
  const loader = patch(teavmLoader);
  const entries = [...(await textsOf(loader, module))].map(
    ([key, text]) => `[${JSON.stringify(key)}, function (${text.slice(0, -1)}) {\n${text.at(-1)}\n}]`,
  );
  return `const FUNCTIONS = new Map([\n${entries.join(",\n")}\n]);
function precompiled(...text) {
  const found = FUNCTIONS.get(text.join());
  if (!found) throw new Error("the loader was built for another klondike.wasm, and lacks: " + text.at(-1));
  return found;
}
${loader}`;
}
