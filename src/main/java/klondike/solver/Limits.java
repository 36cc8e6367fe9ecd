package klondike.solver;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import klondike.engine.budget.Budget;
import klondike.engine.budget.MemoryBudget;

/** How much a {@link Solver} may spend. A limit that runs out gives "unknown", never "unwinnable". Immutable. */
public final class Limits {
    private static final long NO_TIMEOUT = Long.MAX_VALUE;

    /** Two billion nodes a position, no timeout, and 2 GiB. They leave no ordinary deal unknown. */
    public static final Limits DEFAULT = new Limits(2_000_000_000L, NO_TIMEOUT, 2L << 30);

    private final long maxNodes;
    private final long timeoutNanos;
    private final long memory;

    private Limits(long maxNodes, long timeoutNanos, long memory) {
        this.maxNodes = maxNodes;
        this.timeoutNanos = timeoutNanos;
        this.memory = memory;
    }

    /**
     * {@return these limits with another node limit}
     *
     * @param nodes the most nodes for one position, including those of the easier versions of it that the solver
     *     tries in order to prove a loss
     * @throws IllegalArgumentException unless it is positive
     */
    public Limits withMaxNodes(long nodes) {
        return new Limits(positive(nodes, "the node limit"), timeoutNanos, memory);
    }

    /**
     * {@return these limits with a timeout}
     *
     * @param timeout the longest time for one position, by the wall clock
     * @throws IllegalArgumentException unless it is positive
     */
    public Limits withTimeout(Duration timeout) {
        return new Limits(maxNodes, positive(Budget.nanos(timeout), "the timeout"), memory);
    }

    /**
     * {@return these limits with another cap on memory} At the cap the solver forgets what it has seen, and goes on
     * more slowly. It never takes more than 60% of the Java heap, whatever the cap.
     *
     * @param bytes the most memory for the tables of one solver, on all threads together
     * @throws IllegalArgumentException unless it is positive
     */
    public Limits withMemory(long bytes) {
        return new Limits(maxNodes, timeoutNanos, positive(bytes, "the memory limit"));
    }

    /** {@return the most nodes for one position} */
    public long maxNodes() {
        return maxNodes;
    }

    /** {@return the longest time for one position, if there is a limit} */
    public Optional<Duration> timeout() {
        return timeoutNanos == NO_TIMEOUT ? Optional.empty() : Optional.of(Duration.ofNanos(timeoutNanos));
    }

    /** {@return the most bytes for the tables of one solver} */
    public long memory() {
        return memory;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Limits limits
                && maxNodes == limits.maxNodes
                && timeoutNanos == limits.timeoutNanos
                && memory == limits.memory;
    }

    @Override
    public int hashCode() {
        return Objects.hash(maxNodes, timeoutNanos, memory);
    }

    /** Returns the limits for a log or a debugger, such as {@code Limits[maxNodes=1000, timeout=PT30S, memory=4096]}. */
    @Override
    public String toString() {
        String timeout = timeout().map(Duration::toString).orElse("none");
        return "Limits[maxNodes=" + maxNodes + ", timeout=" + timeout + ", memory=" + memory + "]";
    }

    Budget newBudget() {
        return new Budget(maxNodes, timeoutNanos);
    }

    /**
     * For the blind player, and no part of the library's interface.
     *
     * @return the memory that these limits allow on this heap
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public MemoryBudget newMemoryBudget() {
        return new MemoryBudget(Math.min(memory, Runtime.getRuntime().maxMemory() / 10 * 6));
    }

    private static long positive(long value, String what) {
        if (value <= 0) {
            throw new IllegalArgumentException(what + " must be more than 0");
        }
        return value;
    }
}
