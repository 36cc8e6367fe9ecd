package klondike.engine;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import klondike.Goal;
import klondike.Position;
import klondike.Rules;
import klondike.deal.Deal;
import klondike.deal.Numbering;
import klondike.deal.SeedRange;
import klondike.solver.Limits;
import klondike.solver.Result;
import klondike.solver.Solver;

/**
 * Proves the fewest moves to a goal in each deal, and reports those, how much longer the lines of {@code solve} are, and the CPU time.
 *
 * <p>Its arguments are the seeds, such as {@code 1..1000}, the draw and the goal.
 */
public final class GoalBenchmark {
    private static final long MAX_NODES = 2_000_000;

    private GoalBenchmark() {}

    public static void main(String[] args) {
        Rules rules = Rules.DRAW_THREE.withDraw(Integer.parseInt(args[1])).withGoal(Goal.parse(args[2]));
        Solver solver = new Solver(Limits.DEFAULT.withMaxNodes(MAX_NODES));
        List<Integer> fewest = new ArrayList<>();
        long shortMoves = 0;
        long nanos = 0;
        int unproved = 0;
        for (Iterator<Deal> deals = SeedRange.parse(args[0], Numbering.DEFAULT).deals(rules); deals.hasNext(); ) {
            Position position = deals.next().position();
            long started = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            if (solver.solveShortest(position, best -> {}) instanceof Result.Winnable win) {
                nanos += ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - started;
                unproved += win.isShortest() ? 0 : 1;
                fewest.add(win.moves().size());
                shortMoves +=
                        ((Result.Winnable) solver.solveShort(position)).moves().size();
            }
        }
        Collections.sort(fewest);
        int met = fewest.size();
        System.out.printf(
                "%d deals meet it, in %d to %d moves, with a median of %d; %d not proved shortest; %.0f CPU ms a deal; solve's lines are %.3f times as long%n",
                met,
                fewest.get(0),
                fewest.get(met - 1),
                fewest.get(met / 2),
                unproved,
                nanos / 1e6 / met,
                (double) shortMoves / fewest.stream().mapToInt(moves -> moves).sum());
    }
}
