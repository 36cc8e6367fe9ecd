// A deal's number as a player reads and writes it. The engine writes another program's as "pysol:24".

/** What the engine puts before a deal's number, and whose numbering that is. */
export const NUMBERINGS: [string, string][] = [
  ["", "This page"],
  ["microsoft:", "Microsoft Solitaire"],
  ["greenfelt:", "Green Felt"],
  ["pysol:", "PySolFC"],
  ["kpat:", "KPatience"],
  ["klondike-solver:", "Klondike-Solver"],
  ["solvitaire:", "Solvitaire"],
  ["exact:", "lonelybot"],
];

export function titleOf(seed: string): string {
  const written = seed.replace("pysol-ms:", "pysol:ms");
  const [prefix, program] = NUMBERINGS.find(([prefix]) => prefix && written.startsWith(prefix)) ?? [];
  return prefix ? `${program} deal ${written.slice(prefix.length)}` : `Deal ${seed}`;
}

/** The seed in a title of this page's, or of PySolFC's, which alone writes a # and twenty digits. */
export function seedIn(title: string): string | undefined {
  if (/^#\d{20}$/.test(title)) return `pysol:${title}`;
  const [, program = "this page", number] = /^(?:(.+) )?deal (\S+)$/i.exec(title) ?? [];
  const numbering = NUMBERINGS.find(([, name]) => name.toLowerCase() === program.toLowerCase());
  return numbering && number && numbering[0] + number;
}
