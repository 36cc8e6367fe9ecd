package klondike.cli.command;

import java.util.LinkedHashMap;
import java.util.Map;
import klondike.cli.io.Console;
import klondike.flags.FlagWords;
import klondike.format.Code;
import klondike.format.FormatException;
import klondike.wording.Words;

/** Prints messages about the lines or files of a list. Each is printed once, and its repeats are counted. Thread-safe. */
final class ListMessages implements AutoCloseable {
    /** The most messages that are remembered. Each of a million bad lines may have its own. */
    private static final int MOST_REMEMBERED = 1000;

    private record Mentions(String first, String last, long repeats) {}

    private final Console console;
    private final Map<String, Mentions> said = new LinkedHashMap<>();

    ListMessages(Console console) {
        this.console = console;
    }

    void say(String file, String message) {
        say(file, message, message);
    }

    /** Errors that one flag would answer count as repeats, although each may show its own deal's cards. */
    void say(String file, FormatException wrong) {
        say(
                wrong.line().isPresent() ? file + ": line " + wrong.line().getAsInt() : file,
                wrong.code() == Code.BAD_INPUT ? wrong.problem() : wrong.code().name(),
                FlagWords.of(wrong.atLine(0)));
    }

    private synchronized void say(String place, String kind, String message) {
        Mentions earlier = said.get(kind);
        if (earlier != null) {
            said.put(kind, new Mentions(earlier.first, place, earlier.repeats + 1));
            return;
        }
        console.message(place + ": " + message);
        if (said.size() < MOST_REMEMBERED) {
            said.put(kind, new Mentions(place, place, 0));
        }
    }

    /** Prints the counts. */
    @Override
    public synchronized void close() {
        for (Mentions mentions : said.values()) {
            if (mentions.repeats > 0) {
                console.message(mentions.first + ": the same goes for " + Words.number(mentions.repeats)
                        + " more, up to " + mentions.last);
            }
        }
    }
}
