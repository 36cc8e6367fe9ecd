package klondike.engine.exact;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import klondike.Move;
import klondike.engine.budget.Budget;
import klondike.engine.budget.MemoryBudget;
import klondike.engine.network.Aim;
import klondike.engine.state.Situation;

/**
 * The strategy that puts the most cards home on average, and so has the best Vegas score. It may pass up a chance of winning.
 *
 * @param cardsHome the mean over every arrangement of the unknown cards
 * @param line the next moves; none if it is best to stop, or while a card is turning
 */
public record BestScore(double cardsHome, List<Move> line) {
    /** Finds it for a situation that has an unknown card, unless there are too many or a budget runs out. */
    public static Optional<BestScore> of(Situation situation, Budget budget, MemoryBudget memory) {
        if (Long.bitCount(situation.unknown()) > ChanceGame.MOST_UNKNOWN) {
            return Optional.empty();
        }
        try (Allowance allowance = new Allowance(budget, memory)) {
            Expectimax search = new Expectimax(situation, Aim.CARDS_HOME, allowance);
            OptionalLong total = search.count();
            if (total.isEmpty()) {
                return Optional.empty();
            }
            return Optional.of(new BestScore(
                    (double) total.getAsLong() / Expectimax.arrangements(situation.unknown()),
                    situation.turning() == 0 ? search.follow(situation.guess(), 1) : List.of()));
        }
    }
}
