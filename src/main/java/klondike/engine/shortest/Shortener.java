package klondike.engine.shortest;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import klondike.Move;
import klondike.Position;
import klondike.engine.budget.Budget;
import klondike.engine.budget.MemoryBudget;
import klondike.engine.moves.Progress;
import klondike.engine.portable.PortableMath;

/**
 * Looks for the shortest win of one position. It keeps the best line so far, and a length that no win is below. Beam
 * searches shorten the line, and complete searches raise that lower bound; both are a {@link LayeredSearch}. When the
 * two numbers meet, the line is proved shortest.
 */
public final class Shortener {
    /** The states that the first beam search keeps in each layer. */
    private static final int WIDTH = 400;

    /** If a beam search finds no other line, it is retried with each of these, to keep ever closer to the known win. */
    private static final int[] RETRY_GUIDANCE = {1, 4, 1000};

    /** Each complete search is meant to cost this many times the one before, so the early ones add little to the total. */
    private static final double GROWTH = 8;

    /** The least and the most that the ceiling rises from one complete search to the next, before the rises are evened out. */
    private static final int LEAST_RISE = 2;

    private static final int MOST_RISE = 12;

    /**
     * Sizes the beam search that follows a complete one. A beam expands about 50 states for each unit of width, so one
     * unit for every 100 nodes of the complete search makes it cost half as much.
     */
    private static final int NODES_PER_WIDTH = 100;

    private final StartTables start;
    private final LowerBound bound;
    private final MemoryBudget memory;
    private final BeamWeights weights;
    private List<Move> best;
    private int lowerBound;
    private int linesFound;
    private boolean parallel;

    /** Starts from a winning line. */
    public Shortener(Position position, List<Move> win, MemoryBudget memory) {
        this(position, win, memory, BeamWeights.FITTED);
    }

    /** Starts from a winning line, with other weights for the beam, for tests and tuning. */
    public Shortener(Position position, List<Move> win, MemoryBudget memory, BeamWeights weights) {
        this.start = new StartTables(position);
        this.bound = new LowerBound(start);
        this.memory = memory;
        this.weights = weights;
        this.best = win;
        this.lowerBound = bound.movesLeft(new CostedState(start), LowerBound.LOST);
    }

    /** The shortest win so far, which has yet to be checked by the rules. */
    public List<Move> best() {
        return best;
    }

    /** No win is shorter than this. */
    public int lowerBound() {
        return lowerBound;
    }

    /** Lets the wide searches use the common fork-join pool. The results stay the same. */
    public void useEveryCore() {
        parallel = true;
    }

    /** Shortens the line with a fixed effort. Returns false if a limit stopped it first. */
    public boolean shorten(Budget budget) {
        return shorten(WIDTH, budget);
    }

    /** The same, with another effort. */
    public boolean shorten(int width, Budget budget) {
        int linesBefore = linesFound;
        boolean withinLimits = runBeam(width, budget);
        for (int i = 0;
                i < RETRY_GUIDANCE.length
                        && start.goal.isWholeWin()
                        && withinLimits
                        && linesFound == linesBefore
                        && lowerBound < best.size();
                i++) {
            withinLimits = runSearch(best.size(), 4 * width, RETRY_GUIDANCE[i], budget);
        }
        return withinLimits;
    }

    /** Runs one beam search that keeps {@code width} states in each layer. Returns false if a limit stopped it first. */
    public boolean runBeam(int width, Budget budget) {
        return runSearch(best.size(), width, 0, budget);
    }

    /**
     * Searches until the line is proved shortest, and calls {@code progress} before each search. Returns false if a
     * limit stopped it first.
     */
    public boolean prove(Budget budget, Runnable progress) {
        return search(Integer.MAX_VALUE, 0, budget, progress);
    }

    /** Searches until the line has at most so many moves, or it is proved that none has. Returns false if a limit stopped it first. */
    public boolean fit(int moves, Budget budget) {
        return search(moves, moves, budget, () -> {});
    }

    /** Closes the gap between the bound and the line. No line over {@code most} is of interest, and one of {@code enough} ends the search. */
    private boolean search(int most, int enough, Budget budget, Runnable progress) {
        int width = WIDTH;
        int rise = LEAST_RISE;
        long lastCost = 1;
        BooleanSupplier isOpen = () -> lowerBound < best.size() && lowerBound <= most && best.size() > enough;
        while (isOpen.getAsBoolean()) {
            progress.run();
            // The rises that are left are made equal, since a small last one would mean two costly searches.
            int gap = Math.min(best.size() - 1, most) + 1 - lowerBound;
            int step = gap / Math.max(1, (gap + rise / 2) / rise);
            long before = budget.nodes();
            if (!runSearch(lowerBound - 1 + step, Integer.MAX_VALUE, 0, budget)) {
                return false;
            }
            long cost = budget.nodes() - before + 1;
            rise = nextRise(step, (double) cost / lastCost);
            lastCost = cost;
            if (cost / NODES_PER_WIDTH > 2L * width && isOpen.getAsBoolean()) {
                progress.run();
                width = (int) (cost / NODES_PER_WIDTH);
                if (!runSearch(Math.min(best.size() - 1, most), width, 0, budget)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The rise that should multiply the cost by {@link #GROWTH}, if the last one multiplied it by some factor. */
    private static int nextRise(int last, double factor) {
        double rise = factor <= 1 ? MOST_RISE : last * PortableMath.log(GROWTH) / PortableMath.log(factor);
        return (int) Math.max(LEAST_RISE, Math.min(MOST_RISE, Math.round(rise)));
    }

    private boolean runSearch(int ceiling, int width, int guidance, Budget budget) {
        LayeredSearch search =
                new LayeredSearch(start, bound, new BeamHeuristic(start, weights, best, guidance), ceiling, width);
        if (!search.run(budget, memory, parallel)) {
            return false;
        }
        Optional<List<Move>> line = search.line();
        linesFound += line.isPresent() ? 1 : 0;
        best = line.map(moves -> Progress.toGoal(start.position, moves)).orElse(best);
        if (search.isComplete()) {
            lowerBound = line.isPresent() ? best.size() : ceiling + 1;
        }
        if (lowerBound > best.size()) {
            throw new IllegalStateException(
                    "the search missed a win of " + best.size() + " moves from " + start.position);
        }
        return true;
    }
}
