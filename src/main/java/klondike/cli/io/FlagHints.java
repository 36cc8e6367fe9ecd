package klondike.cli.io;

import java.util.Map;

/** The library's errors know nothing of the command line. This adds the flag that helps, to those errors that have one. */
final class FlagHints {
    /** The advice to add, by the words that the library's message ends with. */
    private static final Map<String, String> BY_ENDING = Map.of(
            "has no blind result",
            "; make the file with batch --blind",
            "give its deal",
            " with --deal",
            "say which",
            " with --notation",
            "found a second line",
            "; for a list of deals use batch --deals");

    private FlagHints() {}

    static String addTo(String message) {
        return BY_ENDING.entrySet().stream()
                .filter(hint -> message.endsWith(hint.getKey()))
                .map(hint -> message + hint.getValue())
                .findFirst()
                .orElse(message);
    }
}
