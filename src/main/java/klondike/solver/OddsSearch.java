package klondike.solver;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import klondike.Card;
import klondike.Move;
import klondike.PlayerView;
import klondike.engine.budget.Budget;
import klondike.engine.budget.MemoryBudget;
import klondike.engine.exact.Certainty;
import klondike.engine.portable.SeededRandom;
import klondike.engine.state.Situation;

/** Finds the {@link Odds} of one view, on one budget. */
final class OddsSearch {
    /** The search for an exact chance keeps every state, and seldom succeeds later if it has not within this many nodes. */
    private static final long MOST_NODES = 1_000_000;

    /** Once a loss is proved, that search can only add its cause, and gets this many nodes. */
    private static final long NODES_FOR_CAUSE = 5_000;

    // Failing that, so many arrangements are solved, each for so many nodes, in the hope of a win and a loss.
    private static final int SAMPLES = 100;
    private static final int SAMPLE_NODES = 20_000;

    private OddsSearch() {}

    static Odds of(PlayerView view, Solver solver, Budget budget, MemoryBudget memory) {
        Situation situation = Situation.of(view);
        if (view.unseen().size() <= 1) {
            // One unknown card is known by elimination.
            Result result = solver.solve(situation.guess());
            if (result instanceof Result.Unknown unknown) {
                return new Odds(null, false, result.nodes(), unknown.stop());
            }
            List<Move> line = result instanceof Result.Winnable win ? win.moves() : List.of();
            return new Odds(
                    Certainty.ofOneArrangement(situation, result.verdict() == Verdict.WINNABLE, line),
                    false,
                    result.nodes(),
                    null);
        }
        Solver each = solver.withOneBudget(MOST_NODES);
        List<Result> solved = new ArrayList<>();
        boolean isLost = Certainty.losesEveryArrangement(view, position -> {
            Result result = each.solve(position);
            solved.add(result);
            return result.verdict() == Verdict.UNWINNABLE;
        });
        Budget exact = budget.part(isLost ? NODES_FOR_CAUSE : MOST_NODES);
        Optional<Certainty> found = Certainty.of(situation, exact, memory)
                .or(() -> Optional.of(Certainty.LOST).filter(lost -> isLost));
        long nodes = exact.nodes() + solved.stream().mapToLong(Result::nodes).sum();
        if (found.isPresent()) {
            found.get().replay(view);
            return new Odds(found.get(), Odds.of(found.get()).dependsOnUnknownCards(), nodes, null);
        }
        Set<Verdict> met = EnumSet.of(Verdict.UNKNOWN);
        SeededRandom random = new SeededRandom(0);
        List<Card> order = new ArrayList<>(view.unseen());
        for (int i = 0;
                i < SAMPLES
                        && met.size() < Verdict.values().length
                        && !budget.part(1).isExhausted();
                i++) {
            random.shuffle(order);
            Result result = solver.withOneBudget(SAMPLE_NODES).solve(view.arrange(order));
            met.add(result.verdict());
            nodes += result.nodes();
        }
        boolean depends = met.size() == Verdict.values().length;
        Budget left = budget.part(1);
        return new Odds(null, depends, nodes, !depends && left.isExhausted() ? Stop.of(left) : null);
    }
}
