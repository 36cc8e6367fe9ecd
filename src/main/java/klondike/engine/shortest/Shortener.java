package klondike.engine.shortest;

import java.util.List;
import java.util.Optional;
import klondike.Move;
import klondike.Position;
import klondike.engine.budget.Budget;
import klondike.engine.budget.MemoryBudget;

/** Closes in on the shortest win of one position: from above with beam searches, and from below with complete ones. */
public final class Shortener {
    private static final int WIDTH = 400;

    /** How strongly each beam in turn keeps to the known win, when those before it have met only dead ends. */
    private static final int[] RESCUE_PULLS = {1, 4, 1000};

    /** A complete pass costs several times the one this many moves lower, so the lower ones add little. */
    private static final int CEILING_STEP = 4;

    /** A beam expands about 50 stages for each unit of width, so one of this share costs half of the pass before it. */
    private static final int NODES_PER_WIDTH = 100;

    private final StartTables start;
    private final LowerBound bound;
    private final MemoryBudget memory;
    private List<Move> best;
    private int lowerBound;

    /** Starts from a winning line. */
    public Shortener(Position position, List<Move> win, MemoryBudget memory) {
        this.start = new StartTables(position);
        this.bound = new LowerBound(start);
        this.memory = memory;
        this.best = win;
        this.lowerBound = bound.movesLeft(new CostedState(start));
    }

    /** The shortest win so far, which has yet to be checked by the rules. */
    public List<Move> best() {
        return best;
    }

    /** No win is shorter than this. */
    public int lowerBound() {
        return lowerBound;
    }

    /** Shortens the line with a fixed effort. Says whether that was done within the limits. */
    public boolean shorten(Budget budget) {
        List<Move> first = best;
        boolean withinLimits = sweep(best.size(), WIDTH, 0, budget);
        for (int i = 0;
                i < RESCUE_PULLS.length && withinLimits && best.equals(first) && lowerBound < best.size();
                i++) {
            withinLimits = sweep(best.size(), 4 * WIDTH, RESCUE_PULLS[i], budget);
        }
        return withinLimits;
    }

    /** Goes on until the line is proved shortest, with a call after each pass. Says whether that was within the limits. */
    public boolean prove(Budget budget, Runnable progress) {
        int width = WIDTH;
        while (lowerBound < best.size()) {
            progress.run();
            long before = budget.nodes();
            int longest = best.size() - 1;
            if (!sweep(longest - (longest - lowerBound) / CEILING_STEP * CEILING_STEP, Integer.MAX_VALUE, 0, budget)) {
                return false;
            }
            long affordable = (budget.nodes() - before) / NODES_PER_WIDTH;
            if (affordable > 2L * width && lowerBound < best.size()) {
                progress.run();
                width = (int) affordable;
                if (!sweep(longest, width, 0, budget)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean sweep(int ceiling, int width, int pull, Budget budget) {
        LayeredSearch sweep = new LayeredSearch(start, bound, new BeamHeuristic(start, best, pull), ceiling, width);
        if (!sweep.run(budget, memory)) {
            return false;
        }
        Optional<List<Move>> line = sweep.line();
        best = line.orElse(best);
        if (sweep.isComplete()) {
            lowerBound = line.map(List::size).orElse(ceiling + 1);
        }
        if (lowerBound > best.size()) {
            throw new IllegalStateException(
                    "the search missed a win of " + best.size() + " moves from " + start.position);
        }
        return true;
    }
}
