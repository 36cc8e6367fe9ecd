// From a setup to a game, and back: an entered game's setup can be changed at any time.
import { type Board, type Card, KlondikeError, type MaybeCard, type Move } from "klondike";
import { CARDS } from "./cards.ts";
import { challengeOf } from "./challenge.ts";
import { completed, draftOf, isNewDeal, requireComplete } from "./draft.ts";
import type { Setup } from "./entry.ts";
import { type Game, linesOf, newId, withAllLearnt, withLines } from "./game.ts";
import { gameFrom, startWith } from "./games.ts";
import { positionOf, type Session } from "./session.ts";
import { discard } from "./storage.ts";

/** The game that begins with a setup. */
export async function enteredGame({ draft, isUnderWay, rules }: Setup): Promise<Game> {
  requireComplete(draft, isUnderWay);
  const { passesLeft: _passesLeft, ...deal } = completed(draft);
  const { game } = await gameFrom({ deal, ...rules }, "My game");
  return { ...game, start: withAllLearnt(game.start), isCopied: true };
}

/** Follows the game on the board from a later position. The game as it was stays in the menu. */
export async function openLater(session: Session, setup: Setup): Promise<boolean> {
  const { title, hasUndo } = session.game;
  const { goal, movesLeft = 0 } = session.position;
  const limit = movesLeft > 0 ? movesLeft : undefined;
  const game = await enteredGame(setup);
  const start = await startWith(game.start, { goal, "max-moves": limit });
  if (!(await session.open({ ...game, title, start, hasUndo }))) return false;

  const { columns, stock, waste } = setup.draft;
  const names = [...columns.flatMap(({ down }) => down), ...stock, ...waste.slice(0, -1)].filter((card) => card).length;
  const kept = [
    "the rules",
    goal && "the goal",
    hasUndo && "that it has undo",
    names > 0 && `where ${names === 1 ? "1 covered card lies" : `${names} covered cards lie`}`,
  ];
  const list = new Intl.ListFormat("en-GB").format(kept.flatMap((words) => words || []));
  const moves = limit
    ? ` The limit of ${limit} does not count the moves that you made since: the menu can lower it.`
    : "";
  session.say(`Kept: ${list}.${moves} The menu has the game as it was.`);
  return true;
}

/** The setup that a game began with. It holds the cards that were named later too, where they lay then. */
export async function setupOf({ start }: Game): Promise<Setup> {
  const { named, draw, passes = "unlimited", back, scoring = "standard" } = await positionOf(start, []);
  const rules = { draw, passes, "no-back": back === false, scoring } as const;
  return { draft: draftOf(named), isUnderWay: !isNewDeal(named), rules };
}

function pilesOf({ columns, waste, stock }: Board): MaybeCard[][] {
  return [...columns.flatMap(({ down, up }) => [down, up]), waste, stock];
}

/** A card that has left a pile, for one that has come into it, was that card under a wrong name. */
function renamings(before: Board, after: Board): Map<Card, Card | undefined> {
  const others = (pile: MaybeCard[], than: MaybeCard[]) =>
    pile.flatMap((card) => (than.includes(card) ? [] : (card ?? [])));
  const newPiles = pilesOf(after);
  return new Map(
    pilesOf(before).flatMap((pile, i) => {
      const newPile = newPiles[i] ?? [];
      const come = others(newPile, pile);
      return others(pile, newPile).map((gone, j) => [gone, come[j]] as const);
    }),
  );
}

/** Some moves without those that cannot be played from a start, and how many of the first `at` are left. */
async function stillLegal(start: string, moves: Move[], at: number): Promise<Pick<Game, "moves" | "at">> {
  try {
    await positionOf(start, moves);
    return { moves, at };
  } catch (failure) {
    if (!(failure instanceof KlondikeError && failure.move)) throw failure;
    const { move } = failure;
    const rest = moves.filter((_, i) => i !== move - 1);
    return stillLegal(start, rest, move <= at ? at - 1 : at);
  }
}

/** Gives the game on the board another setup. If that costs a move, even an undone one, the game as it was is kept too. */
export async function changeSetup(session: Session, setup: Setup): Promise<void> {
  const before = session.game;
  const start = await startWith((await enteredGame(setup)).start, challengeOf(before.start));
  const names = renamings((await setupOf(before)).draft, setup.draft);
  const renamed = (move: Move) => move.replace(CARDS, (card) => names.get(card) ?? card);
  const lines = await Promise.all(linesOf(before).map((line) => stillLegal(start, line.map(renamed), before.at)));
  const moves = lines.map((line) => line.moves);
  const at = lines[0]?.at ?? 0;
  const isWhole = moves.flat().length === linesOf(before).flat().length;
  const id = isWhole ? before.id : newId();
  if (!(await session.open({ ...withLines(before, moves), id, start, at, seconds: session.seconds.value }))) return;

  const lost = at < before.at ? `${before.at - at} of your ${before.at} moves` : "Some undone moves";
  const kept = isWhole ? "No move was lost." : `${lost} no longer fit, and had to go. The menu has the game as it was.`;
  session.say(`The setup is changed. ${kept}`, async () => {
    if (isWhole) await session.open(before);
    else if (await session.reopen(before.id)) discard(id);
  });
}
