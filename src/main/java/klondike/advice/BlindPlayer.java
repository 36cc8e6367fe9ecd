package klondike.advice;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import klondike.Game;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.engine.blind.BlindSearch;
import klondike.solver.Limits;
import klondike.solver.Result;
import klondike.solver.Solver;

/**
 * Plays without undo, and without seeing the face-down cards. It decides from a {@link PlayerView}, which does not hold
 * their order, and the same view always gets the same answer.
 *
 * <p>Immutable and thread-safe. It searches on the calling thread; if that is interrupted, it gives the best move so far.
 */
public final class BlindPlayer implements Player {
    private static final int DEFAULT_EFFORT = 400;
    private static final int MAX_EFFORT = 1_000_000;

    /** The limits for solving a view that hides nothing. A timeout would make the answer depend on the machine. */
    private static final Limits ENDGAME = Limits.DEFAULT.withMaxNodes(100_000);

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
     * @param samples the most arrangements of the face-down cards that are tried for one move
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
        return new BlindPlayer(effort, TimeUnit.NANOSECONDS.convert(timeout));
    }

    /** {@return the most arrangements of the face-down cards that are tried for one move} */
    public int effort() {
        return effort;
    }

    /**
     * {@return this player's next move, and its chance of winning the game} Following its hints never loops.
     *
     * @param view what the player sees
     */
    public Hint hint(PlayerView view) {
        long start = System.nanoTime();
        return endgame(view).orElseGet(() -> {
            BlindSearch search = new BlindSearch(view);
            List<Move> line = cut(view, search.choose(effort));
            return new Hint(line, line.isEmpty() ? 0 : search.chance(), System.nanoTime() - start > maxNanos);
        });
    }

    private static List<Move> cut(PlayerView view, List<Move> line) {
        Position position = view.arrange(view.unseen());
        for (int i = 0; i < line.size(); i++) {
            Position next = position.play(line.get(i));
            if (line.get(i).equals(Move.DRAW)
                    && next.waste().stream().skip(position.waste().size()).anyMatch(view.unseen()::contains)) {
                return line.subList(0, i + 1);
            }
            position = next;
        }
        return line;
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
     * {@return the {@linkplain Hint#line line} of a hint alone}
     *
     * @param view what the player sees
     */
    @Override
    public List<Move> choose(PlayerView view) {
        return endgame(view).map(Hint::line).orElseGet(() -> cut(view, new BlindSearch(view).choose(effort)));
    }

    /**
     * Asks the solver when at most one card is face down: that card is known by elimination, so the answer is certain.
     */
    private static Optional<Hint> endgame(PlayerView view) {
        if (view.unseen().size() > 1) {
            return Optional.empty();
        }
        Peek peek = new Advisor(new Solver(ENDGAME)).peek(view.arrange(view.unseen()));
        return peek.result() instanceof Result.Unknown
                ? Optional.empty()
                : Optional.of(
                        new Hint(cut(view, peek.line()), peek.result() instanceof Result.Winnable ? 1 : 0, false));
    }
}
