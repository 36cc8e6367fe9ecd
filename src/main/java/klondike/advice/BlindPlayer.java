package klondike.advice;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;
import klondike.Game;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.engine.blind.BlindSearch;
import klondike.engine.blind.WinChance;
import klondike.engine.budget.Budget;
import klondike.solver.Limits;
import klondike.solver.Result;
import klondike.solver.Solver;

/**
 * Plays without undo, and without seeing the face-down cards. It decides from a {@link PlayerView}, which does not hold
 * the order of the unseen cards, and without a timeout the same view always gets the same answer. It plays to win, or under
 * Vegas scoring for the most cards home.
 *
 * <p>Immutable and thread-safe. It searches on the calling thread; if that is interrupted, it gives the best move so far.
 */
public final class BlindPlayer implements Player {
    private static final int DEFAULT_EFFORT = 400;
    private static final int MAX_EFFORT = 1_000_000;

    /** The limits for solving a view that hides nothing. They count nodes, so that the answer does not depend on the machine. */
    private static final Limits ENDGAME = Limits.DEFAULT.withMaxNodes(100_000);

    /** The part of a timeout that the search may use. The rest is for the sample under way, and for pauses of the JVM. */
    private static final int PERCENT_FOR_SEARCH = 85;

    private final int effort;
    private final long maxNanos;

    /** Makes a player with the default effort, 400, and no timeout. A game takes it under a second. */
    public BlindPlayer() {
        this(DEFAULT_EFFORT, Long.MAX_VALUE);
    }

    private BlindPlayer(int effort, long maxNanos) {
        this.effort = effort;
        this.maxNanos = maxNanos;
    }

    /**
     * {@return a player that trades time for strength differently}
     *
     * @param samples the most arrangements of the unseen cards that are tried for one move
     * @throws IllegalArgumentException unless it is 1 to 1,000,000
     */
    public BlindPlayer withEffort(int samples) {
        if (samples < 1 || samples > MAX_EFFORT) {
            throw new IllegalArgumentException("the effort is 1 to " + MAX_EFFORT + ", not " + samples);
        }
        return new BlindPlayer(samples, maxNanos);
    }

    /**
     * {@return a player that gives its best move so far when a time is up} Its answers then depend on the machine; see {@link
     * Hint#isCutShort}.
     *
     * @param timeout the time for one hint or move
     * @throws IllegalArgumentException unless it is positive
     */
    public BlindPlayer withTimeout(Duration timeout) {
        if (timeout.isNegative() || timeout.isZero()) {
            throw new IllegalArgumentException("a timeout must be positive, not " + timeout);
        }
        return new BlindPlayer(effort, Budget.nanos(timeout));
    }

    /** {@return the most arrangements of the unseen cards that are tried for one move} */
    public int effort() {
        return effort;
    }

    /**
     * {@return this player's next move, and its chance of winning the game} Following its hints never loops.
     *
     * @param view what the player sees
     */
    public Hint hint(PlayerView view) {
        return advise(view, () -> new WinChance(view).chance());
    }

    /**
     * {@return the game that following the hints gives, until it is won or no move makes progress} Each choice is made from
     * {@link PlayerView#knownIn}, and the rules have accepted each move.
     *
     * @param start any position
     */
    public Game play(Position start) {
        return new Referee().play(this, start).orElseThrow();
    }

    /**
     * {@return the {@linkplain Hint#line line} of a hint, without the work of estimating its chance}
     *
     * @param view what the player sees
     */
    @Override
    public List<Move> choose(PlayerView view) {
        return advise(view, () -> Double.NaN).line();
    }

    private Hint advise(PlayerView view, DoubleSupplier estimate) {
        Budget budget = new Budget(Long.MAX_VALUE, maxNanos / 100 * PERCENT_FOR_SEARCH);
        boolean cutShort = false;
        if (hidesNothing(view)) {
            // A peek makes up to two searches, and the blind search must still fit in if they decide nothing.
            Duration allowed = Duration.ofNanos(maxNanos / 3 + 1);
            Budget firstSearch = new Budget(Long.MAX_VALUE, allowed.toNanos());
            Peek peek = new Advisor(new Solver(ENDGAME.withTimeout(allowed))).peek(view.arrange(view.unseen()));
            cutShort = firstSearch.isExhausted();
            if (!(peek.result() instanceof Result.Unknown)) {
                return new Hint(peek.line(), peek.result() instanceof Result.Winnable ? 1 : 0, cutShort);
            }
        }
        // The chance comes first, since it cannot be cut short.
        double chance = estimate.getAsDouble();
        BlindSearch search = new BlindSearch(view, budget);
        List<Move> line = search.choose(effort);
        return new Hint(line, chance, cutShort || search.wasCutShort());
    }

    /** Whether the talon has been seen, and at most one card is face down. That card is known by elimination. */
    private static boolean hidesNothing(PlayerView view) {
        return view.unseen().size() <= 1
                && Stream.concat(view.waste().stream(), view.stock().stream()).allMatch(Optional::isPresent);
    }
}
