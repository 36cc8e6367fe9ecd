// Hints for a player who may undo. The engine gives a way back and a line, which may be a whole win. The coach keeps that line,
// and hands it out a card at a time.
import type { CallOptions, HintReply, Klondike, Move } from "klondike";
import { missingFrom } from "./cards.ts";
import { isNewDeal } from "./draft.ts";
import { beginsWith, withAllLearnt } from "./game.ts";
import type { Answer } from "./opinion.ts";
import { sentence } from "./problems.ts";
import { positionOf, type Session } from "./session.ts";

/** Some moves for a person, given those that come before them. */
export async function lineInWords(start: string, before: Move[], line: Move[]): Promise<string> {
  const firsts = [...line.keys()].filter((i) => line[i] !== line[i - 1]);
  const words = firsts.map(async (first, i) => {
    const times = (firsts[i + 1] ?? line.length) - first;
    if (times > 1) return `draw ${times} times`;
    const { legal, movesInWords } = await positionOf(start, [...before, ...line.slice(0, first)]);
    return movesInWords[legal.indexOf(line[first] ?? "")];
  });
  return (await Promise.all(words)).join(", then ");
}

/** The last reply, and the moves from the start that follow it to its end. Naming a card changes the start, and so outdates it. */
interface Plan {
  start: string;
  moves: Move[];
  reply: HintReply;
}

export class Coach {
  readonly #session: Session;
  #plan?: Plan;

  constructor(session: Session) {
    this.#session = session;
  }

  /**
   * What to do next. It uses every card that the game's start names: in a copied game, those that the player has seen.
   *
   * @param makesSure the player wants to go on with a deal that is probably lost
   */
  async advise(engine: Klondike, options: CallOptions, makesSure: boolean): Promise<Answer> {
    const { game, position } = this.#session;
    const { start } = game;
    const { played } = position;
    let plan = this.#plan;
    if (plan?.start !== start || plan.moves.length <= played.length || !beginsWith(plan.moves, played)) {
      const reply = await engine.hint({ deal: withAllLearnt(start), played, undo: true, "max-nodes": "5m" }, options);
      const kept = played.slice(0, played.length - (reply.undo ?? 0));
      plan = this.#plan = { start, moves: [...kept, ...reply.line], reply };
    }
    const { moves, reply } = plan;
    // A line that only plays the same moves again needs no way back.
    const undo = beginsWith(moves, played) ? 0 : (reply.undo ?? 0);
    const isFromDeal = async () => isNewDeal((await positionOf(start, [])).named);
    if (reply.verdict === "unwinnable") {
      const caveat = (await isFromDeal()) ? "" : "\nThe start is where this page took up the game.";
      return { kind: "lost-deal", reason: reply.reason + caveat };
    }
    if (reply.line.length === 0) return { kind: "hint", line: [], words: reply.words };
    if (reply.makingSure && !makesSure) return { kind: "doubt", unseen: missingFrom(position.named).length };
    if (undo > 0) {
      // A restart would take a game that was entered under way too far back.
      const isPlain = undo < played.length || (await isFromDeal());
      const words = isPlain ? (reply.undoInWords ?? "") : "undo all the moves since this page took up the game";
      return { kind: "hint", line: [], undo, words: sentence(words) };
    }
    const rest = moves.slice(played.length);
    const line = rest.slice(0, rest.findIndex((move) => move.includes(">")) + 1 || rest.length);
    const words = await lineInWords(start, played, line);
    if (!game.isCopied) return { kind: "hint", line, words: sentence(`Looking at the hidden cards too: ${words}`) };
    const outlook = reply.verdict === "winnable" ? "\nThe win is sure." : "";
    return { kind: "hint", line, words: sentence(words) + outlook };
  }
}
