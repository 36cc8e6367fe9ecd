package klondike.cli.serve;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import klondike.solver.Limits;
import klondike.solver.Solver;

/** Keeps a solver for each recent set of limits, because a new solver must first allocate its buffers. */
public final class SolverCache {
    private static final int CAPACITY = 8;

    private final Map<List<Object>, Solver> solvers = new HashMap<>();

    SolverCache() {}

    public Solver with(Limits limits) {
        List<Object> key = List.of(limits.maxNodes(), limits.timeout(), limits.memory());
        if (solvers.size() == CAPACITY && !solvers.containsKey(key)) {
            clear();
        }
        return solvers.computeIfAbsent(key, absent -> new Solver(limits));
    }

    void clear() {
        solvers.clear();
    }
}
