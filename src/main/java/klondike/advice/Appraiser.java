package klondike.advice;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.Scoring;
import klondike.engine.blind.BlindSearch;
import klondike.engine.blind.WinChance;
import klondike.engine.budget.Budget;
import klondike.engine.budget.MemoryBudget;
import klondike.engine.exact.BestScore;
import klondike.engine.exact.Certainty;
import klondike.engine.state.CardBits;
import klondike.engine.state.Situation;
import klondike.solver.Limits;
import klondike.solver.Odds;
import klondike.solver.Result;
import klondike.solver.Solver;
import klondike.solver.Verdict;
import klondike.solver.inquiry.SureLine;

/** Does the blind player's thinking about one view, within one allowance of time. It proves what it can, and estimates the rest. */
final class Appraiser {
    /** The limits for solving a view that hides nothing. They count nodes, so that the answer does not depend on the machine. */
    private static final Limits ENDGAME = Limits.DEFAULT.withMaxNodes(100_000);

    /** With up to this many unknown cards, the exact chance is nearly always found, and gets the larger number of nodes. */
    private static final int FEW_UNKNOWN = 6;

    // The nodes for an exact chance, for each unit of effort.
    private static final int NODES_FOR_FEW = 250;
    private static final int NODES_FOR_MORE = 10;

    /** The nodes for finding a short line of a sure win. */
    private static final int NODES_FOR_LINE = 1_000_000;

    private final int effort;
    private final long maxNanos;
    private final Limits endgame;
    private final MemoryBudget memory;
    private final Budget clock;
    private boolean cutShort;

    Appraiser(int effort, long maxNanos, long maxBytes, MemoryBudget memory) {
        this.endgame = ENDGAME.withMemory(maxBytes);
        this.memory = memory;
        this.effort = effort;
        this.maxNanos = maxNanos;
        this.clock = new Budget(Long.MAX_VALUE, maxNanos);
    }

    /** The next moves, without the work of estimating a chance. */
    List<Move> line(PlayerView view) {
        Situation situation = Situation.of(view);
        return settle(situation)
                .map(Odds::of)
                .flatMap(found -> provedLine(situation, found))
                .orElseGet(() -> new BlindSearch(situation, clock).choose(effort));
    }

    Hint hint(PlayerView view) {
        return hint(view, OptionalDouble.empty());
    }

    /** The hint for a person, who is given a sure win as a short line. Judging a game does not need that. */
    Hint shortHint(PlayerView view) {
        Hint hint = hint(view);
        if (hint.chance() < 1 || hint.line().isEmpty()) {
            return hint;
        }
        Odds odds = hint.odds().orElseThrow();
        Budget time = new Budget(Long.MAX_VALUE, maxNanos / 3);
        Limits limits = endgame.withMaxNodes(NODES_FOR_LINE).withTimeout(Duration.ofNanos(maxNanos / 3 + 1));
        List<Move> line = SureLine.of(view, odds, new Solver(limits));
        return new Hint(line, odds, cutShort || time.isExhausted());
    }

    /**
     * The hint for a view that the line of another has led to, with no card turned. An estimate is that of a whole plan, so the
     * earlier one still holds, and the work of making it again is spared.
     */
    Hint next(Hint followed, PlayerView view) {
        return hint(view, followed.odds().isPresent() ? OptionalDouble.empty() : OptionalDouble.of(followed.chance()));
    }

    private Hint hint(PlayerView view, OptionalDouble estimated) {
        Situation situation = Situation.of(view);
        Optional<Odds> odds = settle(situation).map(certainty -> {
            certainty.replay(view);
            return Odds.of(certainty);
        });
        if (odds.isPresent()) {
            List<Move> line =
                    provedLine(situation, odds.get()).orElseGet(() -> new BlindSearch(situation, clock).choose(effort));
            return new Hint(line, odds.get(), cutShort);
        }
        // The move matters more than the last digit of its chance, so it may take most of the time.
        BlindSearch search = new BlindSearch(situation, new Budget(Long.MAX_VALUE, maxNanos / 2));
        List<Move> line = search.choose(effort);
        if (estimated.isPresent() && !line.isEmpty()) {
            return new Hint(line, estimated.getAsDouble(), cutShort || search.wasCutShort());
        }
        WinChance estimate = WinChance.after(search, situation, effort, clock);
        return new Hint(line, estimate.chance(), cutShort || search.wasCutShort() || estimate.wasCutShort());
    }

