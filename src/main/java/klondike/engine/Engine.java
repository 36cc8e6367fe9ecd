package klondike.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import klondike.Move;
import klondike.Position;
import klondike.engine.budget.Budget;
import klondike.engine.budget.MemoryBudget;
import klondike.engine.moves.LineBuilder;
import klondike.engine.moves.OrderBias;
import klondike.engine.moves.Progress;
import klondike.engine.proving.Prover;
import klondike.engine.search.DepthFirstSearch;
import klondike.engine.search.Outcome;
import klondike.engine.search.Portfolio;
import klondike.engine.search.Schedule;
import klondike.engine.state.CardBits;
import klondike.engine.state.GoalBits;
import klondike.engine.state.Layout;
import klondike.engine.state.Relaxation;
import klondike.engine.state.RuleFamily;
import klondike.proof.patterns.PatternList;

/** Decides positions one after another, and reuses its searches and their buffers. One engine serves one thread. */
public final class Engine {
    private static final int INITIAL_TABLE_SIZE = 1024;

    private final MemoryBudget memory;
    private final int initialTableSize;
    private final Function<RuleFamily, Schedule> schedules;
    private final Layout layout = new Layout();
    private final OrderBias bias = new OrderBias();

    /** A search for each game that a portfolio asks for, in the order that it asks. The real game is the first. */
    private final List<DepthFirstSearch> searches = new ArrayList<>();

    /** How many searches hold results about the loaded position. */
    private int searchesInUse;
    /** How many searches the current portfolio has asked for. */
    private int searchesStarted;

    private boolean hasPermit;

    /**
     * The outcome for a position.
     *
     * @param moves for a win, a line that has yet to be checked by the rules; otherwise empty
     * @param cardsHome for a win, the cards that are home after the line
     */
    public record Decision(Outcome outcome, List<Move> moves, int cardsHome) {}

    /** Makes an engine whose tables grow within a budget. */
    public Engine(MemoryBudget memory) {
        this(memory, INITIAL_TABLE_SIZE, Schedule::of);
    }

    /** Makes an engine with other schedules, or another size of table, for tests and tuning. */
    public Engine(MemoryBudget memory, int initialTableSize, Function<RuleFamily, Schedule> schedules) {
        this.memory = memory;
        this.initialTableSize = initialTableSize;
        this.schedules = schedules;
    }

    /** Searches until the position is decided or the budget is exhausted. It ignores a limit on moves. */
    public Decision decide(Position position, Budget budget) {
        layout.loadChallenge(position);
        try {
            return reach(position, layout.goal, budget);
        } finally {
            release();
        }
    }

    /** Decides whether a line can turn one of some face-down cards. */
    public Decision turn(Position position, long cards, Budget budget) {
        load(position);
        try {
            return reach(position, new GoalBits(0, CardBits.COUNT, cards & layout.start.down), budget);
        } finally {
            release();
        }
    }

    /** Decides whether a line can turn any face-down card, or else bring the cards home to a number. */
    public Outcome progress(Position position, int cardsHome, Budget budget) {
        layout.loadChallenge(position);
        try {
            return reach(position, new GoalBits(0, cardsHome, layout.start.down), budget)
                    .outcome();
        } finally {
            release();
        }
    }

    /** Decides a position, and if it is lost, gives a sink the patterns that prove it, unless a limit runs out first. */
    public Decision prove(Position position, Budget budget, Consumer<PatternList> sink) {
        load(position);
        try {
            Decision decision = reach(position, GoalBits.WHOLE_WIN, budget);
            if (decision.outcome() == Outcome.DEAD) {
                layout.backjumps = false;
                new Prover(position, layout, searches.subList(0, searchesInUse), budget, memory)
                        .prove()
                        .ifPresent(sink);
            }
            return decision;
        } finally {
            release();
        }
    }

    void load(Position position) {
        layout.load(position);
    }

    /**
     * Decides whether the loaded position can meet a goal. Until {@link #release}, a later call with a
     * higher goal builds on what this one has proved.
     */
    Decision reach(Position position, GoalBits goal, Budget budget) {
        if (!goal.implies(layout.goal)) {
            clear();
        }
        layout.goal = goal;
        Decision decision = attempt(position, budget);
        if (decision.outcome() != Outcome.OPEN || budget.isExhausted()) {
            return decision;
        }
        // Memory ran short while another thread held the permit to go on. This search frees its tables for that thread,
        // waits for the permit, and then starts again.
        clear();
        hasPermit = memory.awaitPermit(budget);
        return hasPermit ? attempt(position, budget) : decision;
    }

    /** Decides whether the loaded position can meet a goal in one relaxed game. */
    Outcome reachRelaxed(Relaxation game, GoalBits goal, Budget budget) {
        clear();
        layout.goal = goal;
        Outcome outcome = start(game).run(Long.MAX_VALUE, budget);
        clear();
        return outcome;
    }

    /** Gives back the memory and the permit. */
    void release() {
        clear();
        if (hasPermit) {
            hasPermit = false;
            memory.releasePermit();
        }
    }

    private void clear() {
        while (searchesInUse > 0) {
            searches.get(--searchesInUse).clear();
        }
        searchesStarted = 0;
    }

    private Decision attempt(Position position, Budget budget) {
        searchesStarted = 0;
        DepthFirstSearch real = start(Relaxation.REAL);
        Outcome outcome =
                new Portfolio(schedules.apply(layout.family()), real, this::start, budget).decide(bias, this::mayGoOn);
        budget.startSlice(Long.MAX_VALUE);
        if (outcome != Outcome.WIN) {
            return new Decision(outcome, List.of(), 0);
        }
        LineBuilder line = new LineBuilder(position, layout);
        real.retrace(line);
        return new Decision(outcome, Progress.toGoal(position, line.moves()), line.cardsHome());
    }

    /** A search whose table cannot grow may go on only with the permit; see {@link MemoryBudget#tryTakePermit}. */
    private boolean mayGoOn() {
        for (int i = 0; i < searchesInUse && !hasPermit; i++) {
            if (searches.get(i).isCramped()) {
                hasPermit = memory.tryTakePermit();
                return hasPermit;
            }
        }
        return true;
    }

    /** Sets up the search of one more game. If it has played that game for a lower goal, it keeps its dead states. */
    private DepthFirstSearch start(Relaxation game) {
        if (searchesStarted == searches.size()) {
            searches.add(new DepthFirstSearch(layout, bias, memory, initialTableSize));
        }
        DepthFirstSearch search = searches.get(searchesStarted++);
        if (searchesStarted <= searchesInUse && search.plays(game)) {
            search.raiseGoal();
        } else {
            search.play(game);
            searchesInUse = Math.max(searchesInUse, searchesStarted);
        }
        return search;
    }
}
