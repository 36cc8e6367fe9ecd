package klondike.cli.serve;

import java.util.HashMap;
import java.util.Map;
import klondike.solver.Limits;
import klondike.solver.Solver;

/** Keeps a solver for each recent set of limits, because a new solver must first allocate its buffers. */
public final class SolverCache {
    private static final int CAPACITY = 8;

    private final Map<Limits, Solver> solvers = new HashMap<>();

    SolverCache() {}

    public Solver with(Limits limits) {
        if (solvers.size() == CAPACITY && !solvers.containsKey(limits)) {
            clear();
        }
        return solvers.computeIfAbsent(limits, Solver::new);
    }

    void clear() {
        solvers.clear();
    }
}
