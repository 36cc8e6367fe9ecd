package klondike.cli.print;

import klondike.solver.Stop;

/** Tells the user which limit stopped a search, and which flag raises it. */
public final class StopWords {
    private StopWords() {}

    public static String explain(Stop stop) {
        return switch (stop) {
            case NODE_LIMIT -> "the node limit ran out; raise --max-nodes";
            case TIMEOUT -> "the time ran out; raise --timeout";
            case MEMORY_LIMIT -> "the memory ran out; raise --memory";
            case INTERRUPTED -> "interrupted";
        };
    }
}
