package klondike.solver.inquiry;

import java.util.function.Consumer;
import klondike.Position;
import klondike.solver.Result;
import klondike.solver.Solver;
import klondike.solver.Verdict;

/**
 * What is wanted of a position beside its verdict. Each wish may take a search of its own.
 *
 * @param best whether a lost position gets the line that puts the most cards home
 * @param proof whether a lost position gets a proof
 */
public record Inquiry(Length length, boolean best, boolean proof) {
    /** How short a winning line should be. */
    public enum Length {
        ANY,
        SHORT,
        SHORTEST
    }

    /** Makes the searches, on one budget. {@code progress} is as for {@link Solver#solveShortest}. */
    public Finding answer(Position position, Solver limited, Consumer<Result.Winnable> progress) {
        Solver solver = limited.withOneBudget();
        if (!best && !proof) {
            return searchWin(position, solver, progress);
        }
        Finding first = best ? Finding.of(solver.solveBest(position)) : Finding.of(solver.prove(position));
        if (first.verdict() == Verdict.WINNABLE && length != Length.ANY) {
            return first.followedBy(searchWin(position, solver, progress), position);
        }
        if (first.verdict() == Verdict.UNWINNABLE && best && proof) {
            return first.followedBy(Finding.of(solver.prove(position)), position);
        }
        return first;
    }

    private Finding searchWin(Position position, Solver solver, Consumer<Result.Winnable> progress) {
        return switch (length) {
            case ANY -> Finding.of(solver.solve(position), false);
            case SHORT -> Finding.of(solver.solveShort(position), true);
            case SHORTEST -> Finding.of(solver.solveShortest(position, progress), true);
        };
    }
}
