package klondike.wording;

import klondike.PlayerView;
import klondike.solver.Odds;

/** What is proved of a view with unseen cards, in words. No sentence depends on how they lie. */
public final class OddsWords {
    private OddsWords() {}

    public static String of(PlayerView view, Odds odds) {
        int unseen = view.unseen().size();
        String cards = "the " + unseen + " unseen cards";
        // A single unseen card is known by elimination.
        String anyway = unseen > 1 ? ", however " + cards + " lie." : ".";
        return switch (odds.verdict()) {
            case WINNABLE -> "A sure win" + anyway;
            case UNWINNABLE ->
                "The game is lost" + anyway
                        + (unseen > 0
                                ? new UnseenLossWords(view, odds)
                                        .reason()
                                        .map(why -> " " + why)
                                        .orElse("")
                                : "");
            case UNKNOWN ->
                odds.dependsOnUnknownCards()
                        ? "It depends on " + cards
                                + odds.chance()
                                        .map(chance -> ": the best play wins exactly " + chance)
                                        .orElse("") + "."
                        : "The search did not settle whether the game depends on " + cards + ".";
        };
    }
}
