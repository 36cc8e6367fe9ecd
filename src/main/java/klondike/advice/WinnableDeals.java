package klondike.advice;

import java.util.Iterator;
import java.util.Optional;
import klondike.deal.Deal;
import klondike.deal.SeedRange;
import klondike.solver.Solver;

/** Picks the deals that are proved winnable out of a sequence, and counts those that it skips. Not thread-safe. */
public final class WinnableDeals {
    private final Iterator<Deal> deals;
    private final Solver solver;
    private long unwinnable;
    private long undecided;

    /**
     * Makes a finder.
     *
     * @param deals the candidates, such as those of a {@link SeedRange}
     * @param solver decides each of them, within its limits
     */
    public WinnableDeals(Iterator<Deal> deals, Solver solver) {
        this.deals = deals;
        this.solver = solver;
    }

    /** {@return the next winnable deal; nothing if there are no more, or the thread is interrupted} */
    public Optional<Deal> next() {
        while (deals.hasNext() && !Thread.currentThread().isInterrupted()) {
            Deal deal = deals.next();
            switch (solver.solve(deal.position()).verdict()) {
                case WINNABLE -> {
                    return Optional.of(deal);
                }
                case UNWINNABLE -> unwinnable++;
                case UNKNOWN -> undecided++;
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
}
