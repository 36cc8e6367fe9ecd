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
 * <i>probe</i>. Nobody knows beforehand which will be first, so they take turns.
 */
public final class Portfolio {
    private static final int REFUTERS_AT_ONCE = 2;
    private static final int PRUNER_PATIENCE_DIVISOR = 5;
    private static final int PROMOTED_PATIENCE_FACTOR = 4;
    private static final int MAX_PROMOTED = 2;
    /** A refuter that needed this many nodes to win knows of many dead ends that the real game will meet. */
    private static final int PROMOTION_NODES = 300;

    private final Schedule plan;
    private final DepthFirstSearch real;
    private final Function<Relaxation, DepthFirstSearch> games;
    private final Budget budget;
    private final List<DepthFirstSearch> pruners = new ArrayList<>();
    private final List<DepthFirstSearch> probes = new ArrayList<>();
    /** The games that have not yet won from the start, in the order that they get their turns. */
    private final List<DepthFirstSearch> contenders = new ArrayList<>();

    private int refutersStarted;
    private int promoted;

    public Portfolio(
            Schedule plan, DepthFirstSearch real, Function<Relaxation, DepthFirstSearch> games, Budget budget) {
        this.plan = plan;
        this.real = real;
        this.games = games;
        this.budget = budget;
    }

    /** Searches until the position is decided, the budget is exhausted, or it may not go on. */
    public Outcome decide(OrderBias bias, BooleanSupplier mayGoOn) {
        // 1. Most deals are won by one of a few quick dives.
        for (int dive = 0; dive < plan.dives(); dive++) {
            Outcome outcome = real.run(plan.diveNodes(), budget);
            if (outcome != Outcome.OPEN) {
                return outcome;
            }
            bias.startJitter();
        }

        // 2. Set up the probes.
        plan.pruners().forEach(game -> pruners.add(enter(game)));
        plan.probes().forEach(game -> probes.add(enter(game)));
        attachProbes(real);

        // 3. Restart the real game again and again, with the refuters' turns in between.
        for (int round = 1; !budget.isExhausted() && mayGoOn.getAsBoolean(); round++) {
            Outcome outcome = real.run(plan.slice() * luby(round), budget);
            if (outcome != Outcome.OPEN) {
                return outcome;
            }
            if (refute(luby(round))) {
                return Outcome.DEAD;
            }
        }
        return Outcome.OPEN;
    }

    /** Gives the first contenders a turn each, and drops those that win. Says whether one has lost. */
    private boolean refute(long length) {
        for (int i = 0; i < REFUTERS_AT_ONCE && (i < contenders.size() || startRefuter()); ) {
            // A probe's work is not wasted when it wins, so it gets more.
            long nodes = length * (refutersStarted == 0 ? plan.slice() : plan.refuterSlice());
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
        if (refutersStarted == plan.refuters().size()) {
            return false;
        }
        enter(plan.refuters().get(refutersStarted++));
        return true;
    }

    private void retire(DepthFirstSearch winner) {
        if (pruners.contains(winner) || probes.contains(winner)) {
            return;
        }
        if (winner.expanded() > PROMOTION_NODES && promoted++ < MAX_PROMOTED) {
            real.probeWith(winner, PROMOTED_PATIENCE_FACTOR * plan.patience());
        } else {
            winner.clear();
        }
    }

    private DepthFirstSearch enter(Relaxation game) {
        DepthFirstSearch search = games.apply(game);
        attachProbes(search);
        contenders.add(search);
        return search;
    }

    /** The strictest pruner asks the looser ones itself. */
    private void attachProbes(DepthFirstSearch search) {
        if (!pruners.isEmpty()) {
            search.probeWith(pruners.get(pruners.size() - 1), Math.max(3, plan.patience() / PRUNER_PATIENCE_DIVISOR));
        }
        for (DepthFirstSearch probe : probes) {
            if (probe.loosens(search)) {
                search.probeWith(probe, plan.patience());
            }
        }
    }

    /** Term {@code n} of Luby's sequence 1, 1, 2, 1, 1, 2, 4, ..., which is near the best for any restart problem. */
    private static long luby(int n) {
        int power = Integer.highestOneBit(n);
        return n == 2 * power - 1 ? power : luby(n - power + 1);
    }
}
