package klondike.engine.shortest;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import klondike.Move;
import klondike.engine.budget.Budget;
import klondike.engine.budget.MemoryBudget;
import klondike.engine.moves.LineBuilder;

/**
 * Searches once from the start for a win of at most some number of moves, the <i>ceiling</i>.
 *
 * <p>States are sorted into layers by their number of unmoved cards. Every macro move lowers that number, so by the
 * time that a layer is <i>expanded</i> (its states' macro moves are tried), every way into it has been seen and its
 * costs are final. The last layer holds the states that meet the goal.
 *
 * <p>A search that expands only the best few states of each layer is a <i>beam search</i>: it is quick, but may miss a
 * line. One that expands them all finds a shortest line, or proves that none is within the ceiling.
 *
 * <p>A wide search goes through a layer in <i>rounds</i>. First each of several {@link Expander}s takes a stretch of the round's
 * states. Then each {@link Shard} collects its results from the expanders, in their order. The jobs of either step may run on any
 * number of threads, and the outcome is the same.
 */
final class LayeredSearch {
    /** The memory for a state that waits in a layer, including the spare room of the lists and maps that hold it. */
    private static final int WAITING_BYTES = 64;

    private static final int EXPANDED_BYTES = 24;
    private static final int MEMORY_CHUNK = 1 << 18;
    private static final int MAX_EXPANDED = 1 << 29;

    /** The number of expanders, and of shards in a layer. A narrow beam has too little work to share, and has one of each. */
    private static final int JOBS = 32;

    private static final int NARROW = 2000;
    private static final int STATES_PER_JOB = 512;

    private final StartTables start;
    private final int width;
    private final Expander[] expanders;

    /** The layers that have yet to be expanded, indexed by {@link CostedState#layer}. */
    private final List<Layer> layers = new ArrayList<>();

    /** Every state that has been expanded, kept so that the winning line can be traced back. */
    private final PackedStates expanded = new PackedStates();

    private long bytesTaken;
    private boolean narrowed;

    /** Prepares to look for lines of at most {@code ceiling} moves, expanding at most {@code width} states a layer. */
    LayeredSearch(StartTables start, LowerBound bound, BeamHeuristic heuristic, int ceiling, int width) {
        this.start = start;
        this.width = width;
        int jobs = width <= NARROW ? 1 : JOBS;
        expanders = new Expander[jobs];
        Arrays.setAll(
                expanders, i -> new Expander(start, bound, heuristic, Math.min(ceiling, LowerBound.LOST - 1), jobs));
        CostedState state = new CostedState(start);
        state.playSafeCards();
        for (int i = 0; i <= CostedState.layer(start, state.key()); i++) {
            layers.add(new Layer(start, jobs));
        }
        expanders[0].offer(state);
        runJobs(false, shard -> expanders[0].handOver(shard, layers));
    }

    /** Runs the search. Returns false if a limit stopped it first. */
    boolean run(Budget budget, MemoryBudget memory, boolean parallel) {
        try {
            while (layers.size() > 1) {
                int next = expanded.size();
                narrowed |= !layers.remove(layers.size() - 1).copyTo(expanded, width);
                while (next < expanded.size()) {
                    int count = Math.min(expanded.size() - next, expanders.length * STATES_PER_JOB);
                    if (!runRound(next, count, budget, memory, parallel && count >= STATES_PER_JOB)) {
                        return false;
                    }
                    next += count;
                }
            }
            return true;
        } finally {
            memory.giveBack(bytesTaken);
        }
    }

    /** Whether every layer fitted the width, so that no line was missed and the outcome is a proof. */
    boolean isComplete() {
        return !narrowed;
    }

    /** Expands so many states of {@link #expanded}, from an index on. Returns false if a limit does not allow it. */
    private boolean runRound(int first, int count, Budget budget, MemoryBudget memory, boolean parallel) {
        for (int i = 0; i < count; i++) {
            if (!budget.spend()) {
                return false;
            }
        }
        int jobs = expanders.length;
        runJobs(
                parallel,
                job -> expanders[job].expand(expanded, first + count * job / jobs, first + count * (job + 1) / jobs));
        if (!reserve(memory)) {
            return false;
        }
        runJobs(parallel, shard -> {
            for (Expander expander : expanders) {
                expander.handOver(shard, layers);
            }
        });
        return true;
    }

    private void runJobs(boolean parallel, IntConsumer job) {
        // Boxed, because the class library of the WebAssembly build has no IntStream.parallel.
        Stream<Integer> jobs = IntStream.range(0, expanders.length).boxed();
        (parallel ? jobs.parallel() : jobs).forEach(job::accept);
    }

    /** Takes the memory for all the states, counting each of the expanders' results as a new one. */
    private boolean reserve(MemoryBudget memory) {
        long waiting = 0;
        for (Layer layer : layers) {
            waiting += layer.size();
        }
        for (Expander expander : expanders) {
            waiting += expander.size();
        }
        while (waiting * WAITING_BYTES + (long) expanded.size() * EXPANDED_BYTES > bytesTaken) {
            if (expanded.size() >= MAX_EXPANDED || !memory.tryTake(MEMORY_CHUNK)) {
                return false;
            }
            bytesTaken += MEMORY_CHUNK;
        }
        return true;
    }

    /**
     * The shortest line that a finished search found. Only states are stored, so it traces them back from the win, and
     * then finds again the macro move that leads from each to the next.
     */
    Optional<List<Move>> line() {
        int win = expanded.size();
        layers.get(0).copyTo(expanded, 1);
        if (expanded.size() == win) {
            return Optional.empty();
        }
        IntArrayList path = IntArrayList.of(win);
        while (path.topInt() != 0) {
            path.push(expanded.parent(path.topInt()));
        }
        MacroMoveGenerator generator = new MacroMoveGenerator(start);
        CostedState state = new CostedState(start);
        LineBuilder line = new LineBuilder(start.position, start.layout);
        expanded.load(path.popInt(), state);
        line.sendUncoveredHome(state.home);
        CostedState target = new CostedState(start);
        while (!path.isEmpty()) {
            expanded.load(path.popInt(), target);
            int written = line.moves().size();
            generator.list(state, macro -> {
                if (line.moves().size() == written && macro.result.isSame(target)) {
                    macro.write(line);
                }
            });
            state.copy(target);
        }
        return Optional.of(line.moves());
    }
}
