// Requests that reach every part of the service, for comparing the package with serve.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { serve, WEB } from "./support.js";

const RULES = [
  {},
  { draw: 1 },
  { passes: 3 },
  { draw: 1, passes: 1 },
  { "no-back": true },
  { draw: 2, passes: 2 },
  { draw: 1, passes: 3, "no-back": true },
  { draw: 5, passes: 1 },
];
const NUMBERINGS = ["solvitaire", "klondike-solver", "greenfelt", "microsoft", "exact", "pysol", "pysol-ms", "kpat"];
const FORMATS = ["board", "line", "pysol", "json", "digits", "exact"];
const LARGE = [
  "pysol:12345678901234567890",
  "pysol:ms8000000000",
  `exact:${"7".repeat(67)}`,
  `microsoft:${"3".repeat(60)}`,
];

const manual = readFileSync(join(WEB, "../docs/formats.md"), "utf8");
const examples = [...manual.matchAll(/```(?:deal|log)\n(.*?)```/gs)].map((match) => match[1]);
const lostLog = readFileSync(join(WEB, "../deals/lost.log"), "utf8");

const verdicts = Array.from({ length: 1000 }, (_, i) => ({
  command: "check",
  deal: i + 1,
  "max-nodes": "30k",
  ...RULES[i % RULES.length],
}));

const inEveryNumbering = NUMBERINGS.flatMap((numbering, i) => {
  const game = { deal: `${numbering}:${40000 + i}`, draw: 3, ...RULES[i] };
  return [
    { command: "solve", ...game, proof: true, "max-nodes": "100k" },
    { command: "solve", ...game, best: true, quick: true, scoring: "vegas", "max-nodes": "50k" },
    { command: "hint", ...game, effort: 48, all: true },
    { command: "hint", ...game, effort: 48, scoring: "vegas", "unseen-stock": true, played: ["draw"] },
    { command: "hint", ...game, peek: true, "max-nodes": "50k" },
    { command: "position", ...game, played: ["draw", "draw", "undo"] },
    { command: "deal", deal: game.deal, draw: 1, winnable: 3, difficulty: "0..100" },
    ...FORMATS.map((format) => ({ command: "deal", deal: game.deal, format })),
  ];
});

const withUnseenCards = [
  "8H | QC | 8C | ?? KC | KD | ?? ?? 9C | 5H | | QH QS JS 7H TS 6H TC 4H JC QD KH TH 9H 3H JH KS | 6C JD AH 8S",
  "KS | ?? QH | | | | | | ?? KD | ?? | QS JH TD KC",
  "?? ?? <TS> <9S> QS | | | | | | | | | 8S KH KD KC",
  "9D AS JC 6D JH AH JD",
].flatMap((deal) =>
  RULES.flatMap((rules) =>
    ["check", "hint"].map((command) => ({ command, deal, ...rules, ...(command === "hint" && { effort: 16 }) })),
  ),
);

/** A long stretch of one kind of character, in each place where a pattern reads it. None may overflow the module's stack. */
const LONG = ["1", "a", " ", "-"].flatMap((character) =>
  ["", "pysol:", "greenfelt.net/klondike?game=", "Talon: ", "Talon: AS\n", "0: ", "deal: 1\n", "deal: 1\nmoves: "].map(
    (start) => start + character.repeat(4000),
  ),
);

const SEEN_STOCK = `JH | 9H QC | ?? 5D 2S | ?? KD 8D 3S | KS 5H 2H KH QH | ?? ?? ?? ?? 8H 8S | ?? ?? ?? ?? 5C 7D KC | \
8C 5S 6C 3H QD QS 7H 9S AD JC 3D TC AH TS 4D AC 9C 7C 2C 4C JS TH 6S 3C`;

const PACK = `9d 4cAs QdTdJc 9sJs8s6d 6s8h5h8dJh 3d3c8c7h9hAh 2h5dKd7s2cKhJd
  0s6c3h 0h7d5s 9c4s7c Kc4d2d 5cAd3s QsQc4h 2sAcQh 0cKs6h`;

