package klondike.study.results;

import java.io.Serializable;
import klondike.wording.Words;

/**
 * Sums of a number that each deal has, such as a score, and the mean that they estimate. A deal whose number is not known
 * counts as the least, except at the high end of the interval, where it counts as the most.
 *
 * @param least the lowest number that a deal can have
 * @param most the highest
 * @param deals all deals, whether their numbers are known or not
 * @param unknown those whose numbers are not
 * @param sum the sum of the known numbers
 * @param squares the sum of their squares
 */
public record MeanTally(int least, int most, long deals, long unknown, long sum, long squares) implements Serializable {
    /** The normal distribution's 97.5th percentile. */
    public static final double Z = 1.959963984540054;

    /** A mean and the ends of its 95% interval. */
    public record Mean(double value, double low, double high) {
        /** Such as "20.00 (95% interval 6.92 to 38.96)". */
        public String describe() {
            return Words.decimal(value, 2) + " (95% interval " + Words.decimal(low, 2) + " to " + Words.decimal(high, 2)
                    + ")";
        }
    }

    /** A tally of no deals. */
    static MeanTally between(int least, int most) {
        return new MeanTally(least, most, 0, 0, 0, 0);
    }

    MeanTally plus(long number) {
        return new MeanTally(least, most, deals + 1, unknown, sum + number, squares + number * number);
    }

    /** Adds a tally of other deals, which must have the same bounds. */
    public MeanTally plus(MeanTally other) {
        return new MeanTally(
                least, most, deals + other.deals, unknown + other.unknown, sum + other.sum, squares + other.squares);
    }

    MeanTally plusUnknown() {
        return new MeanTally(least, most, deals + 1, unknown + 1, sum, squares);
    }

    /** The mean. There must be a deal. */
    public Mean mean() {
        return new Mean(
                (double) (sum + unknown * least) / deals,
                Math.max(least, end(-Z, unknown, 0)),
                Math.min(most, end(Z, 0, unknown)));
    }

    /**
     * One end of the normal interval, after about two deals with the least and two with the most are added to the sample.
     * Without them, a small sample that happens to be all wins would have an interval of no width.
     */
    private double end(double standardErrors, long takenAsLeast, long takenAsMost) {
        double count = deals + Z * Z;
        double lows = takenAsLeast + Z * Z / 2;
        double highs = takenAsMost + Z * Z / 2;
        double mean = (sum + lows * least + highs * most) / count;
        double variance = (squares + lows * least * least + highs * most * most) / count - mean * mean;
        return mean + standardErrors * Math.sqrt(variance / count);
    }
}
