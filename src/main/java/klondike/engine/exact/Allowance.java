package klondike.engine.exact;

import klondike.engine.budget.Budget;
import klondike.engine.budget.MemoryBudget;

/** The limits of a search that keeps every state which it visits, and so pays for each node in memory too. */
final class Allowance implements AutoCloseable {
    /** An entry of a hash map takes about 130 bytes with its key and value. The rest is room for the garbage collector. */
    private static final long BYTES_PER_NODE = 256;

    /** Memory is taken for this many nodes at a time. */
    private static final int BATCH = 256;

    private final Budget budget;
    private final MemoryBudget memory;
    private long nodesPaidFor;
    private long nodes;

    Allowance(Budget budget, MemoryBudget memory) {
        this.budget = budget;
        this.memory = memory;
    }

    /** Counts one node if there is room for it, and says whether there was. */
    boolean spend() {
        if (nodes == nodesPaidFor) {
            if (!memory.tryTake(BATCH * BYTES_PER_NODE)) {
                return false;
            }
            nodesPaidFor += BATCH;
        }
        nodes++;
        return budget.spend();
    }

    /** Gives the memory back. */
    @Override
    public void close() {
        memory.giveBack(nodesPaidFor * BYTES_PER_NODE);
    }
}
