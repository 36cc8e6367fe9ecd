package klondike.advice;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import klondike.Game;
import klondike.Move;
import klondike.Position;
import klondike.solver.Result;
import klondike.solver.Solver;
import klondike.solver.Stop;

/** Advice that looks at the face-down cards, and so is proved. Thread-safe; interrupt its thread to cancel a call. */
public final class Advisor {
    private final Solver solver;

    /**
     * Makes an advisor.
     *
     * @param solver decides each position, within its limits
     */
    public Advisor(Solver solver) {
        this.solver = solver;
    }

    /**
     * {@return whether a position can be won, and the next step of the win} Following these steps always ends in the win.
     *
     * @param position any position
     */
    public Peek peek(Position position) {
        return new Peek(position, solver.solve(position));
    }

    /**
     * {@return the move that lost a game, if one did} A lost game stays lost, so this bisects, and solves about ten positions.
     *
     * @param game the game, without the moves that were undone
     */
    public Analysis analyse(Game game) {
        List<Move> moves = game.moves();
        Game start = game.restart();
        int winnable = -1;
        int lost = moves.size() + 1;
        List<Move> line = List.of();
        Optional<Stop> stop = Optional.empty();
        // The end comes first: if it is winnable, so is all before it.
        for (int next = moves.size(); lost - winnable > 1 && stop.isEmpty(); next = (winnable + lost) / 2) {
            Peek peek = peek(start.play(moves.subList(0, next)).position());
            if (peek.result() instanceof Result.Unknown unknown) {
                stop = Optional.of(unknown.stop());
            } else if (peek.result() instanceof Result.Winnable) {
                winnable = next;
                line = peek.line();
            } else {
                lost = next;
            }
        }
        return new Analysis(
                winnable < 0 ? OptionalInt.empty() : OptionalInt.of(winnable),
                lost > moves.size() ? OptionalInt.empty() : OptionalInt.of(lost),
                line,
                stop);
    }
}
