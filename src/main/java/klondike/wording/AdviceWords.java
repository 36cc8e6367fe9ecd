package klondike.wording;

import klondike.advice.Hint;
import klondike.advice.Peek;

/** Advice in words, the same during play and on the command line. */
public final class AdviceWords {
    private static final String WON = "The game is won.";
    private static final String LOST = "The game can no longer be won.";

    private static final String MORE_HOME = " More cards can still go home.";

    private AdviceWords() {}

    /** The chance of winning, as estimated without looking at face-down cards. */
    public static String of(Hint hint) {
        return chance(hint) + (hint.isCutShort() ? " The hint was cut short, so more time may give a better one." : "");
    }

    private static String chance(Hint hint) {
        if (hint.line().isEmpty()) {
            return hint.chance() == 1
                    ? WON
                    : hint.chance() == 0 ? LOST : "Stop here: playing on is likely to cost cards that are home.";
        }
        if (hint.chance() == 1) {
            return "The win is certain.";
        }
        if (hint.chance() == 0) {
            return LOST + " More cards may still go home.";
        }
        long percent = Math.round(100 * hint.chance());
        return "Chance of winning: " + (percent < 1 ? "under 1" : percent > 99 ? "over 99" : "about " + percent)
                + "%, without peeking.";
    }

    /** Whether the game can still be won, as found by looking at every card. */
    public static String of(Peek peek) {
        return switch (peek.result().verdict()) {
            case WINNABLE -> peek.line().isEmpty() ? WON : "The game can still be won, peeking at every card.";
            case UNWINNABLE ->
                "The game can no longer be won, even peeking at every card."
                        + (peek.line().isEmpty() ? "" : MORE_HOME);
            case UNKNOWN -> "The search ended before it could tell if the game can be won.";
        };
    }
}
