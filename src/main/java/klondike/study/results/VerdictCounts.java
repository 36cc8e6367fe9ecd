package klondike.study.results;

import klondike.solver.Verdict;

/** Counts of verdicts, and the win rate that they estimate. The exported {@code Tally} gets its arithmetic from here. */
public record VerdictCounts(long winnable, long unwinnable, long unknown) {
    public static final VerdictCounts EMPTY = new VerdictCounts(0, 0, 0);

    /** The normal distribution's 97.5th percentile. */
    private static final double Z = 1.959963984540054;

    public VerdictCounts plus(Verdict verdict) {
        return switch (verdict) {
            case WINNABLE -> new VerdictCounts(winnable + 1, unwinnable, unknown);
            case UNWINNABLE -> new VerdictCounts(winnable, unwinnable + 1, unknown);
            case UNKNOWN -> new VerdictCounts(winnable, unwinnable, unknown + 1);
        };
    }

    public VerdictCounts plus(VerdictCounts other) {
        return new VerdictCounts(winnable + other.winnable, unwinnable + other.unwinnable, unknown + other.unknown);
    }

    public long deals() {
        return winnable + unwinnable + unknown;
    }

    /** The fraction of all deals that are known to be winnable; 0 if there are none. */
    public double rate() {
        return winnable == 0 ? 0 : (double) winnable / deals();
    }

    /** The low end of the 95% interval, with unknown deals counted as lost. */
    public double low() {
        return wilsonLow(winnable);
    }

    /** The high end of the 95% interval, with unknown deals counted as won. */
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