    /** A line from a view, with the chance that is left after it. That is judged before any card that it turns is known. */
    Hint after(PlayerView view, List<Move> line) {
        Situation situation = Situation.of(view).after(line);
        Optional<Certainty> certainty = settle(situation);
        if (certainty.isPresent()) {
            return new Hint(line, Odds.of(certainty.get()), cutShort);
        }
        WinChance estimate = WinChance.of(situation, effort, clock, 0);
        return new Hint(line, estimate.chance(), cutShort || estimate.wasCutShort());
    }

    /**
     * What to show a player in place of a mistake. With unlimited passes, a hint to look through the stock only puts the
     * choice off. So this gives the best card move instead, if one leaves more than a chance that it has to beat.
     */
    List<Move> telling(PlayerView view, List<Move> hinted, double toBeat) {
        if (view.rules().passes().isPresent() || Alternatives.movesCard(hinted)) {
            return hinted;
        }
        return Alternatives.of(view).stream()
                .filter(Alternatives::movesCard)
                .map(line -> after(view, line))
                .filter(choice -> choice.chance() > toBeat)
                .max(Comparator.comparingDouble(Hint::chance))
                .map(Hint::line)
                .orElse(hinted);
    }

    /** An estimate of the chance after a line, from samples that nothing else uses. A line's last move may have turned a card. */
    double secondOpinion(PlayerView view, List<Move> line) {
        return WinChance.of(Situation.of(view).after(line), effort, clock, 1).chance();
    }

    /** The mean number of cards home after a line and the best play for them, if that can be found exactly. */
    Optional<Double> cardsHomeAfter(PlayerView view, List<Move> line) {
        return bestScore(Situation.of(view).after(line)).map(BestScore::cardsHome);
    }

    private Optional<Certainty> settle(Situation situation) {
        return exactly(
                situation,
                budget -> Long.bitCount(situation.unknown()) <= 1
                        ? solve(situation)
                        : Certainty.of(situation, budget, memory).or(() -> solveEach(situation)));
    }

    /** A loss that is proved by solving every arrangement. */
    private Optional<Certainty> solveEach(Situation situation) {
        if (situation.turning() != 0 || Long.bitCount(situation.unknown()) > FEW_UNKNOWN) {
            return Optional.empty();
        }
        PlayerView view = PlayerView.hidingOnly(situation.guess(), CardBits.toCards(situation.unknown()));
        Budget time = new Budget(Long.MAX_VALUE, maxNanos / 8);
        Solver solver = new Solver(endgame.withTimeout(Duration.ofNanos(maxNanos / 8 + 1))).withOneBudget();
        if (Certainty.losesEveryArrangement(view, position -> solver.solve(position) instanceof Result.Unwinnable)) {
            return Optional.of(Certainty.LOST);
        }
        cutShort |= time.isExhausted();
        return Optional.empty();
    }

    private Optional<BestScore> bestScore(Situation situation) {
        return exactly(situation, budget -> BestScore.of(situation, budget, memory));
    }

    /** Makes an exact search, with the nodes that the effort allows and a third of the time. */
    private <T> Optional<T> exactly(Situation situation, Function<Budget, Optional<T>> search) {
        boolean few = Long.bitCount(situation.unknown()) <= FEW_UNKNOWN;
        Budget budget = new Budget((long) effort * (few ? NODES_FOR_FEW : NODES_FOR_MORE), maxNanos / 3);
        Optional<T> found = search.apply(budget);
        cutShort |= found.isEmpty() && !budget.isOutOfNodes() && budget.isExhausted();
        return found;
    }

    /** One unknown card is known by elimination, so the solver can take over. */
    private Optional<Certainty> solve(Situation situation) {
        Result result = peek(situation
                        .guess()
                        .withRules(situation.guess().rules().withScoring(Scoring.STANDARD)))
                .result();
        List<Move> win = result instanceof Result.Winnable found ? found.moves() : List.of();
        return result instanceof Result.Unknown
                ? Optional.empty()
                : Optional.of(Certainty.ofOneArrangement(situation, result instanceof Result.Winnable, win));
    }

    private Peek peek(Position position) {
        // A peek makes up to two searches, and the blind search must still fit in if they decide nothing.
        return new Advisor(new Solver(endgame.withTimeout(Duration.ofNanos(maxNanos / 4 + 1)))).peek(position);
    }

    /** The best strategy's moves. Under Vegas scoring every card home pays, so only a sure win is sure to score best. */
    private Optional<List<Move>> provedLine(Situation situation, Odds odds) {
        if (odds.verdict() == Verdict.WINNABLE || situation.guess().rules().scoring() != Scoring.VEGAS) {
            return Optional.of(odds.line());
        }
        return Long.bitCount(situation.unknown()) <= 1
                ? Optional.of(situation.untilTurn(peek(situation.guess()).line()))
                : bestScore(situation).map(BestScore::line);
    }
}
