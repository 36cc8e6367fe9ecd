package klondike.advice;

import java.util.List;
import java.util.Optional;
import klondike.Move;
import klondike.solver.Odds;
import org.jspecify.annotations.Nullable;

/** What a player who cannot see the face-down cards should do next. Immutable. */
public final class Hint {
    private final List<Move> line;
    private final double chance;
    private final @Nullable Odds odds;
    private final boolean cutShort;

    /** Makes a hint whose chance is an estimate. */
    Hint(List<Move> line, double chance, boolean cutShort) {
        this(line, chance, null, cutShort);
    }

    /** Makes a hint whose chance is exact. */
    Hint(List<Move> line, Odds odds, boolean cutShort) {
        this(line, odds.chance().orElseThrow().value(), odds, cutShort);
    }

    private Hint(List<Move> line, double chance, @Nullable Odds odds, boolean cutShort) {
        this.line = List.copyOf(line);
        this.chance = chance;
        this.odds = odds;
        this.cutShort = cutShort;
    }

    /**
     * {@return the advised move, after the draws and other moves that lead to it} Play all of it before asking again. It never
     * names an unseen card, and ends with a draw if the advice is to see more of the stock. A sure win goes on to the next unseen card, or to the end. It is empty if the game is won or
     * proved lost. Under Vegas scoring a lost game still pays, and there it is empty when it is best to stop.
     */
    public List<Move> line() {
        return line;
    }

    /** {@return the chance, from 0 to 1, of winning by following the hints} Unless there are {@link #odds} it is an estimate, and never 0 or 1. Under Vegas scoring the hints play for the score, and this is the chance for a player who is out to win instead. */
    public double chance() {
        return chance;
    }

    /** {@return what is proved, if the chance is exact} No strategy does better then. */
    public Optional<Odds> odds() {
        return Optional.ofNullable(odds);
    }

    /**
     * {@return whether the time ran out, or the thread was interrupted, before the player had finished} The line is then the
     * best so far, and asking again may give another. A hint that was not cut short is the view's one answer.
     */
    public boolean isCutShort() {
        return cutShort;
    }

    @Override
    public String toString() {
        return line + ", chance " + chance;
    }
}
