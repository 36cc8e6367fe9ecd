package klondike.engine.blind;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import klondike.engine.state.State;
import org.jspecify.annotations.Nullable;

/**
 * Finds the most promising {@link Plan}s that end by turning a card. Until a card is turned nothing is left to chance, so
 * this is an ordinary <i>beam search</i>: it makes every plan one move longer, keeps the best few, and repeats.
 */
final class Planner {

    private static final int MAX_MOVES = 12;

    private static final Comparator<Plan> BEST_FIRST =
            Comparator.comparingDouble(Plan::worth).reversed();

    private final BlindGame game;
    private final Evaluator evaluator;
    private final Tactics tactics;
    private final Choices choices = new Choices();
    private final Set<Long> reached = new HashSet<>();

    Planner(BlindGame game, Evaluator evaluator, Tactics tactics) {
        this.tactics = tactics;
        this.game = game;
        this.evaluator = evaluator;
    }

    /**
     * The plans that start with one of some choices, best first. A plan is complete when it turns a card, wins, has {@link
     * #MAX_MOVES} moves, or reaches a point where stopping scores something. If none is, each choice is a plan by itself.
     */
    List<Plan> plans(Choices first) {
        reached.clear();
        List<Plan> complete = new ArrayList<>();
        List<Plan> open = new ArrayList<>();
        double discount = 1 - tactics.moveCost();
        extend(null, first, discount, complete, open);
        List<Plan> singleMoves = open;

        for (int moves = 1; moves < MAX_MOVES && !open.isEmpty(); moves++) {
            List<Plan> beam = best(open);
            open = new ArrayList<>();
            discount *= 1 - tactics.moveCost();
            for (Plan plan : beam) {
                game.advance(plan.end(), choices);
                extend(plan, choices, discount, complete, open);
                double onStopping = evaluator.worthOfStopping(choices);
                if (onStopping > 0) {
                    complete.add(new Plan(plan.before(), plan.end(), onStopping));
                }
            }
        }
        complete.addAll(best(open));
        List<Plan> plans = complete.isEmpty() ? singleMoves : complete;
        plans.sort(BEST_FIRST);
        return plans;
    }

    private List<Plan> best(List<Plan> plans) {
        plans.sort(BEST_FIRST);
        return plans.subList(0, Math.min(tactics.beamWidth(), plans.size()));
    }

    private void extend(@Nullable Plan plan, Choices next, double discount, List<Plan> complete, List<Plan> open) {
        for (int i = 0; i < next.size(); i++) {
            Afterstate after = next.get(i);
            if (reached.add(key(after.state))) {
                double banked = evaluator.banked(after);
                double worth = banked + (evaluator.worth(after) - banked) * discount;
                (after.turning == 0 ? open : complete).add(new Plan(plan, after.copy(), worth));
            }
        }
    }

    /** Tells apart the states of one search. Two with the same key would only cost a plan. */
    private static long key(State state) {
        return (state.key(state.home) << 5 | state.offset) << 2 | state.recycles & 3;
    }
}
