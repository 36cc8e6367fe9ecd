package klondike.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import klondike.Move;
import klondike.Position;
import klondike.engine.budget.Budget;
import klondike.engine.budget.MemoryBudget;
import klondike.engine.moves.LineBuilder;
import klondike.engine.moves.OrderBias;
import klondike.engine.search.DepthFirstSearch;
import klondike.engine.search.Outcome;
import klondike.engine.search.Portfolio;
import klondike.engine.search.Schedule;
import klondike.engine.search.TranspositionTable;
import klondike.engine.state.Layout;
import klondike.engine.state.Relaxation;

/** Decides positions one after another, and reuses its searches and their buffers. One engine serves one thread. */
public final class Engine {
    private static final int INITIAL_TABLE_SIZE = 1024;

    private final MemoryBudget memory;
    private final int initialTableSize;
    private final IntFunction<Schedule> schedules;
    private final Layout layout = new Layout();
    private final OrderBias bias = new OrderBias();
    /** The first {@link #searchesInUse} belong to the current position. */
    private final List<DepthFirstSearch> searches = new ArrayList<>();

    private final List<TranspositionTable> tables = new ArrayList<>();
    private int searchesInUse;

    private boolean hasPermit;

    /**
     * The outcome for a position.
     *
     * @param moves for a win, a line that has yet to be checked by the rules; otherwise empty
     */
    public record Decision(Outcome outcome, List<Move> moves) {}

    /** Makes an engine whose tables grow within a budget. */
    public Engine(MemoryBudget memory) {
        this(memory, INITIAL_TABLE_SIZE, Schedule::forDraw);
    }

    Engine(MemoryBudget memory, int initialTableSize, IntFunction<Schedule> schedules) {
        this.memory = memory;
        this.initialTableSize = initialTableSize;
        this.schedules = schedules;
    }

    /** Searches until the position is decided or the budget is exhausted. */
    public Decision decide(Position position, Budget budget) {
        layout.load(position);
        try {
            Decision decision = attempt(position, budget);
            if (decision.outcome() != Outcome.OPEN || budget.isExhausted()) {
                return decision;
            }
            // Memory ran short while another thread held the permit to go on. This search has freed its tables for that
            // thread, so it waits for the permit and then starts again.
            hasPermit = memory.awaitPermit(budget);
            return hasPermit ? attempt(position, budget) : decision;
        } finally {
            budget.startSlice(Long.MAX_VALUE);
            if (hasPermit) {
                hasPermit = false;
                memory.releasePermit();
            }
        }
    }

    /** A search whose table cannot grow may go on only with the permit; see {@link MemoryBudget#tryTakePermit}. */
    private boolean mayGoOn() {
        for (int i = 0; i < searchesInUse && !hasPermit; i++) {
            if (tables.get(i).isCramped()) {
                hasPermit = memory.tryTakePermit();
                return hasPermit;
            }
        }
        return true;
    }

    private Decision attempt(Position position, Budget budget) {
        bias.reset();
        try {
            DepthFirstSearch real = start(Relaxation.REAL);
            Outcome outcome = new Portfolio(schedules.apply(layout.draw()), real, this::start, budget)
                    .decide(bias, this::mayGoOn);
            if (outcome != Outcome.WIN) {
                return new Decision(outcome, List.of());
            }
            LineBuilder line = new LineBuilder(position, layout);
            real.retrace(line);
            return new Decision(outcome, line.moves());
        } finally {
            while (searchesInUse > 0) {
                searches.get(--searchesInUse).clear();
            }
        }
    }

    /** Sets up a search of one more game on the loaded position, reusing an idle search if there is one. */
    private DepthFirstSearch start(Relaxation game) {
        if (searchesInUse == searches.size()) {
            tables.add(new TranspositionTable(layout, memory, initialTableSize));
            searches.add(new DepthFirstSearch(layout, tables.get(searchesInUse), bias));
        }
        DepthFirstSearch search = searches.get(searchesInUse++);
        search.play(game);
        return search;
    }
}
