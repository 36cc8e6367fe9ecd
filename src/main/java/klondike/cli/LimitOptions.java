package klondike.cli;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import klondike.solver.Limits;
import klondike.solver.Stop;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The limits that every searching command takes. */
final class LimitOptions {
    private static final long JVM_BYTES = 64 << 20;
    private static final Map<String, Long> COUNTS = Map.of("", 1L, "k", 1_000L, "m", 1_000_000L, "g", 1_000_000_000L);
    private static final Map<String, Long> MILLIS =
            Map.of("ms", 1L, "", 1_000L, "s", 1_000L, "m", 60_000L, "h", 3_600_000L);
    private static final Map<String, Long> BYTES =
            Map.of("k", 1L << 10, "kb", 1L << 10, "m", 1L << 20, "mb", 1L << 20, "g", 1L << 30, "gb", 1L << 30);

    @Option(names = "--max-nodes", paramLabel = "N", description = "Give up on a deal after N nodes. Default: 2g.")
    private @Nullable String maxNodes;

    @Option(names = "--timeout", paramLabel = "TIME", description = "Give up on a deal after a time, such as 10s.")
    private @Nullable String timeout;

    @Option(names = "--memory", paramLabel = "SIZE", description = "Memory for the whole process. Default: 2g.")
    private @Nullable String memory;

    boolean isGiven() {
        return maxNodes != null || timeout != null || memory != null;
    }

    Limits limits() {
        Limits limits = Limits.DEFAULT;
        if (maxNodes != null) {
            limits = limits.withMaxNodes(amount(maxNodes, COUNTS, "--max-nodes", "50000 or 10m"));
        }
        if (timeout != null) {
            limits = limits.withTimeout(Duration.ofMillis(amount(timeout, MILLIS, "--timeout", "500ms, 10s or 2m")));
        }
        return limits.withMemory(
                forTables(memory == null ? limits.memory() : amount(memory, BYTES, "--memory", "512m or 4g")));
    }

    /** The flag is about the process, which also holds the JVM itself and tables not yet collected. */
    private static long forTables(long process) {
        return Math.max(process / 8, (process - JVM_BYTES) / 3 * 2);
    }

    /** What stopped a search, and the flag that helps. */
    static String explain(Stop stop) {
        return switch (stop) {
            case NODE_LIMIT -> "the node limit ran out; raise --max-nodes";
            case TIMEOUT -> "the time ran out; raise --timeout";
            case MEMORY_LIMIT -> "the memory ran out; raise --memory";
            case INTERRUPTED -> "interrupted";
        };
    }

    private static long amount(String text, Map<String, Long> units, String option, String examples) {
        Matcher match = Pattern.compile("(\\d+(?:\\.\\d+)?) ?([a-z]*)")
                .matcher(text.toLowerCase(Locale.ROOT).replace("_", ""));
        Long unit = match.matches() ? units.get(match.group(2)) : null;
        long amount = unit == null
                ? 0
                : new BigDecimal(match.group(1))
                        .multiply(BigDecimal.valueOf(unit))
                        .min(BigDecimal.valueOf(Long.MAX_VALUE))
                        .longValue();
        if (amount <= 0) {
            throw new UserError(option + " takes a positive amount such as " + examples + ", not '" + text + "'");
        }
        return amount;
    }
}
