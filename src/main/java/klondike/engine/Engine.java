package klondike.engine;

import java.util.ArrayList;
import java.util.List;
import klondike.Move;
import klondike.Position;

/** Decides positions, by sharing the time between the real game and relaxed ones. One engine serves one thread. */
public final class Engine {
    private static final int INITIAL_TABLE_SIZE = 1024;
    private static final List<Relaxation> REFUTERS = List.of(
            Relaxation.keeping(0, 9, 13),
            Relaxation.keeping(0, 7, 10),
            Relaxation.keeping(0, 5, 8),
            Relaxation.keeping(6, 9, 13),
            Relaxation.keeping(6, 7, 10),
            Relaxation.keeping(6, 5, 8),
            Relaxation.wildAfter(12),
            Relaxation.keeping(6, 1, 7),
            Relaxation.keeping(6, 7, 13),
            Relaxation.wildAfter(18),
            Relaxation.keeping(12, 7, 13),
            Relaxation.keeping(6, 1, 13),
            Relaxation.wildAfter(21),
            Relaxation.keeping(12, 1, 13));
    private static final List<Relaxation> DRAW_ONE_REFUTERS = List.of(
            Relaxation.keeping(0, 9, 13),
            Relaxation.keeping(0, 7, 10),
            Relaxation.keeping(0, 5, 8),
            Relaxation.keeping(0, 7, 13),
            Relaxation.keeping(0, 1, 7));

    private final MemoryBudget memory;
    private final int initialTableSize;
    private final Layout layout = new Layout();
    private final Noise noise = new Noise();
    /** Kept from deal to deal; the first {@link #searchesInUse} belong to the current one. */
    private final List<Search> searches = new ArrayList<>();

    private int searchesInUse;

    /**
     * The outcome for a position.
     *
     * @param moves for a win, a line that has yet to be checked by the rules; otherwise empty
     */
    public record Decision(Outcome outcome, List<Move> moves) {}

    /** Makes an engine whose tables grow within a budget. */
    public Engine(MemoryBudget memory) {
        this(memory, INITIAL_TABLE_SIZE);
    }

    Engine(MemoryBudget memory, int initialTableSize) {
        this.memory = memory;
        this.initialTableSize = initialTableSize;
    }

    /** Searches until the position is decided or the budget is exhausted. */
    public Decision decide(Position position, Budget budget) {
        layout.load(position);
        noise.reset();
        try {
            Search real = start(Relaxation.REAL);
            Outcome outcome = schedule(real, budget);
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

    private Outcome schedule(Search real, Budget budget) {
        Outcome outcome = run(real, 100, budget);
        if (outcome != Outcome.OPEN) {
            return outcome;
        }
        Search wild = start(Relaxation.wildAfter(0));
        Search pruner = wild;
        if (layout.draw() > 1) {
            pruner = start(Relaxation.wildAfter(6));
            pruner.pruneWith(wild);
        }
        real.pruneWith(pruner);
        List<Relaxation> plan = layout.draw() == 1 ? DRAW_ONE_REFUTERS : REFUTERS;
        List<Search> running = new ArrayList<>();
        int started = 0;
        for (int round = 1; !budget.isExhausted(); round++) {
            long slice = 200 * luby(round);
            outcome = run(real, slice, budget);
            if (outcome != Outcome.OPEN) {
                return outcome;
            }
            noise.setAmplitude(37);
            if (budget.nodes() < 1000) {
                continue;
            }
            if (started == 0) {
                Search high = start(Relaxation.keeping(6, 9, 13));
                Search middle = start(Relaxation.keeping(6, 6, 10));
                high.pruneWith(pruner);
                middle.pruneWith(pruner);
                real.probeWith(high, middle);
            }
            for (int i = 0; i < 2 && (i < running.size() || started < plan.size()); ) {
                if (i == running.size()) {
                    Relaxation game = plan.get(started++);
                    running.add(start(game));
                    running.get(i).pruneWith(game.prefix() >= 6 ? pruner : wild);
                }
                outcome = run(running.get(i), slice / 2, budget);
                if (outcome == Outcome.DEAD) {
                    return outcome;
                } else if (outcome == Outcome.WIN) {
                    running.remove(i).clear();
                } else {
                    i++;
                }
            }
        }
        return Outcome.OPEN;
    }

    /** Term {@code n} of Luby's sequence 1, 1, 2, 1, 1, 2, 4, ..., which is near the best for any restart problem. */
    private static long luby(int n) {
        int power = Integer.highestOneBit(n);
        return n == 2 * power - 1 ? power : luby(n - power + 1);
    }

    private Outcome run(Search search, long nodes, Budget budget) {
        budget.startSlice(nodes);
        return search.judge(layout.start, budget);
    }

    private Search start(Relaxation game) {
        if (searchesInUse == searches.size()) {
            searches.add(new Search(layout, new Table(layout, memory, initialTableSize), noise));
        }
        Search search = searches.get(searchesInUse++);
        search.play(game);
        return search;
    }
}
