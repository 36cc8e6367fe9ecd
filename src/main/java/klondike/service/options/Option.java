package klondike.service.options;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import klondike.format.DealFormat;
import klondike.format.PackOrder;

/**
 * The table of options. Each is a flag of a command, and without its dashes a key of a request.
 *
 * @param label what help calls its value; empty for a switch, which has none
 * @param choices its values, if they are a few words
 */
public record Option(String key, String label, String help, List<String> choices) {
    public static final Option DRAW =
            value("draw", "N", "Cards turned by a draw, 1 to 24. Default: what the file says, or else 3.");
    public static final Option PASSES = value(
            "passes", "N", "Times through the stock, or unlimited. Default: what the file says, or else unlimited.");
    public static final Option NO_BACK = toggle("no-back", "No card leaves a foundation.");
    public static final Option SCORING =
            value("scoring", "NAME", "standard or vegas. Default: what the file says, or else standard.");

    public static final Option ORDER = new Option(
            "order",
            "LAYOUT,STOCK",
            "How a bare list of 52 cards was dealt: in columns or rows, and the stock from its first or last card.",
            Stream.of(PackOrder.values()).map(PackOrder::toString).toList());

    public static final Option MAX_NODES = value("max-nodes", "N", "Give up on a deal after N nodes. Default: 2g.");
    public static final Option TIMEOUT = value("timeout", "TIME", "Give up on a deal after a time, such as 10s.");
    public static final Option MEMORY = value("memory", "SIZE", "Memory for the whole process. Default: 2g.");

    public static final Option QUICK =
            toggle("quick", "Give the first line found, without shortening it, and do not explain a loss.");
    public static final Option SHORTEST =
            toggle("shortest", "Search for the fewest moves. Ctrl-C prints the best line so far.");
    public static final Option BEST = toggle(
            "best", "If the deal is lost, give the line that puts the most cards home. Ctrl-C prints the best so far.");

    /** The commands have a flag of this name that takes a file. */
    public static final Option PROOF = toggle("proof", "If the deal is lost, prove it.");

    public static final Option PEEK =
            toggle("peek", "Look at every card, and give a move that provably keeps the win.");
    public static final Option ALL = toggle("all", "List every choice with its chance, best first.");
    public static final Option UNSEEN_STOCK =
            toggle("unseen-stock", "Know only the stock cards that have been seen. Always so under a pass limit.");
    public static final Option EFFORT =
            value("effort", "N", "Guesses at the face-down cards for one move, at most. Default: 400.");

    public static final Option WINNABLE = value("winnable", "N", "List the first N winnable seeds, from DEAL on.");
    public static final Option DIFFICULTY =
            value("difficulty", "LOW..HIGH", "With --winnable: only deals so rated, within 0..100.");
    public static final Option FORMAT = new Option(
            "format",
            "FORMAT",
            "One of ${COMPLETION-CANDIDATES}. Default: board, or with --winnable the seeds.",
            Stream.of(DealFormat.values()).map(DealFormat::toString).toList());

    /** A reply is always JSON, so a request may give this to no effect. */
    public static final Option JSON = toggle("json", "Print one JSON object.");

    // Only a study has these.
    public static final Option BLIND =
            toggle("blind", "Play each deal out with no undo and no sight of face-down cards.");
    public static final Option SHORTEN = toggle("shorten", "Shorten each winning line, as solve does. Much slower.");
    public static final Option RATE_DIFFICULTY = toggle("difficulty", "Rate each deal from 0, easy, to 100.");
    public static final Option VERIFY = toggle("verify", "Make a proof of each loss, and check it. Slower.");

    public static final List<Option> LIMITS = List.of(MAX_NODES, TIMEOUT, MEMORY);

    private static Option value(String key, String label, String help) {
        return new Option(key, label, help, List.of());
    }

    private static Option toggle(String key, String help) {
        return value(key, "", help);
    }

    /** The options of a command that searches: the rules of play, then its own, and then the limits. */
    public static List<Option> withRulesAndLimits(Option... own) {
        List<Option> options = new ArrayList<>(List.of(DRAW, PASSES, NO_BACK));
        options.addAll(List.of(own));
        options.addAll(LIMITS);
        return options;
    }

    /** The same option, with the help that suits another command. */
    public Option describedAs(String otherHelp) {
        return new Option(key, label, otherHelp, choices);
    }

    public boolean isSwitch() {
        return label.isEmpty();
    }

    public String flag() {
        return "--" + key;
    }
}
