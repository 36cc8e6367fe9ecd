package klondike.advice;

import java.util.List;
import klondike.Goal;
import klondike.Move;
import klondike.Position;
import klondike.engine.moves.Progress;
import klondike.solver.Result;

/** The next move of a player who may look at the face-down cards. Immutable. */
public final class Peek {
    private final Result result;
    private final List<Move> line;

    Peek(Position position, Result result) {
        this(position, result, result instanceof Result.Winnable win ? win.moves() : List.of());
    }

    /** Makes advice from the start of a whole line, which ends with more cards home unless it is empty. */
    Peek(Position position, Result result, List<Move> wholeLine) {
        this.result = result;
        // Progress counts from the position that is asked about, so a part of its line might be undone by the next
        // advice.
        this.line = position.rules().goal().equals(Goal.PROGRESS) ? wholeLine : Progress.first(position, wholeLine);
    }

    /** {@return whether the game can still be won} */
    public Result result() {
        return result;
    }

    /**
     * {@return a move that keeps the win and makes progress, after the moves that lead to it} Play all of it before asking
     * again. It is empty if the game is already won, or not known to be winnable. Under Vegas scoring a lost game still
     * pays, so there it leads towards the most cards home, and is empty once no more can go.
     */
    public List<Move> line() {
        return line;
    }

    @Override
    public String toString() {
        return result.verdict() + " " + line;
    }
}
