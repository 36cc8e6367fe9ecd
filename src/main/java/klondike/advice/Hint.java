package klondike.advice;

import java.util.List;
import klondike.Move;

/** What a player who cannot see the face-down cards should do next. Immutable. */
public final class Hint {
    private final List<Move> line;
    private final double chance;

    private final boolean cutShort;

    Hint(List<Move> line, double chance, boolean cutShort) {
        this.cutShort = cutShort;
        this.line = List.copyOf(line);
        this.chance = chance;
    }

    /**
     * {@return the advised move, after the draws and other moves that lead to it} Play all of it before asking again. It never
     * names an unseen card, and ends with a draw if the advice is to see more of the stock. It is empty if the game is won,
     * if no move makes progress any more, or if under Vegas scoring it is best to stop.
     */
    public List<Move> line() {
        return line;
    }

    /** {@return the estimated chance, from 0 to 1, of winning by following the hints} It is 0 or 1 only when that is certain. */
    public double chance() {
        return chance;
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
