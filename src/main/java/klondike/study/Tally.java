package klondike.study;

import static klondike.study.results.MeanTally.Z;

import klondike.solver.Verdict;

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
        return switch (verdict) {
            case WINNABLE -> new Tally(winnable + 1, unwinnable, unknown);
            case UNWINNABLE -> new Tally(winnable, unwinnable + 1, unknown);
            case UNKNOWN -> new Tally(winnable, unwinnable, unknown + 1);
        };
    }

    /**
     * {@return the sum of two tallies}
     *
     * @param other a tally of other deals
     */
    public Tally plus(Tally other) {
        return new Tally(winnable + other.winnable, unwinnable + other.unwinnable, unknown + other.unknown);
    }

    /** {@return how many deals there are} */
    public long deals() {
        return winnable + unwinnable + unknown;
    }

    /** {@return the fraction of all deals that are known to be winnable; 0 if there are none} */
    public double rate() {
        return winnable == 0 ? 0 : (double) winnable / deals();
    }

    /** {@return the low end of the 95% Wilson interval, with unknown deals counted as lost} */
    public double low() {
        return wilsonLow(winnable);
    }

    /** {@return the high end of the 95% Wilson interval, with unknown deals counted as won} */
    public double high() {
        return 1 - wilsonLow(unwinnable);
    }

    /** The low end of Wilson's score interval for this many successes. Unlike the usual interval, it stays within 0 to 1. */
    private double wilsonLow(long hits) {
        if (hits == 0) {
            return 0;
        }
        double spread = Z * Math.sqrt((double) hits * (deals() - hits) / deals() + Z * Z / 4);
        return (hits + Z * Z / 2 - spread) / (deals() + Z * Z);
    }
}
