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
 * One pass from the start to the win, a layer at a time. Every step leaves fewer cards unmoved, so a layer is complete,
 * and its costs final, before it is expanded. A pass that keeps only the best of each layer is a beam search. One that
 * keeps them all finds a shortest line, or proves that none is within its ceiling.
 */
final class LayeredSearch {
    /** With the spare room of the lists and maps that hold them. */
    private static final int WAITING_BYTES = 64;

    private static final int EXPANDED_BYTES = 24;
    private static final int MEMORY_STEP = 1 << 18;
    private static final int MAX_EXPANDED = 1 << 29;

    private final StartTables start;
    private final LowerBound bound;
    private final BeamHeuristic promise;
    private final int ceiling;
    private final int width;
    private final MacroMoveGenerator stepper;
    private final CostedState stage;

    /** By the number of unmoved cards. */
    private final List<Layer> layers = new ArrayList<>();

    private final PackedStates expanded = new PackedStates();
    private long waiting;
    private long bytesTaken;
    private boolean narrowed;

    /** Prepares a pass that looks for lines of at most {@code ceiling} moves, among {@code width} stages a layer. */
    LayeredSearch(StartTables start, LowerBound bound, BeamHeuristic promise, int ceiling, int width) {
        this.start = start;
        this.bound = bound;
        this.promise = promise;
        this.ceiling = Math.min(ceiling, LowerBound.LOST - 1);
        this.width = width;
        stepper = new MacroMoveGenerator(start);
        stage = new CostedState(start);
        stage.settle();
        for (int i = 0; i <= stage.unmoved(); i++) {
            layers.add(new Layer(start));
        }
        offer(stage);
    }

    /** Makes the pass, and says whether it came to its end within the limits. */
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

    /** Whether no stage was left out for want of width, so that the outcome is a proof. */
    boolean isComplete() {
        return !narrowed;
    }

    private boolean expand(Layer layer, Budget budget, MemoryBudget memory) {
        IntArrayList chosen = layer.all();
        if (chosen.size() > width) {
            chosen = layer.mostPromising(chosen, width);
            narrowed = true;
        }
        Consumer<MacroMove> visitor = step -> offer(step.stage);
        for (int i = 0; i < chosen.size(); i++) {
            if (!budget.spend() || !reserve(memory)) {
                return false;
            }
            expanded.load(expanded.copy(layer.nodes(), chosen.getInt(i)), stage);
            stepper.list(stage, visitor);
        }
        waiting -= layer.nodes().size();
        return true;
    }

    private boolean reserve(MemoryBudget memory) {
        if (waiting * WAITING_BYTES + (long) expanded.size() * EXPANDED_BYTES > bytesTaken) {
            if (expanded.size() >= MAX_EXPANDED || !memory.tryTake(MEMORY_STEP)) {
                return false;
            }
            bytesTaken += MEMORY_STEP;
        }
        return true;
    }

    /** Offers a stage that follows from the one expanded last. */
    private void offer(CostedState next) {
        int movesLeft = bound.movesLeft(next);
        if (next.cost + movesLeft <= ceiling
                && layers.get(next.unmoved())
                        .add(next, Math.max(0, expanded.size() - 1), promise.score(next, movesLeft))) {
            waiting++;
        }
    }

    /** After a whole pass: the shortest line that it found. */
    Optional<List<Move>> line() {
        PackedStates wins = layers.get(0).nodes();
        if (wins.size() == 0) {
            return Optional.empty();
        }
        IntArrayList path = IntArrayList.of(expanded.copy(wins, 0));
        while (path.topInt() != 0) {
            path.push(expanded.parent(path.topInt()));
        }
        MacroMoveWriter scribe = new MacroMoveWriter(start.position);
        expanded.load(path.popInt(), stage);
        scribe.settle(stage.home);
        CostedState target = new CostedState(start);
        while (!path.isEmpty()) {
            expanded.load(path.popInt(), target);
            int written = scribe.moves().size();
            stepper.list(stage, step -> {
                if (scribe.moves().size() == written && step.stage.isSame(target)) {
                    scribe.write(step);
                }
            });
            stage.copy(target);
        }
        return Optional.of(scribe.moves());
    }
}
