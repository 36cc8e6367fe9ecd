package klondike.wording;

import java.util.Optional;
import java.util.stream.Stream;
import klondike.PlayerView;
import klondike.Scoring;
import klondike.advice.Hint;
import klondike.advice.Peek;
import klondike.solver.Odds;

/** Advice in words, the same during play and on the command line. */
public final class AdviceWords {
    private static final String WON = "The game is won.";

    private static final String MORE_HOME = " More cards can still go home.";

    private AdviceWords() {}

    /** The words for a line, if it has any, as a sentence before those for its prospects. */
    public static String together(String line, String prospects) {
        return line.isEmpty() ? prospects : Words.capitalised(line) + ". " + prospects;
    }

    /** A hint's chance of winning, and what the hint knew. */
    public static String of(PlayerView view, Hint hint) {
        return chance(view, hint)
                + (hint.isCutShort() ? " The hint was cut short, so more time may give a better one." : "");
    }

    private static String chance(PlayerView view, Hint hint) {
        boolean stops = hint.line().isEmpty();
        if (hint.chance() == 0 || hint.chance() == 1) {
            String more = hint.chance() == 0 && !stops ? " More cards may still go home." : "";
            return hint.chance() == 1 && stops
                    ? WON
                    : OddsWords.of(view, hint.odds().orElseThrow()) + more;
        }
        if (stops) {
            return "Stop here: playing on is not likely to raise the score.";
        }
        String label = view.rules().scoring() == Scoring.VEGAS
                ? "The hint plays for the score. Chance of winning, for a player who is out to win: "
                : "Chance of winning: ";
        return label + chance(hint) + ", " + knowing(view) + ".";
    }

    /** Such as "exactly 1 in 3" or "about 40%". An estimate is never 0% or 100%. */
    public static String chance(Hint hint) {
        if (hint.chance() == 0 || hint.chance() == 1) {
            return hint.chance() == 0 ? "lost" : "a sure win";
        }
        long percent = Math.round(100 * hint.chance());
        return hint.odds()
                .flatMap(Odds::chance)
                .map(exact -> "exactly " + exact)
                .orElse((percent < 1 ? "under 1" : percent > 99 ? "over 99" : "about " + percent) + "%");
    }

    private static String knowing(PlayerView view) {
        long inTalon = Stream.concat(view.waste().stream(), view.stock().stream())
                .filter(Optional::isEmpty)
                .count();
        String faceDown = Words.count(view.unseen().size() - inTalon, "face-down card");
        if (inTalon > 0) {
            return "without seeing " + (inTalon == view.unseen().size() ? "" : faceDown + " or ") + inTalon
                    + " of the stock";
        }
        return (view.stock().isEmpty() ? "" : "knowing the stock but ") + "without seeing " + faceDown;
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
