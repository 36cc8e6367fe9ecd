package klondike.advice;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import klondike.Game;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.Scoring;
import klondike.engine.budget.Budget;
import klondike.engine.budget.MemoryBudget;
import klondike.solver.Limits;

/**
 * Plays without undo, and without seeing the face-down cards. It decides from a {@link PlayerView}, which does not hold
 * the order of the unseen cards, and without a timeout the same view always gets the same answer. It plays to win, or under
 * Vegas scoring for the most cards home.
 *
 * <p>Immutable and thread-safe. It searches on the calling thread, unless it is made by {@link #onEveryCore}. If that thread is
 * interrupted, it gives the best move so far.
 */
public final class BlindPlayer implements Player {
    private static final int DEFAULT_EFFORT = 400;
    private static final int MAX_EFFORT = 1_000_000;

    /** The part of a timeout that the search may use. The rest is for the sample under way, and for pauses of the JVM. */
    private static final int PERCENT_FOR_SEARCH = 85;

    private final int effort;
    private final long maxNanos;
    private final long maxBytes;
    private final MemoryBudget memory;
    private final boolean everyCore;

    /** Makes a player with the default effort, 400, no timeout, and the memory of {@link Limits#DEFAULT}. A game takes it under a second. */
    public BlindPlayer() {
        this(DEFAULT_EFFORT, Long.MAX_VALUE, Limits.DEFAULT.memory(), false);
    }

    private BlindPlayer(int effort, long maxNanos, long maxBytes, boolean everyCore) {
        this.everyCore = everyCore;
        this.maxBytes = maxBytes;
        this.memory = Limits.DEFAULT.withMemory(maxBytes).newMemoryBudget();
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
        return new BlindPlayer(samples, maxNanos, maxBytes, everyCore);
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
        return new BlindPlayer(effort, Budget.nanos(timeout), maxBytes, everyCore);
    }

    /**
     * {@return a player with another cap on memory} A search for an exact answer that reaches the cap gives way to an
     * estimate, whatever the effort. It never takes more than 60% of the Java heap.
     *
     * @param bytes the most memory for this player's searches, on all threads together
     * @throws IllegalArgumentException unless it is positive
     */
    public BlindPlayer withMemory(long bytes) {
        return new BlindPlayer(effort, maxNanos, bytes, everyCore);
    }

    /**
     * {@return a player whose {@link #review} shares its work with Java's common fork-join pool} The review is the same, unless the
     * threads run short of the memory that they share.
     */
    public BlindPlayer onEveryCore() {
        return new BlindPlayer(effort, maxNanos, maxBytes, true);
    }

    /** {@return the most arrangements of the unseen cards that are tried for one move} */
    public int effort() {
        return effort;
    }

    /**
     * {@return this player's next move, and its chance of winning the game} Following its hints always leads to a win, to a
     * card that has not been seen, or to a hint with no move.
     *
     * @param view what the player sees
     */
    public Hint hint(PlayerView view) {
        return appraiser().shortHint(view);
    }

    /**
     * {@return each distinct choice with the chance that it leaves, best first} The first is the {@link #hint}, and there are
     * none if that has no move. All are judged on the same guesses at the unseen cards. The hint has been chosen by more than
     * its estimate, so another whose estimate comes out higher is given the hint's. Under Vegas scoring the best is
     * the one that scores most, which may not leave the best chance.
     *
     * @param view what the player sees
     */
    public List<Hint> choices(PlayerView view) {
        Appraiser appraiser = appraiser();
        Hint best = appraiser.shortHint(view);
        if (best.line().isEmpty()) {
            return List.of();
        }
        Stream<Hint> others = Alternatives.of(view).stream()
                .filter(line -> !Alternatives.name(line).equals(Alternatives.name(best.line())))
                .map(line -> best.chance() == 0
                        ? new Hint(line, best.odds().orElseThrow(), false)
                        : appraiser.after(view, line))
                .map(other -> other.chance() > best.chance()
                        ? new Hint(other.line(), best.chance(), other.isCutShort())
                        : other)
                .sorted(Comparator.comparingDouble(Hint::chance).reversed());
        if (view.rules().scoring() != Scoring.VEGAS || best.chance() == 1) {
            return Stream.concat(Stream.of(best), others).toList();
        }
        // The hint's own chance is that of playing to win, which its line may not do.
        Hint first = best.chance() == 0 ? best : appraiser.after(view, best.line());
        Map<List<Move>, Double> cardsHome = new HashMap<>();
        Comparator<Hint> byScore = Comparator.comparingDouble(choice -> cardsHome.computeIfAbsent(
                choice.line(), line -> appraiser.cardsHomeAfter(view, line).orElse(0.0)));
        return Stream.concat(Stream.of(first), others.sorted(byScore.reversed()))
                .toList();
    }

    /**
     * {@return the game that following {@link #choose} gives, until it is won or that has no move} Each choice is made from
     * {@link PlayerView#knownIn}, and the rules have accepted each move.
     *
     * @param start any position
     */
    public Game play(Position start) {
        return new Referee().play(this, start).orElseThrow();
    }

    /**
     * {@return the {@linkplain Hint#line line} of a hint, without the work of estimating its chance or of shortening a sure win}
     *
     * @param view what the player sees
     */
    @Override
    public List<Move> choose(PlayerView view) {
        return appraiser().line(view);
    }

    /**
     * {@return a review of a game, which takes about a second} No timeout applies.
     *
     * @param game the game, without the moves that were undone
     */
    public Review review(Game game) {
        return review(game, PlayerView.seenIn(game.restart()), soFar -> {});
    }

    /**
     * {@return a review of a game whose player had seen more, or less, than its start shows}
     *
     * @param game the game, with any unknown cards in their places in any order
     * @param seen what the player had seen before the first move
     * @param progress is given the review of the first moves, again and again as it grows, on one thread at a time
     * @throws CancellationException if the thread is interrupted
     */
    public Review review(Game game, PlayerView seen, Consumer<Review> progress) {
        Objects.requireNonNull(progress, "progress");
        return new Reviewer(
                        game, seen.unseen(), () -> new Appraiser(effort, Long.MAX_VALUE, maxBytes, memory), progress)
                .review(everyCore);
    }

    private Appraiser appraiser() {
        return new Appraiser(effort, maxNanos / 100 * PERCENT_FOR_SEARCH, maxBytes, memory);
    }
}
