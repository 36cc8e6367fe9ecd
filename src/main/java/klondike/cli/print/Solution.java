package klondike.cli.print;

import java.util.Optional;
import java.util.OptionalInt;
import klondike.Game;
import klondike.Scoring;
import klondike.deal.Deal;
import klondike.solver.BestLine;
import klondike.solver.inquiry.Finding;
import klondike.wording.MoveCounts;
import klondike.wording.Words;

/** What {@code solve} found for a deal, in words. */
public record Solution(Deal deal, Finding found) {
    /** The game at the end of the line. */
    Game end() {
        return Game.of(deal.position()).play(found.moves());
    }

    /** Whether the answer includes a score. Standard points are not what a search maximises, so they are left out. */
    boolean hasScore() {
        return found.hasLine() && deal.rules().scoring() == Scoring.VEGAS;
    }

    /** The verdict in words, on one line. The lower bound on the moves is given only if it is asked for. */
    public String describe(boolean withLowerBound) {
        String effort = Words.count(found.nodes(), "node");
        Optional<String> home = found.best().map(Solution::describeHome);
        String text = switch (found.verdict()) {
            case WINNABLE -> "winnable in " + MoveCounts.of(found.moves()) + describeLength(withLowerBound);
            case UNWINNABLE -> "unwinnable" + home.orElse(", proved in " + effort);
            case UNKNOWN -> "unknown after " + effort + home.orElse("");
        };
        return hasScore() ? text + "; Vegas score " + end().score() : text;
    }

    private String describeLength(boolean withLowerBound) {
        if (found.isShortest()) {
            return ", the shortest possible";
        }
        OptionalInt bound = found.lowerBound();
        return withLowerBound && bound.isPresent() ? "; no line has fewer than " + bound.getAsInt() : "";
    }

    private static String describeHome(BestLine best) {
        return "; " + Words.count(best.home(), "card") + " home after "
                + Words.count(best.moves().size(), "move")
                + (best.isProved()
                        ? ", the most cards possible"
                        : ", and no line has more than " + best.homeBound() + " home");
    }
}
