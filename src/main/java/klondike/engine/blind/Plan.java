package klondike.engine.blind;

import org.jspecify.annotations.Nullable;

/**
 * Moves that a player can decide on together, because none before the last turns a card.
 *
 * @param before the plan without its last move, unless that is the only one
 * @param end the afterstate of the last move
 * @param worth what the {@link Planner} makes of it
 */
record Plan(@Nullable Plan before, Afterstate end, double worth) {
    /** The plan of its first move alone. */
    Plan start() {
        return before == null ? this : before.start();
    }

    long firstMove() {
        return start().end.move;
    }
}
