package klondike.solver.inquiry;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import klondike.Card;
import klondike.Move;
import klondike.PlayerView;
import klondike.engine.budget.Budget;
import klondike.engine.exact.Certainty;
import klondike.engine.portable.SeededRandom;
import klondike.engine.state.Situation;
import klondike.solver.Odds;
import klondike.solver.Result;
import klondike.solver.Solver;

/**
 * Finds a short way on from a sure win, as far as the next unknown card. The strategy that proves the win takes no care over its
 * length. So this takes a short win of one arrangement, cuts it where it turns an unknown card, and keeps it if the win is still
 * sure there. Each line turns such a card or wins, so following them ends.
 */
public final class SureLine {
    private static final int ARRANGEMENTS = 4;

    /** The most nodes for showing that one line keeps the win sure. */
    private static final int NODES = 100_000;

    private SureLine() {}

    /** The line for a view whose odds are a sure win. If the solver's limits run out, it may be only that of the odds. */
    public static List<Move> of(PlayerView view, Odds odds, Solver limited) {
        Solver solver = limited.withOneBudget();
        Budget budget = new Budget(
                limited.limits().maxNodes(),
                limited.limits().timeout().map(Budget::nanos).orElse(Long.MAX_VALUE));
        Situation situation = Situation.of(view);
        List<Card> order = new ArrayList<>(view.unseen());
        SeededRandom random = new SeededRandom(0);
        Set<List<Move>> tried = new HashSet<>();
        for (int i = 0;
                i < ARRANGEMENTS && solver.solveShort(view.arrange(order)) instanceof Result.Winnable win;
                i++) {
            // Up to its first unknown card, a line is legal in every arrangement.
            List<Move> line = situation.untilTurn(win.moves());
            if (order.size() <= 1
                    || tried.add(line)
                            && sureWin(situation.after(line), budget, solver).isPresent()) {
                return line;
            }
            random.shuffle(order);
        }
        return order.size() <= 1
                ? odds.line()
                : sureWin(situation, budget, solver)
                        .map(sure -> sure.untilTurn(situation))
                        .orElse(odds.line());
    }

    private static Optional<Certainty> sureWin(Situation situation, Budget budget, Solver solver) {
        return Certainty.of(situation, budget.part(NODES), solver.limits().newMemoryBudget())
                .filter(found -> found.wins() == found.arrangements());
    }
}
