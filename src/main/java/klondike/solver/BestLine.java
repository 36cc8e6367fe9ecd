package klondike.solver;

import java.util.List;
import java.util.Optional;
import klondike.Move;
import org.jspecify.annotations.Nullable;

/** The line that puts the most cards on the foundations, or the best that was found before a limit ran out. Immutable. */
public final class BestLine {
    private static final int ALL_CARDS = 52;

    private final List<Move> moves;
    private final int home;
    private final int homeBound;
    private final long nodes;
    private final @Nullable Stop stop;

    BestLine(List<Move> moves, int home, int homeBound, long nodes, @Nullable Stop stop) {
        this.moves = List.copyOf(moves);
        this.home = home;
        this.homeBound = homeBound;
        this.nodes = nodes;
        this.stop = stop;
    }

    /** {@return the line, with every draw and recycle; it has been replayed by the rules} */
    public List<Move> moves() {
        return moves;
    }

    /** {@return the cards on the foundations at the end of the line; 52 is a win} */
    public int home() {
        return home;
    }

    /** {@return a number of cards home that no line exceeds} */
    public int homeBound() {
        return homeBound;
    }

    /** {@return whether it is proved that no line puts more cards home} */
    public boolean isProved() {
        return home == homeBound;
    }

    /** {@return whether the position can be won, which may be known even if the line is not proved best} */
    public Verdict verdict() {
        return home == ALL_CARDS ? Verdict.WINNABLE : homeBound < ALL_CARDS ? Verdict.UNWINNABLE : Verdict.UNKNOWN;
    }

    /** {@return the nodes searched, as {@link Limits#maxNodes} counts them} */
    public long nodes() {
        return nodes;
    }

    /** {@return what stopped the search, unless the line is proved best} */
    public Optional<Stop> stop() {
        return Optional.ofNullable(stop);
    }

    @Override
    public String toString() {
        return home + " cards home" + (isProved() ? ", the most possible" : ", of at most " + homeBound);
    }
}
