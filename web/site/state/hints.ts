// Hints that use only the cards that have been seen. While the player thinks about one, the next is worked out.
import type { CallOptions, GameRequest, HintReply, Klondike, Move } from "klondike";
import { thinker } from "./engines.ts";

const hintRequest = (game: GameRequest) => ({ ...game, "unseen-stock": true });

export class Hints {
  /** The hint that is being prepared, and its game in JSON. It fails if a move on the way turns a card that has no name yet. */
  #next?: { game: string; reply: Promise<HintReply | undefined> };

  async get(engine: Klondike, game: GameRequest, options: CallOptions): Promise<HintReply> {
    const prepared = this.#next?.game === JSON.stringify(game) ? await this.#next.reply : undefined;
    return prepared ?? engine.hint(hintRequest(game), options);
  }

  /** Starts on the hint that follows a line. It is never cancelled, since it ends sooner than a worker restarts. */
  prepare(before: GameRequest, line: Move[]): void {
    const game = { ...before, played: [...(before.played ?? []), ...line] };
    if (line.length === 0 || this.#next?.game === JSON.stringify(game)) return;
    const reply = thinker().then((engine) => engine.hint(hintRequest(game)));
    this.#next = { game: JSON.stringify(game), reply: reply.catch(() => undefined) };
  }
}
