package klondike.wording;

import java.util.List;
import java.util.Optional;
import klondike.Card;
import klondike.PlayerView;
import klondike.solver.Odds;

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
        Obstacles obstacles = new Obstacles(view.arrange(view.unseen()), odds.neverMoved(), List.of());
        if (!obstacles.stuck().isEmpty()) {
            return String.join(" ", new StuckWords(obstacles).paragraphs());
        }
        if (!odds.neverMoved().isEmpty()) {
            Card top = view.waste().stream()
                    .flatMap(Optional::stream)
                    .filter(odds.neverMoved()::contains)
                    .reduce((lower, upper) -> upper)
                    .orElseThrow();
            return top + " can never leave the waste: the cards that it needs are under it, and no pass is left.";
        }
        return odds.isAtStandstill()
                ? "No line of play turns another card in a column, or lets an unseen card be played."
                : "Whatever is turned next, every line of play ends with cards that block each other.";
    }
}
