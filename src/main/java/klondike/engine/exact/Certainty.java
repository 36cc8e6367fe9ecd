package klondike.engine.exact;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import klondike.Card;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.engine.budget.Budget;
import klondike.engine.budget.MemoryBudget;
import klondike.engine.moves.Progress;
import klondike.engine.network.Aim;
import klondike.engine.portable.SeededRandom;
import klondike.engine.state.CardBits;
import klondike.engine.state.Situation;
import org.jspecify.annotations.Nullable;

/**
 * What is proved of a situation: the share of the arrangements of its unknown cards that the best strategy wins.
 *
 * @param wins the arrangements that the best strategy wins. A loss is always 0 of 1.
 * @param deadlock the known cards that can never move, if those are the cause of a loss
 * @param turnsNothing whether the cause of a loss is that no unknown card can come into play
 * @param line the strategy's next moves; none in a lost game, or while a card is turning
 * @param strategy the search that holds all its later moves, if there was one
 */
public record Certainty(
        long wins,
        long arrangements,
        List<Card> deadlock,
        boolean turnsNothing,
        List<Move> line,
        @Nullable Expectimax strategy) {
    /** The nodes for a proof that needs no arrangement. Nearly every view that is not lost turns a card within a few. */
    private static final int STANDSTILL_NODES = 5_000;

    /** With up to six unknown cards, that is every arrangement. */
    private static final int REPLAYS = 720;

    /** A loss that has no simpler cause than that {@link #losesEveryArrangement}. */
    public static final Certainty LOST = new Certainty(0, 1, List.of(), false, List.of(), null);

    private Certainty(Situation situation, long wins, List<Move> line, @Nullable Expectimax strategy) {
        this(wins, wins == 0 ? 1 : Expectimax.arrangements(situation.unknown()), List.of(), false, line, strategy);
    }

    /** Settles a situation that has an unknown card, unless there are too many or a budget runs out. */
    public static Optional<Certainty> of(Situation situation, Budget budget, MemoryBudget memory) {
        try (Allowance allowance = new Allowance(budget, memory)) {
            return of(situation, budget, allowance);
        }
    }

    private static Optional<Certainty> of(Situation situation, Budget budget, Allowance allowance) {
        boolean few = Long.bitCount(situation.unknown()) <= ChanceGame.MOST_UNKNOWN;
        if (situation.turning() == 0) {
            budget.allow(few ? STANDSTILL_NODES : Long.MAX_VALUE);
            Standstill standstill = new Standstill(situation, allowance);
            boolean lost = standstill.isLost();
            budget.allow(Long.MAX_VALUE);
            if (lost) {
                return Optional.of(new Certainty(
                        0, 1, CardBits.toCards(standstill.deadlock()), standstill.turnsNothing(), List.of(), null));
            }
        }
        if (!few) {
            return Optional.empty();
        }
        Expectimax search = new Expectimax(situation, Aim.WIN, allowance);
        OptionalLong wins = search.count();
        if (wins.isEmpty()) {
            return Optional.empty();
        }
        List<Move> line =
                wins.getAsLong() > 0 && situation.turning() == 0 ? search.follow(situation.guess(), 1) : List.of();
        return Optional.of(new Certainty(situation, wins.getAsLong(), line, search));
    }

    /**
     * Whether a view has at most 720 arrangements, and each is proved lost with every card in sight. The solver has shortcuts
     * that {@link Expectimax} lacks, so this finds losses that are too deep for that. It stops at the first that is not.
     */
    public static boolean losesEveryArrangement(PlayerView view, Predicate<Position> isProvedLost) {
        if (view.unseen().size() > ChanceGame.MOST_UNKNOWN) {
            return false;
        }
        long count = Expectimax.arrangements(CardBits.of(view.unseen()));
        return count <= REPLAYS
                && IntStream.range(0, (int) count).allMatch(number -> isProvedLost.test(arrangement(view, number)));
    }

    /** The digits of the number, in the bases 2, 3, 4 and so on, choose the swaps of a shuffle. */
    private static Position arrangement(PlayerView view, int number) {
        List<Card> order = new ArrayList<>(view.unseen());
        for (int base = 2, rest = number; base <= order.size(); rest /= base++) {
            Collections.swap(order, base - 1, rest % base);
        }
        return view.arrange(order);
    }

    /** The strategy's moves, as far as the first that turns an unknown card, from the situation that this was made from. */
    public List<Move> untilTurn(Situation situation) {
        return strategy == null ? line : situation.untilTurn(strategy.follow(situation.guess(), Integer.MAX_VALUE));
    }

    /** What the solver has found for a situation with at most one unknown card. The line is its win, if it has one. */
    public static Certainty ofOneArrangement(Situation situation, boolean isWon, List<Move> line) {
        return new Certainty(
                situation, isWon ? 1 : 0, situation.untilTurn(Progress.first(situation.guess(), line)), null);
    }

    /**
     * Plays the strategy by the plain rules, in every arrangement of the view that this situation was made from. If there are
     * too many, it takes a sample, which can check only a sure win.
     *
     * @throws IllegalStateException if the strategy does not win as often as is claimed, which is a bug
     */
    public void replay(PlayerView view) {
        boolean all = arrangements <= REPLAYS;
        if (strategy == null || wins == 0 || !all && wins < arrangements) {
            return;
        }
        SeededRandom random = new SeededRandom(0);
        long won = 0;
        for (int i = 0; i < Math.min(arrangements, REPLAYS); i++) {
            Position position = arrangement(view, all ? i : random.below((int) arrangements));
            for (Move move : strategy.follow(position, Integer.MAX_VALUE)) {
                position = position.play(move);
            }
            won += position.isWon() ? 1 : 0;
        }
        if (won != Math.min(wins, REPLAYS)) {
            throw new IllegalStateException(
                    "the strategy does not win " + wins + " of " + arrangements + " from " + view);
        }
    }
}
