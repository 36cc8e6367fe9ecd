package klondike.advice;

import java.util.Iterator;
import java.util.Objects;
import java.util.Optional;
import klondike.deal.Deal;
import klondike.deal.SeedRange;
import klondike.solver.Solver;
import klondike.solver.Verdict;

/** Picks the deals that are proved winnable out of a sequence, and counts those that it skips. Not thread-safe. */
public final class WinnableDeals {
    /** The most deals that {@link #next} tries. Under some rules no deal has the wanted difficulty, so the search has to end. */
    public static final int MAX_TRIES = 10_000;

    private final Iterator<Deal> deals;
    private final Solver solver;
    private final int easiest;
    private final int hardest;
    private long otherDifficulty;
    private long unwinnable;
    private long undecided;

    /**
     * Makes a finder.
     *
     * @param deals the candidates, such as those of a {@link SeedRange}
     * @param solver decides each of them, within its limits
     */
    public WinnableDeals(Iterator<Deal> deals, Solver solver) {
        this(deals, solver, 0, Difficulty.MAX);
    }

    /**
     * Makes a finder of deals within a range of {@link Difficulty}.
     *
     * @param deals the candidates
     * @param solver decides each of them that is in the range, or that may be lost
     * @param easiest the lowest difficulty to take
     * @param hardest the highest
     * @throws IllegalArgumentException unless they are in order, and from 0 to 100
     */
    public WinnableDeals(Iterator<Deal> deals, Solver solver, int easiest, int hardest) {
        if (easiest < 0 || easiest > hardest || hardest > Difficulty.MAX) {
            throw new IllegalArgumentException(
                    "a range of difficulty lies within 0..100, low end first; not " + easiest + ".." + hardest);
        }
        this.easiest = easiest;
        this.hardest = hardest;
        this.deals = Objects.requireNonNull(deals, "deals");
        this.solver = Objects.requireNonNull(solver, "solver");
    }

    /**
     * {@return the next winnable deal} There is none if the deals run out, if the thread is interrupted, or if {@link #MAX_TRIES}
     * in a row were skipped. After that, another call tries as many more.
     */
    public Optional<Deal> next() {
        for (int tries = 0; tries < MAX_TRIES && !Thread.currentThread().isInterrupted() && deals.hasNext(); tries++) {
            Deal deal = deals.next();
            boolean anyDifficulty = hardest - easiest == Difficulty.MAX;
            int difficulty = anyDifficulty ? Difficulty.MAX : Difficulty.of(deal.position());
            boolean inRange = easiest <= difficulty && difficulty <= hardest;
            // A rating below the maximum means that a game was won. At the maximum, only a search tells hard from lost.
            Verdict verdict = inRange || difficulty == Difficulty.MAX
                    ? solver.solve(deal.position()).verdict()
                    : Verdict.WINNABLE;
            switch (verdict) {
                case WINNABLE -> {
                    if (inRange) {
                        return Optional.of(deal);
                    }
                    otherDifficulty++;
                }
                case UNWINNABLE -> unwinnable++;
                case UNKNOWN -> {
                    if (!Thread.currentThread().isInterrupted()) {
                        undecided++;
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** {@return how many deals were skipped as proved lost} */
    public long unwinnable() {
        return unwinnable;
    }

    /** {@return how many deals were skipped because a limit ran out} */
    public long undecided() {
        return undecided;
    }

    /** {@return how many winnable deals were skipped as too easy or too hard} */
    public long otherDifficulty() {
        return otherDifficulty;
    }
}
