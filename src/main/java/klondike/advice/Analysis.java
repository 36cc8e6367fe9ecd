package klondike.advice;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import klondike.Move;
import klondike.solver.Stop;

/** Where a game was lost. Its positions are numbered by the moves played, so the start is 0. Immutable. */
public final class Analysis {
    private final OptionalInt lastWinnable;
    private final OptionalInt firstLost;
    private final List<Move> line;
    private final Optional<Stop> stop;
    private final boolean decided;

    Analysis(OptionalInt lastWinnable, OptionalInt firstLost, List<Move> line, Optional<Stop> stop, boolean decided) {
        this.decided = decided;
        this.lastWinnable = lastWinnable;
        this.firstLost = firstLost;
        this.line = line;
        this.stop = stop;
    }

    /** {@return the last position that is proved winnable, if any is} */
    public OptionalInt lastWinnable() {
        return lastWinnable;
    }

    /**
     * {@return the first position that is proved lost, if any is} If the analysis {@link #isDecided}, that is the number of the
     * move that lost the game, or 0 if it was lost from the start.
     */
    public OptionalInt firstLost() {
        return firstLost;
    }

    /** {@return the moves that keep the win at {@link #lastWinnable}, as from {@link Peek#line}} */
    public List<Move> line() {
        return line;
    }

    /** {@return the limit that left some positions undecided, if one did} */
    public Optional<Stop> stop() {
        return stop;
    }

    /** {@return whether every position has a verdict} If not, there is a {@link #stop}, or unknown cards may matter. */
    public boolean isDecided() {
        return decided;
    }

    @Override
    public String toString() {
        return "last winnable " + lastWinnable + ", first lost " + firstLost;
    }
}
