package klondike.engine.search;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import klondike.engine.budget.Budget;
import klondike.engine.moves.OrderBias;
import klondike.engine.state.Relaxation;

/**
 * Decides one position, by sharing nodes between the real game and relaxed ones. Only the real game can find a win, but
 * any of them can prove a loss: from the start, as a <i>refuter</i>, or from a node of a stricter game, as a
 * <i>probe</i>. Nobody knows beforehand which game will be first, so each gets a slice of nodes, round after round.
 *
 * <p>A search that is cut off keeps its table, and starts again from the top in the real game with new jitter in
 * its move order. Such <i>restarts</i> stop one bad early move from costing a whole subtree.
 *
 * <p>Probes are asked only about costly subtrees, since asking eagerly near the root saves no nodes. Nor does a probe
 * that keeps every card, one that frees some tableau cards from needing a parent, or leaving a probe's hits unstored;
 * and one that guesses a win from a similar state costs more than it saves. Under a pass limit, more probes, other
 * bands of ranks or suits, and a probe with no limit save nothing. A static test for deadlock on the last pass would
 * save only 5%.
 */
public final class Portfolio {
    private static final int REFUTERS_AT_ONCE = 2;

    /** A refuter is a costlier game than the schedule's probes, so as a probe it is asked this many times later. */
    private static final int REFUTER_PATIENCE_FACTOR = 8;

    private final Schedule schedule;
    private final DepthFirstSearch real;
    private final Function<Relaxation, DepthFirstSearch> games;
    private final Budget budget;
    private final List<DepthFirstSearch> pruners = new ArrayList<>();
    private final List<DepthFirstSearch> probes = new ArrayList<>();
    /** The games that have not yet won from the start, in the order that they get their slices. */
    private final List<DepthFirstSearch> contenders = new ArrayList<>();

    private int refutersStarted;

    public Portfolio(
            Schedule schedule, DepthFirstSearch real, Function<Relaxation, DepthFirstSearch> games, Budget budget) {
        this.schedule = schedule;
        this.real = real;
        this.games = games;
        this.budget = budget;
    }

    /** Searches until the position is decided, the budget is exhausted, or it may not go on. */
    public Outcome decide(OrderBias bias, BooleanSupplier mayGoOn) {
        bias.reset(schedule.lesson(), schedule.jumpBonus());

        // 1. Most deals are won by one of a few dives: short searches of the real game alone.
        for (int dive = 0; dive < schedule.dives(); dive++) {
            Outcome outcome = real.run(schedule.diveNodes(), budget);
            if (outcome != Outcome.OPEN) {
                return outcome;
            }
            bias.startJitter(schedule.jitter());
        }

        // 2. Set up the probes.
        schedule.pruners().forEach(game -> pruners.add(enter(game)));
        schedule.probes().forEach(game -> probes.add(enter(game)));
        attachProbes(real);

        // 3. Restart the real game again and again, with the refuters' slices in between.
        for (int round = 1; !budget.isExhausted() && mayGoOn.getAsBoolean(); round++) {
            Outcome outcome = real.run(schedule.slice() * luby(round), budget);
            if (outcome != Outcome.OPEN) {
                return outcome;
            }
            if (refute(luby(round))) {
                return Outcome.DEAD;
            }
        }
        return Outcome.OPEN;
    }

    /** Gives the first contenders a slice each, and drops those that win. Says whether one has lost. */
    private boolean refute(long length) {
        for (int i = 0; i < REFUTERS_AT_ONCE && (i < contenders.size() || startRefuter()); ) {
            // The probes contend first. Their tables stay useful even if they win, so they have their own slice.
            long nodes = length * (refutersStarted == 0 ? schedule.probeSlice() : schedule.refuterSlice());
            switch (contenders.get(i).run(nodes, budget)) {
                case OPEN -> i++;
                case WIN -> retire(contenders.remove(i));
                case DEAD -> {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean startRefuter() {
        if (refutersStarted == schedule.refuters().size()) {
            return false;
        }
        enter(schedule.refuters().get(refutersStarted++));
        return true;
    }

    /** A game that has won from the start can refute nothing there, but it may further on, so it becomes a probe. */
    private void retire(DepthFirstSearch winner) {
        if (!pruners.contains(winner) && !probes.contains(winner)) {
            real.probeWith(winner, REFUTER_PATIENCE_FACTOR * schedule.patience());
        }
    }

    private DepthFirstSearch enter(Relaxation game) {
        DepthFirstSearch search = games.apply(game);
        attachProbes(search);
        contenders.add(search);
        return search;
    }

    /** Gives a search its probes. Only the strictest pruner is needed, since that one asks the looser ones itself. */
    private void attachProbes(DepthFirstSearch search) {
        for (int i = pruners.size() - 1; i >= 0; i--) {
            if (pruners.get(i).loosens(search)) {
                search.probeWith(pruners.get(i), schedule.prunerPatience());
                break;
            }
        }
        for (DepthFirstSearch probe : probes) {
            if (probe.loosens(search)) {
                search.probeWith(probe, schedule.patience());
            }
        }
    }

    /** Term {@code n} of Luby's sequence 1, 1, 2, 1, 1, 2, 4, ..., which is near the best for any restart problem. */
    private static long luby(int n) {
        int power = Integer.highestOneBit(n);
        return n == 2 * power - 1 ? power : luby(n - power + 1);
    }
}
