package klondike.python.learning;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import klondike.Game;
import klondike.Goal;
import klondike.Move;
import klondike.Position;
import klondike.solver.Result;
import klondike.solver.Solver;
import klondike.solver.Verdict;

/** Gives the verdict of a position and of each of its moves, with no search where none is needed. Thread-safe. */
final class Oracle {
    private final Solver solver;

    /** The solver's limits apply to each search. */
    Oracle(Solver solver) {
        this.solver = solver;
    }

    /**
     * The verdicts of one position.
     *
     * @param moves in the order of its legal moves
     */
    record Verdicts(Verdict position, List<Verdict> moves) {
        boolean isCritical() {
            return moves.contains(Verdict.WINNABLE) && moves.contains(Verdict.UNWINNABLE);
        }
    }

    /** The game must have no moves, so that a goal of progress counts from its position. */
    Verdicts judge(Game game) {
        List<Move> legal = game.position().legalMoves();
        Result result = solver.solve(game.position());
        if (result.verdict() == Verdict.UNWINNABLE) {
            return new Verdicts(Verdict.UNWINNABLE, Collections.nCopies(legal.size(), Verdict.UNWINNABLE));
        }
        List<Move> win = result instanceof Result.Winnable found ? found.moves() : List.of();
        List<Verdict> moves = new ArrayList<>();
        for (Move move : legal) {
            boolean wins = result.verdict() == Verdict.WINNABLE
                    && (win.indexOf(move) == 0 || leadsBack(game.position(), move));
            moves.add(wins ? Verdict.WINNABLE : search(game.play(move)));
        }
        // A move may be decided where the position, with the same limits, was not.
        Verdict position = result.verdict() == Verdict.WINNABLE || moves.contains(Verdict.WINNABLE)
                ? Verdict.WINNABLE
                : moves.contains(Verdict.UNKNOWN) ? Verdict.UNKNOWN : Verdict.UNWINNABLE;
        return new Verdicts(position, moves);
    }

    /**
     * Whether the plain rules lead from a move back to the very same position, passes and moves left included: by moving the card
     * straight back, or by going on round the stock. The position's winning line then wins after the move too.
     */
    private static boolean leadsBack(Position start, Move move) {
        Position position = start.play(move);
        if (move instanceof Move.Transfer transfer) {
            Move back = new Move.Transfer(transfer.card(), transfer.to(), transfer.from());
            return position.refusal(back).isEmpty() && position.play(back).equals(start);
        }
        // Every pass after a recycle is the same, so a second recycle reaches nothing new.
        for (int recycles = 0; recycles < 2 && !position.equals(start); ) {
            Move next = position.drawOrRecycle();
            if (position.refusal(next).isPresent()) {
                return false;
            }
            recycles += next.equals(Move.RECYCLE) ? 1 : 0;
            position = position.play(next);
        }
        return position.equals(start);
    }

    private Verdict search(Game after) {
        if (after.isWon()) {
            return Verdict.WINNABLE;
        }
        Result result = solver.solve(after.position());
        // The solver counts progress from where it starts. If the move took a card back, its line may only make up for
        // that.
        boolean fallsShort = after.position().rules().goal().equals(Goal.PROGRESS)
                && result instanceof Result.Winnable found
                && !after.play(found.moves()).isWon();
        return fallsShort ? Verdict.UNKNOWN : result.verdict();
    }
}
