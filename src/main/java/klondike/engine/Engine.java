package klondike.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import klondike.Move;
import klondike.Position;

/** Decides positions one after another, and reuses its searches and their buffers. One engine serves one thread. */
public final class Engine {
    private static final int INITIAL_TABLE_SIZE = 1024;

    private final MemoryBudget memory;
    private final int initialTableSize;
    private final IntFunction<Plan> plans;
    private final Layout layout = new Layout();
    private final Bias bias = new Bias();
    /** The first {@link #searchesInUse} belong to the current position. */
    private final List<Search> searches = new ArrayList<>();

    private final List<Table> tables = new ArrayList<>();
    private int searchesInUse;
    private boolean hasTurn;

    /**
     * The outcome for a position.
     *
     * @param moves for a win, a line that has yet to be checked by the rules; otherwise empty
     */
    public record Decision(Outcome outcome, List<Move> moves) {}

    /** Makes an engine whose tables grow within a budget. */
    public Engine(MemoryBudget memory) {
        this(memory, INITIAL_TABLE_SIZE, Plan::forDraw);
    }

    Engine(MemoryBudget memory, int initialTableSize, IntFunction<Plan> plans) {
        this.memory = memory;
        this.initialTableSize = initialTableSize;
        this.plans = plans;
    }

    /** Searches until the position is decided or the budget is exhausted. */
    public Decision decide(Position position, Budget budget) {
        layout.load(position);
        try {
            Decision decision = attempt(position, budget);
            if (decision.outcome() != Outcome.OPEN || budget.isExhausted()) {
                return decision;
            }
            // Memory ran short, and another thread has the turn. Ours has been given back, so start again after it.
            hasTurn = memory.awaitTurn(budget);
            return hasTurn ? attempt(position, budget) : decision;
        } finally {
            budget.startSlice(Long.MAX_VALUE);
            if (hasTurn) {
                hasTurn = false;
                memory.endTurn();
            }
        }
    }

    private boolean mayGoOn() {
        for (int i = 0; i < searchesInUse && !hasTurn; i++) {
            if (tables.get(i).isCramped()) {
                hasTurn = memory.tryTakeTurn();
                return hasTurn;
            }
        }
        return true;
    }

    private Decision attempt(Position position, Budget budget) {
        bias.reset();
        try {
            Search real = start(Relaxation.REAL);
            Outcome outcome =
                    new Portfolio(plans.apply(layout.draw()), real, this::start, budget).decide(bias, this::mayGoOn);
            if (outcome != Outcome.WIN) {
                return new Decision(outcome, List.of());
            }
            Realiser realiser = new Realiser(position, layout);
            real.retrace(realiser);
            return new Decision(outcome, realiser.moves());
        } finally {
            while (searchesInUse > 0) {
                searches.get(--searchesInUse).clear();
            }
        }
    }

    private Search start(Relaxation game) {
        if (searchesInUse == searches.size()) {
            tables.add(new Table(layout, memory, initialTableSize));
            searches.add(new Search(layout, tables.get(searchesInUse), bias));
        }
        Search search = searches.get(searchesInUse++);
        search.play(game);
        return search;
    }
}
