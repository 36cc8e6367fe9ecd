package klondike.python.learning;

import klondike.Position;
import klondike.engine.Engine;
import klondike.engine.budget.Budget;
import klondike.engine.search.Outcome;
import klondike.solver.Limits;

/**
 * Proves that a game is stuck: no line turns a face-down card, gets more cards home than there have been, or meets the goal.
 * The search has no limit, so its answer is exact, and it stops at the first card that it turns. The answer therefore does not
 * depend on how the face-down cards lie. Serves one thread.
 */
final class StuckSearch {
    private final Engine engine;

    StuckSearch(Limits limits) {
        engine = new Engine(limits.newMemoryBudget());
    }

    /** An interrupted search says no. */
    boolean isStuck(Position position, int mostHome) {
        Budget budget = new Budget(Long.MAX_VALUE, Long.MAX_VALUE);
        // A goal that names its cards may be met with no more cards home, by taking others back. No other goal can.
        return engine.progress(position, mostHome + 1, budget) == Outcome.DEAD
                && (position.rules().goal().cards().isEmpty()
                        || engine.decide(position, budget).outcome() == Outcome.DEAD);
    }
}
