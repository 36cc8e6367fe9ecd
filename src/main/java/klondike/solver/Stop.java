package klondike.solver;

import klondike.engine.budget.Budget;

/** What ended a search before it had its answer. */
public enum Stop {
    /** {@link Limits#maxNodes} ran out. */
    NODE_LIMIT,
    /** {@link Limits#timeout} ran out. */
    TIMEOUT,
    /** The thread was interrupted. Its interrupt flag is still set. */
    INTERRUPTED,
    /** {@link Limits#memory} ran out. Only the search for a short line stops for that. */
    MEMORY_LIMIT;

    /** Why a search stopped. If its budget is not exhausted, it ran out of memory. */
    static Stop of(Budget budget) {
        if (Thread.currentThread().isInterrupted()) {
            return INTERRUPTED;
        }
        if (!budget.isExhausted()) {
            return MEMORY_LIMIT;
        }
        return budget.isOutOfNodes() ? NODE_LIMIT : TIMEOUT;
    }
}
