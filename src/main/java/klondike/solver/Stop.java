package klondike.solver;

import klondike.engine.Budget;

/** What ended a search before it had its answer. */
public enum Stop {
    /** {@link Limits#maxNodes} ran out. */
    NODE_LIMIT,
    /** {@link Limits#timeout} ran out. */
    TIMEOUT,
    /** The thread was interrupted. Its interrupt flag is still set. */
    INTERRUPTED;

    /** Why an exhausted budget is so. */
    static Stop of(Budget budget) {
        if (Thread.currentThread().isInterrupted()) {
            return INTERRUPTED;
        }
        return budget.isOutOfNodes() ? NODE_LIMIT : TIMEOUT;
    }
}
