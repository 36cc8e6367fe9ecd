package klondike.cli.option;

import klondike.solver.Limits;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The limits that every searching command takes: those on one deal, and {@code --memory}. */
public final class LimitOptions {
    /** About what the JVM needs for itself. */
    private static final long JVM_BYTES = 64 << 20;

    /** The size of a busy JVM, its compiler included, with the smallest tables. */
    private static final long LEAST_BYTES = 96 << 20;

    @Spec
    private CommandSpec spec;

    @Mixin
    private SearchLimitOptions search = new SearchLimitOptions();

    @Option(names = "--memory", paramLabel = "SIZE", description = "Memory for the whole process. Default: 2g.")
    private @Nullable String memory;

    private boolean warned;

    public boolean isGiven() {
        return search.isGiven() || memory != null;
    }

    public Limits limits() {
        Limits limits = search.limits();
        long process = memory == null ? limits.memory() : Amounts.bytes("--memory", memory);
        if (process < LEAST_BYTES && !warned) {
            warned = true;
            spec.commandLine()
                    .getErr()
                    .println("klondike: warning: --memory is too small to keep to, since Java itself may need "
                            + (LEAST_BYTES >> 20) + "m");
        }
        return limits.withMemory(forTables(process));
    }

    /**
     * The share of the process's memory that the solver may fill with its tables of visited positions. The rest is for the
     * JVM itself, and for outgrown tables that the garbage collector has not yet freed.
     */
    private static long forTables(long process) {
        return Math.max(process / 8, (process - JVM_BYTES) / 3 * 2);
    }
}
