package klondike.service.options;

import java.util.ArrayList;
import java.util.List;
import klondike.format.PackOrder;

/**
 * A flag of a command, and without its dashes a key of a request. Those that several questions take stand here; any other
 * stands in its request's record.
 *
 * @param label what help calls its value
 * @param choices the words that its value may be, if there are only a few
 */
public record Option(String key, Value value, String label, String help, List<String> choices) {
    /** What an option takes. An amount is a number, or a text such as one with a unit. */
    public enum Value {
        NONE,
        NUMBER,
        AMOUNT,
        TEXT,
        /** What each door turns into pixels in its own way. */
        PICTURE
    }

    public static final Option DRAW =
            of("draw", Value.NUMBER, "N", "Cards turned by a draw, 1 to 24. Default: what the file says, or else 3.");
    public static final Option PASSES = of(
            "passes",
            Value.NUMBER,
            "N",
            "Times through the stock, or unlimited. Default: what the file says, or else unlimited.",
            "unlimited");
    public static final Option NO_BACK = toggle("no-back", "No card leaves a foundation.");
    public static final Option SCORING = of(
            "scoring",
            Value.TEXT,
            "NAME",
            "standard or vegas. Default: what the file says, or else standard.",
            "standard",
            "vegas");
    public static final Option GOAL = of(
            "goal",
            Value.AMOUNT,
            "GOAL",
            "Aim for less than a win: cards home (9H, 2S,3D, aces, hearts or 20), or progress, without which a game is stuck.");
    public static final Option MAX_MOVES = of(
            "max-moves", Value.NUMBER, "N", "Win, or meet the goal, within N moves of the game's start.", "unlimited");
    public static final Option ORDER = of(
            "order",
            Value.TEXT,
            "LAYOUT,STOCK",
            "How a bare list of 52 cards was dealt: in columns or rows, and the stock from its first or last card.",
            (Object[]) PackOrder.values());

    public static final Option MAX_NODES =
            of("max-nodes", Value.AMOUNT, "N", "Give up on a deal after N nodes. Default: 2g.");
    public static final Option TIMEOUT =
            of("timeout", Value.AMOUNT, "TIME", "Give up on a deal after a time, such as 10s.");
    public static final Option MEMORY = of("memory", Value.TEXT, "SIZE", "Memory for the whole process. Default: 2g.");
    public static final List<Option> LIMITS = List.of(MAX_NODES, TIMEOUT, MEMORY);

    public static final Option BEST =
            toggle("best", "If the deal is lost, give the line that puts the most cards home.");
    public static final Option DIFFICULTY = toggle("difficulty", "Rate the deal from 0, easy, to 100.");
    public static final Option UNSEEN_STOCK =
            toggle("unseen-stock", "Know only the stock cards that have been seen. Always so under a pass limit.");
    public static final Option EFFORT =
            of("effort", Value.NUMBER, "N", "Guesses at the face-down cards for one move, at most. Default: 400.");

    /** The commands have a flag of this name that takes a file. */
    public static final Option PROOF = toggle("proof", "If the deal is lost, prove it.");

    /** A reply is always JSON, so a request may give this to no effect. */
    public static final Option JSON = toggle("json", "Print one JSON object.");

    public static Option of(String key, Value value, String label, String help, Object... choices) {
        String[] words = new String[choices.length];
        for (int i = 0; i < words.length; i++) {
            words[i] = choices[i].toString();
        }
        return new Option(key, value, label, help, List.of(words));
    }

    public static Option toggle(String key, String help) {
        return of(key, Value.NONE, "", help);
    }

    /** The options of a command that searches: the rules of play, then its own, and then the limits. */
    public static List<Option> withRulesAndLimits(Option... own) {
        List<Option> options = new ArrayList<>(List.of(DRAW, PASSES, NO_BACK, GOAL, MAX_MOVES));
        options.addAll(List.of(own));
        options.addAll(LIMITS);
        return options;
    }

    /** The same option, with the help that suits another command. */
    public Option describedAs(String otherHelp) {
        return new Option(key, value, label, otherHelp, choices);
    }

    public boolean isSwitch() {
        return value == Value.NONE;
    }

    public String flag() {
        return "--" + key;
    }
}
