package klondike.solver;

import java.util.List;
import java.util.Optional;
import klondike.Move;
import org.jspecify.annotations.Nullable;

/** The answer for one position. Immutable. */
public sealed interface Result {
    /** {@return which of the three kinds this is} */
    Verdict verdict();

    /** {@return the nodes searched, as {@link Limits#maxNodes} counts them; the same in every run that stays under its limits} */
    long nodes();

    /** The position can be won. */
    final class Winnable implements Result {
        private final List<Move> moves;
        private final long nodes;

        private final int lowerBound;
        private final @Nullable Stop stop;

        Winnable(List<Move> moves, long nodes, int lowerBound, @Nullable Stop stop) {
            this.lowerBound = lowerBound;
            this.stop = stop;
            this.moves = List.copyOf(moves);
            this.nodes = nodes;
        }

        /** {@return a winning line, with every draw and recycle; it has been replayed by the rules} */
        public List<Move> moves() {
            return moves;
        }

        /** {@return a number of moves that every win needs; 0 from {@link Solver#solve}, which does not work it out} */
        public int lowerBound() {
            return lowerBound;
        }

        /** {@return whether it is proved that no winning line has fewer moves} */
        public boolean isShortest() {
            return lowerBound == moves.size();
        }

        /** {@return what stopped the search for a shorter line early, if anything did} */
        public Optional<Stop> stop() {
            return Optional.ofNullable(stop);
        }

        @Override
        public Verdict verdict() {
            return Verdict.WINNABLE;
        }

        @Override
        public long nodes() {
            return nodes;
        }

        @Override
        public String toString() {
            return "winnable in " + moves.size() + " moves";
        }
    }

    /** No line wins. This is a proof, never a guess. */
    final class Unwinnable implements Result {
        private final long nodes;

        Unwinnable(long nodes) {
            this.nodes = nodes;
        }

        @Override
        public Verdict verdict() {
            return Verdict.UNWINNABLE;
        }

        @Override
        public long nodes() {
            return nodes;
        }

        @Override
        public String toString() {
            return "unwinnable";
        }
    }

    /** The search stopped before it had an answer. */
    final class Unknown implements Result {
        private final Stop stop;
        private final long nodes;

        private final List<Move> best;
        private final int lowerBound;

        Unknown(Stop stop, long nodes, List<Move> best, int lowerBound) {
            this.best = List.copyOf(best);
            this.lowerBound = lowerBound;
            this.stop = stop;
            this.nodes = nodes;
        }

        /** {@return under a limit on moves, the shortest line so far that meets the goal, though too late; otherwise none} */
        public List<Move> best() {
            return best;
        }

        /** {@return a number of moves that every line needs, if there is a {@link #best} one; otherwise 0} */
        public int lowerBound() {
            return lowerBound;
        }

        /** {@return what stopped it} */
        public Stop stop() {
            return stop;
        }

        @Override
        public Verdict verdict() {
            return Verdict.UNKNOWN;
        }

        @Override
        public long nodes() {
            return nodes;
        }

        @Override
        public String toString() {
            return "unknown (" + stop + ")";
        }
    }
}
