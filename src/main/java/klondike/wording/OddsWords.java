package klondike.wording;

import java.util.List;
import klondike.PlayerView;
import klondike.solver.Odds;
import klondike.wording.reasons.Explanation;

/** What is proved of a view with unseen cards, in words. No sentence says where an unseen card lies. */
public final class OddsWords {
    private OddsWords() {}

    public static String of(PlayerView view, Odds odds) {
        int unseen = view.unseen().size();
        String cards = "the " + unseen + " unseen cards";
        // A single unseen card is known by elimination.
        String anyway = unseen > 1 ? ", however " + cards + " lie." : ".";
        return switch (odds.verdict()) {
            case WINNABLE -> "A sure win" + anyway;
            case UNWINNABLE -> "The game is lost" + anyway + (unseen > 1 ? " " + whyLost(view, odds) : "");
            case UNKNOWN ->
                odds.dependsOnUnknownCards()
                        ? "It depends on " + cards
                                + odds.chance()
                                        .map(chance -> ": the best play wins exactly " + chance)
                                        .orElse("") + "."
                        : "The search did not settle whether the game depends on " + cards + ".";
        };
    }

    private static String whyLost(PlayerView view, Odds odds) {
        String everyLine = odds.isAtStandstill()
                ? "No line of play turns an unseen card in a column, or lets one be played."
                : "Whatever is turned next, every line of play ends with cards that block each other.";
        return Explanation.simplest(view.arrange(view.unseen()), view.unseen(), List.of())
                .filter(reason -> !odds.isAtStandstill())
                .map(reason -> String.join(" ", reason.paragraphs()))
                .orElse(everyLine);
    }
}
