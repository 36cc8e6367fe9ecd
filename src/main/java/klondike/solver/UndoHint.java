package klondike.solver;

import java.util.List;
import java.util.Optional;
import klondike.Move;
import org.jspecify.annotations.Nullable;

/** The next step for a player who may undo, from {@link Solver#hintWithUndo}. Immutable. */
public final class UndoHint {
    private final int undo;
    private final List<Move> line;
    private final Verdict verdict;
    private final boolean makingSure;
    private final @Nullable Stop stop;

    UndoHint(int undo, List<Move> line, Verdict verdict, boolean makingSure, @Nullable Stop stop) {
        this.undo = undo;
        this.line = List.copyOf(line);
        this.verdict = verdict;
        this.makingSure = makingSure;
        this.stop = stop;
    }

    /** {@return how many moves to take back first} */
    public int undo() {
        return undo;
    }

    /** {@return the moves to make then, which end by winning or by turning a card that is not learnt; none if there is no way on} */
    public List<Move> line() {
        return line;
    }

    /** {@return that of the deal from its start: winnable if the line wins, unwinnable if that is proved, and otherwise unknown} */
    public Verdict verdict() {
        return verdict;
    }

    /** {@return whether the deal is lost in every arrangement that was tried, so that the line only helps to make sure} */
    public boolean isMakingSure() {
        return makingSure;
    }

    /** {@return the limit that ran out before there was a line or a verdict, if one did} */
    public Optional<Stop> stop() {
        return Optional.ofNullable(stop);
    }

    @Override
    public String toString() {
        return verdict + ", undo " + undo + ", " + line;
    }
}
