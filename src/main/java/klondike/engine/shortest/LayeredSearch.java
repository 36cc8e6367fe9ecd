package klondike.engine.shortest;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import klondike.Move;
import klondike.engine.budget.Budget;
import klondike.engine.budget.MemoryBudget;

/**
 * Searches once from the start for a win of at most some number of moves, the <i>ceiling</i>.
 *
 * <p>States are sorted into layers by their number of unmoved cards. Every macro move lowers that number, so by the
 * time that a layer is <i>expanded</i> (its states' macro moves are tried), every way into it has been seen and its
 * costs are final. The last layer holds the win.
 *
 * <p>A search that expands only the best few states of each layer is a <i>beam search</i>: it is quick, but may miss a
 * line. One that expands them all finds a shortest line, or proves that none is within the ceiling.
 */
final class LayeredSearch {
    /** The memory for a state that waits in a layer, including the spare room of the lists and maps that hold it. */
    private static final int WAITING_BYTES = 64;

    private static final int EXPANDED_BYTES = 24;
    private static final int MEMORY_CHUNK = 1 << 18;
    private static final int MAX_EXPANDED = 1 << 29;

    private final StartTables start;
    private final LowerBound bound;
    private final BeamHeuristic heuristic;
    private final int ceiling;
    private final int width;
    private final MacroMoveGenerator generator;
    private final CostedState state;

    /** The layers that have yet to be expanded, indexed by the number of unmoved cards. */
    private final List<Layer> layers = new ArrayList<>();

    /** Every state that has been expanded, kept so that the winning line can be traced back. */
    private final PackedStates expanded = new PackedStates();

    private long waiting;
    private long bytesTaken;
    private boolean narrowed;

    /** Prepares to look for lines of at most {@code ceiling} moves, expanding at most {@code width} states a layer. */
    LayeredSearch(StartTables start, LowerBound bound, BeamHeuristic heuristic, int ceiling, int width) {
        this.start = start;
        this.bound = bound;
        this.heuristic = heuristic;
        this.ceiling = Math.min(ceiling, LowerBound.LOST - 1);
        this.width = width;
        generator = new MacroMoveGenerator(start);
        state = new CostedState(start);
        state.playSafeCards();
        for (int i = 0; i <= state.unmoved(); i++) {
            layers.add(new Layer(start));
        }
        offer(state);
    }

    /** Runs the search. Returns false if a limit stopped it first. */
    boolean run(Budget budget, MemoryBudget memory) {
        try {
            while (layers.size() > 1) {
                if (!expand(layers.remove(layers.size() - 1), budget, memory)) {
                    return false;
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

    private boolean expand(Layer layer, Budget budget, MemoryBudget memory) {
        IntArrayList chosen = layer.all();
        if (chosen.size() > width) {
            chosen = layer.bestScored(chosen, width);
            narrowed = true;
        }
        Consumer<MacroMove> visitor = macro -> offer(macro.result);
        for (int i = 0; i < chosen.size(); i++) {
            if (!budget.spend() || !reserve(memory)) {
                return false;
            }
            expanded.load(expanded.copy(layer.states(), chosen.getInt(i)), state);
            generator.list(state, visitor);
        }
        waiting -= layer.states().size();
        return true;
    }

    private boolean reserve(MemoryBudget memory) {
        if (waiting * WAITING_BYTES + (long) expanded.size() * EXPANDED_BYTES > bytesTaken) {
            if (expanded.size() >= MAX_EXPANDED || !memory.tryTake(MEMORY_CHUNK)) {
                return false;
            }
            bytesTaken += MEMORY_CHUNK;
        }
        return true;
    }

    /** Puts a state that follows from the one expanded last into its layer, unless it cannot win within the ceiling. */
    private void offer(CostedState next) {
        int movesLeft = bound.movesLeft(next);
        if (next.cost + movesLeft <= ceiling
                && layers.get(next.unmoved())
                        .add(next, Math.max(0, expanded.size() - 1), heuristic.score(next, movesLeft))) {
            waiting++;
        }
    }

    /**
     * The shortest line that a finished search found. Only states are stored, so it traces them back from the win, and
     * then finds again the macro move that leads from each to the next.
     */
    Optional<List<Move>> line() {
        PackedStates wins = layers.get(0).states();
        if (wins.size() == 0) {
            return Optional.empty();
        }
        IntArrayList path = IntArrayList.of(expanded.copy(wins, 0));
        while (path.topInt() != 0) {
            path.push(expanded.parent(path.topInt()));
        }
        MacroMoveWriter writer = new MacroMoveWriter(start.position);
        expanded.load(path.popInt(), state);
        writer.playSafeCards(state.home);
        CostedState target = new CostedState(start);
        while (!path.isEmpty()) {
            expanded.load(path.popInt(), target);
            int written = writer.moves().size();
            generator.list(state, macro -> {
                if (writer.moves().size() == written && macro.result.isSame(target)) {
                    writer.write(macro);
                }
            });
            state.copy(target);
        }
        return Optional.of(writer.moves());
    }
}
