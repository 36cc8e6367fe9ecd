package klondike.solver.inquiry;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import klondike.Move;
import klondike.Position;
import klondike.proof.Proof;
import klondike.solver.BestLine;
import klondike.solver.Odds;
import klondike.solver.ProofResult;
import klondike.solver.Result;
import klondike.solver.Stop;
import klondike.solver.Verdict;

/**
 * The answer to an {@link Inquiry}.
 *
 * @param moves the win, or else the line that puts the most cards home if that was searched for
 * @param lowerBound no win has fewer moves than this; only a search for a short win gives it
 * @param best the line that puts the most cards home, with its bound, if that was searched for
 * @param stop the limit that left the verdict or the line open, if one did
 * @param proofStop the limit that left a loss without the proof that was asked for, if one did
 */
public record Finding(
        Verdict verdict,
        List<Move> moves,
        OptionalInt lowerBound,
        Optional<BestLine> best,
        long nodes,
        Optional<Stop> stop,
        Optional<Proof> proof,
        Optional<Stop> proofStop) {

    static Finding of(Result result, boolean shortened) {
        return of(result, shortened, Optional.empty(), Optional.empty());
    }

    static Finding of(ProofResult proved) {
        return of(proved.result(), false, proved.proof(), proved.stop());
    }

    /** A verdict with unknown cards, which has neither a whole line nor a proof in writing. */
    public static Finding of(Odds odds) {
        return new Finding(
                odds.verdict(),
                List.of(),
                OptionalInt.empty(),
                Optional.empty(),
                odds.nodes(),
                odds.stop(),
                Optional.empty(),
                Optional.empty());
    }

    private static Finding of(Result result, boolean shortened, Optional<Proof> proof, Optional<Stop> proofStop) {
        List<Move> moves = List.of();
        OptionalInt lowerBound = OptionalInt.empty();
        Optional<Stop> stop = Optional.empty();
        if (result instanceof Result.Winnable win) {
            moves = win.moves();
            lowerBound = shortened ? OptionalInt.of(win.lowerBound()) : lowerBound;
            stop = win.stop();
        } else if (result instanceof Result.Unknown unknown) {
            stop = Optional.of(unknown.stop());
            moves = unknown.best();
            lowerBound = moves.isEmpty() ? lowerBound : OptionalInt.of(unknown.lowerBound());
        }
        return new Finding(
                result.verdict(), moves, lowerBound, Optional.empty(), result.nodes(), stop, proof, proofStop);
    }

    static Finding of(BestLine line) {
        return new Finding(
                line.verdict(),
                line.moves(),
                OptionalInt.empty(),
                Optional.of(line),
                line.nodes(),
                line.stop(),
                Optional.empty(),
                Optional.empty());
    }

    /** Adds a second search: that for a win's shorter line, or for a loss's proof. If it ran out, the first line stands. */
    Finding followedBy(Finding second, Position position) {
        if (second.verdict != verdict && second.verdict != Verdict.UNKNOWN) {
            throw new IllegalStateException("two searches disagree on whether this can be won: " + position);
        }
        long both = nodes + second.nodes;
        if (verdict == Verdict.WINNABLE) {
            List<Move> line = second.verdict == verdict ? second.moves : moves;
            return new Finding(verdict, line, second.lowerBound, best, both, second.stop, proof, proofStop);
        }
        return new Finding(
                verdict, moves, lowerBound, best, both, stop, second.proof, second.stop.or(second::proofStop));
    }

    /** Whether the moves are an answer. They may be one even if there are none, as when no card can go home. */
    public boolean hasLine() {
        return verdict == Verdict.WINNABLE || best.isPresent() || !moves.isEmpty();
    }

    /** Whether it is proved that no win has fewer moves. */
    public boolean isShortest() {
        return verdict == Verdict.WINNABLE && lowerBound.orElse(0) == moves.size();
    }
}
