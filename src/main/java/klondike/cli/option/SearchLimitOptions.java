package klondike.cli.option;

import klondike.solver.Limits;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --max-nodes} and {@code --timeout}: when to give up on one deal. A node is one position that the search visits. */
public final class SearchLimitOptions {
    @Option(names = "--max-nodes", paramLabel = "N", description = "Give up on a deal after N nodes. Default: 2g.")
    private @Nullable String maxNodes;

    @Option(names = "--timeout", paramLabel = "TIME", description = "Give up on a deal after a time, such as 10s.")
    private @Nullable String timeout;

    boolean isGiven() {
        return maxNodes != null || timeout != null;
    }

    /** The limits that were given, with the default memory. */
    public Limits limits() {
        Limits limits = Limits.DEFAULT;
        if (maxNodes != null) {
            limits = limits.withMaxNodes(Amounts.count("--max-nodes", maxNodes));
        }
        return timeout == null ? limits : limits.withTimeout(Amounts.duration("--timeout", timeout));
    }
}