const texts = [
  ...examples,
  ...LARGE,
  ...LONG,
  PACK,
  "| | KS | | | | | | | QS KH KD KC",
  "pysol:7",
  lostLog,
  lostLog.replaceAll("\n", "\r\n"),
  "9♦ a♠ Jack of Clubs 6d JH AH JD",
  "pysol:#00000000000000054321 # mine",
  "https://greenfelt.net/klondike?game=7",
  "4.2E+01",
  "deal: klondike-solver:2\n5C F5 6H F6 12 DR1 W1",
  "deal: klondike-solver:2\nJB KE FG @AF",
  "deal: klondike-solver:2\nA♣:5▸♣ = =",
  "state1.3.2.yes.standard.1.170.1.KS-jdQH-xxKC-----KD-xxQD-QSJHTDJC",
  ...["", "nonsense", "4294967296", "{", '{"piles": 1}', "KS | KS", "deal: 1\ndraw: 99", "deal: 1\nKS 1>F", "state1.3"],
].flatMap((deal) => [{}, { draw: 3, order: "columns,first" }].map((keys) => ({ command: "position", deal, ...keys })));

const challenges = ["aces", "twos", "hearts", "2S,3D", 8, "progress", undefined].flatMap((goal, i) =>
  [undefined, 25].flatMap((limit) => {
    const game = { deal: 3 + i, ...RULES[i], goal, "max-moves": limit };
    const search = { ...game, "max-nodes": "20k" };
    return [
      { command: "check", ...search },
      { command: "solve", ...search, shortest: true },
      { command: "hint", ...search, peek: true },
      { command: "position", ...game, played: ["draw"] },
    ];
  }),
);

export const requests = [
  ...verdicts,
  ...inEveryNumbering,
  ...texts,
  ...withUnseenCards,
  ...challenges,
  { command: "deal", deal: 1, goal: "aces", "max-moves": 15, winnable: 2, "max-nodes": "20k" },
  { command: "hint", deal: 3, goal: "aces" },
  { command: "check", deal: 3, goal: "nonsense" },
  { command: "position", deal: "9D AS JC 6D JH AH JD", goal: "2S,3D" },
  { command: "check", deal: "9D AS JC 6D JH AH JD", goal: "aces" },
  ...[1, 15, 19, 21, 22, 29, 31, 42].flatMap((deal) => [
    { command: "solve", deal },
    { command: "hint", deal },
  ]),
  {
    command: "solve",
    deal: "<JD> <3S> <8S> <QS> TS | <7S> JS | <5S> 4S | <TD> KD | 9S | KS | QD | 6S | | KC 9D KH 2S",
    shortest: true,
  },
  ...[lostLog, 15, "9D AS JC 6D JH AH JD", SEEN_STOCK].map((deal) => ({ command: "hint", deal, undo: true })),
  { command: "hint", deal: 3, goal: "aces", "max-moves": 25, played: ["draw"], undo: true },
  { command: "analyse", deal: lostLog },
  { command: "hint", deal: 42, peek: true, all: true, "max-nodes": "50k" },
  { command: "check", deal: PACK, order: "columns,first", draw: 1, difficulty: true },
  { command: "position", deal: 42, played: ["AD 6>F"], fix: "AD 2D" },
  { command: "position", deal: 42, played: ["AD 6>F"], fix: "AD AC" },
  { command: "verify", proof: serve([{ command: "check", deal: 15, proof: true }])[0].proof },
  { command: "verify", proof: "QED" },
  { command: "review", deal: lostLog, effort: 16 },
  { command: "deal", deal: 21915000, winnable: 5, difficulty: "40..84" },
  { command: "check", deal: 42, timeout: "1.5s", memory: "64m" },
  { command: "check", deal: 42, "max-node": 1 },
  { command: "hint", deal: 42, effort: 0 },
];
