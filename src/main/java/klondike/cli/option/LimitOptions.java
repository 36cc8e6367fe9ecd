package klondike.cli.option;

import klondike.solver.Limits;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The limits that every searching command takes: those on one deal, and {@code --memory}. */
public final class LimitOptions {
    /** About what the JVM needs for itself. */
    private static final long JVM_BYTES = 64 << 20;

    @Mixin
    private SearchLimitOptions search;

    @Option(names = "--memory", paramLabel = "SIZE", description = "Memory for the whole process. Default: 2g.")
    private @Nullable String memory;

    public boolean isGiven() {
        return search.isGiven() || memory != null;
    }

    public Limits limits() {
        Limits limits = search.limits();
        return limits.withMemory(forTables(memory == null ? limits.memory() : Amounts.bytes("--memory", memory)));
    }

    /**
     * The share of the process's memory that the solver may fill with its tables of visited positions. The rest is for the
     * JVM itself, and for outgrown tables that the garbage collector has not yet freed.
     */
    private static long forTables(long process) {
        return Math.max(process / 8, (process - JVM_BYTES) / 3 * 2);
    }
}
