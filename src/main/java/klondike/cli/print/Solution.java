package klondike.cli.print;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import klondike.Game;
import klondike.Move;
import klondike.Scoring;
import klondike.deal.Deal;
import klondike.solver.BestLine;
import klondike.solver.Result;
import klondike.solver.Stop;
import klondike.solver.Verdict;
import klondike.wording.MoveCounts;
import klondike.wording.Words;

/**
 * What {@code solve} found, whether it searched for a win or for the most cards home.
 *
 * @param moves the win, or else the line that puts the most cards home if that was searched for
 * @param isShortest whether it is proved that no win has fewer moves
 * @param lowerBound no win has fewer moves than this; only a search for a short win gives it
 * @param homeBound no line puts more cards home than this; only a search for the most cards home gives it
 * @param stop the limit that ended the search early, if one did
 */
public record Solution(
        Deal deal,
        Verdict verdict,
        List<Move> moves,
        boolean isShortest,
        OptionalInt lowerBound,
        OptionalInt homeBound,
        long nodes,
        Optional<Stop> stop) {
    /** The outcome of a search for a win, which may also have been {@code shortened}. */
    public static Solution of(Deal deal, Result result, boolean shortened) {
        OptionalInt none = OptionalInt.empty();
        if (result instanceof Result.Winnable win) {
            OptionalInt lowerBound = shortened ? OptionalInt.of(win.lowerBound()) : none;
            return new Solution(
                    deal, win.verdict(), win.moves(), win.isShortest(), lowerBound, none, win.nodes(), win.stop());
        }
        Optional<Stop> stop = result instanceof Result.Unknown unknown ? Optional.of(unknown.stop()) : Optional.empty();
        return new Solution(deal, result.verdict(), List.of(), false, none, none, result.nodes(), stop);
    }

    /** The outcome of a search for the most cards home. */
    public static Solution of(Deal deal, BestLine line) {
        OptionalInt homeBound = OptionalInt.of(line.homeBound());
        return new Solution(
                deal, line.verdict(), line.moves(), false, OptionalInt.empty(), homeBound, line.nodes(), line.stop());
    }

    public Solution withHomeBound(int cards) {
        return new Solution(deal, verdict, moves, isShortest, lowerBound, OptionalInt.of(cards), nodes, stop);
    }

    /** Whether the moves are an answer. They may be one even if there are none, as when no card can go home. */
    public boolean hasLine() {
        return verdict == Verdict.WINNABLE || homeBound.isPresent();
    }

    /** The game at the end of the line. */
    Game end() {
        return Game.of(deal.position()).play(moves);
    }

    /** Whether the answer includes a score. Standard points are not what a search maximises, so they are left out. */
    boolean hasScore() {
        return hasLine() && deal.rules().scoring() == Scoring.VEGAS;
    }

    /** The verdict in words, on one line. The lower bound on the moves is given only if it is asked for. */
    public String describe(boolean withLowerBound) {
        String effort = Words.count(nodes, "node");
        String text = switch (verdict) {
            case WINNABLE -> "winnable in " + MoveCounts.of(moves) + describeLength(withLowerBound);
            case UNWINNABLE -> hasLine() ? "unwinnable" + describeHome() : "unwinnable, proved in " + effort;
            case UNKNOWN -> "unknown after " + effort + (hasLine() ? describeHome() : "");
        };
        return hasScore() ? text + "; Vegas score " + end().score() : text;
    }

    private String describeLength(boolean withLowerBound) {
        if (isShortest) {
            return ", the shortest possible";
        }
        return withLowerBound && lowerBound.isPresent() ? "; no line has fewer than " + lowerBound.getAsInt() : "";
    }

    private String describeHome() {
        int home = end().position().cardsHome();
        int bound = homeBound.orElseThrow();
        return "; " + Words.count(home, "card") + " home after " + Words.count(moves.size(), "move")
                + (home == bound ? ", the most cards possible" : ", and no line has more than " + bound + " home");
    }
}
