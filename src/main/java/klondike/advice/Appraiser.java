package klondike.advice;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.Scoring;
import klondike.engine.blind.BlindSearch;
import klondike.engine.blind.WinChance;
import klondike.engine.budget.Budget;
import klondike.engine.exact.Certainty;
import klondike.engine.state.Situation;
import klondike.solver.Limits;
import klondike.solver.Odds;
import klondike.solver.Result;
import klondike.solver.Solver;

/** Does the blind player's thinking about one view, within one allowance of time. It proves what it can, and estimates the rest. */
final class Appraiser {
    /** The limits for solving a view that hides nothing. They count nodes, so that the answer does not depend on the machine. */
    private static final Limits ENDGAME = Limits.DEFAULT.withMaxNodes(100_000);

    /** With up to this many unknown cards, the exact chance is nearly always found, and gets the larger number of nodes. */
    private static final int FEW_UNKNOWN = 6;

    // The nodes for an exact chance, for each unit of effort.
    private static final int NODES_FOR_FEW = 250;
    private static final int NODES_FOR_MORE = 10;

    private final int effort;
    private final long maxNanos;
    private final Budget clock;
    private boolean cutShort;

    Appraiser(int effort, long maxNanos) {
        this.effort = effort;
        this.maxNanos = maxNanos;
        this.clock = new Budget(Long.MAX_VALUE, maxNanos);
    }

    /** The next moves, without the work of estimating a chance. */
    List<Move> line(PlayerView view) {
        Situation situation = Situation.of(view);
        return settle(situation)
                .flatMap(found -> provedLine(situation, found))
                .orElseGet(() -> new BlindSearch(situation, clock).choose(effort));
    }

    Hint hint(PlayerView view) {
        return hint(view, OptionalDouble.empty());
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
        Optional<Certainty> certainty = settle(situation);
        if (certainty.isPresent()) {
            certainty.get().replay(view);
            List<Move> line = provedLine(situation, certainty.get())
                    .orElseGet(() -> new BlindSearch(situation, clock).choose(effort));
            return new Hint(line, Odds.of(certainty.get()), cutShort);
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

    /** An estimate of the chance after a line, from samples that nothing else uses. A line's last move may have turned a card. */
    double secondOpinion(PlayerView view, List<Move> line) {
        return WinChance.of(Situation.of(view).after(line), effort, clock, 1).chance();
    }

    private Optional<Certainty> settle(Situation situation) {
        int unknown = Long.bitCount(situation.unknown());
        Budget budget =
                new Budget((long) effort * (unknown <= FEW_UNKNOWN ? NODES_FOR_FEW : NODES_FOR_MORE), maxNanos / 3);
        Optional<Certainty> certainty = unknown <= 1 ? solve(situation) : Certainty.of(situation, budget);
        cutShort |= certainty.isEmpty() && !budget.isOutOfNodes() && budget.isExhausted();
        return certainty;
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
        return new Advisor(new Solver(ENDGAME.withTimeout(Duration.ofNanos(maxNanos / 4 + 1)))).peek(position);
    }

    /** The best strategy's moves. Under Vegas scoring a lost game still pays, and that may take a search of another kind. */
    private Optional<List<Move>> provedLine(Situation situation, Certainty certainty) {
        if (certainty.wins() > 0 || situation.guess().rules().scoring() != Scoring.VEGAS) {
            return Optional.of(certainty.line());
        }
        return Long.bitCount(situation.unknown()) <= 1
                ? Optional.of(situation.untilTurn(peek(situation.guess()).line()))
                : Optional.empty();
    }
}
