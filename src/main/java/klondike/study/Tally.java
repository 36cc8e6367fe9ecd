package klondike.study;

import klondike.solver.Verdict;
import klondike.study.results.VerdictCounts;

/**
 * Counts of verdicts, and the win rate that they estimate.
 *
 * @param winnable deals that can be won
 * @param unwinnable deals that cannot
 * @param unknown deals on which the search reached a limit before it could tell
 */
public record Tally(long winnable, long unwinnable, long unknown) {
    /** No deals yet. */
    public static final Tally EMPTY = new Tally(0, 0, 0);

    /**
     * {@return this tally with one more deal}
     *
     * @param verdict its verdict
     */
    public Tally plus(Verdict verdict) {
        return of(counts().plus(verdict));
    }

    /**
     * {@return the sum of two tallies}
     *
     * @param other a tally of other deals
     */
    public Tally plus(Tally other) {
        return of(counts().plus(other.counts()));
    }

    /** {@return how many deals there are} */
    public long deals() {
        return counts().deals();
    }

    /** {@return the fraction of all deals that are known to be winnable; 0 if there are none} */
    public double rate() {
        return counts().rate();
    }

    /** {@return the low end of the 95% Wilson interval, with unknown deals counted as lost} */
    public double low() {
        return counts().low();
    }

    /** {@return the high end of the 95% Wilson interval, with unknown deals counted as won} */
    public double high() {
        return counts().high();
    }

    static Tally of(VerdictCounts counts) {
        return new Tally(counts.winnable(), counts.unwinnable(), counts.unknown());
    }

    private VerdictCounts counts() {
        return new VerdictCounts(winnable, unwinnable, unknown);
    }
}
