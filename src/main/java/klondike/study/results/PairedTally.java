package klondike.study.results;

import static klondike.study.results.MeanTally.Z;

import klondike.solver.Verdict;
import klondike.wording.Words;

/**
 * The verdicts of the same deals under two sets of rules, and the difference in win rate that they estimate. Only the deals
 * on which the two disagree add to its error, so it is known far better than the two separate intervals would suggest.
 * Not thread-safe.
 */
public final class PairedTally {

    private long deals;
    private long unknown;
    private long onlyFirst;
    private long onlySecond;

    /** The deals that could be won under the first rules alone, if each unknown verdict went that way. */
    private long mostOnlyFirst;

    private long mostOnlySecond;

    public void add(Verdict first, Verdict second) {
        deals++;
        unknown += first == Verdict.UNKNOWN || second == Verdict.UNKNOWN ? 1 : 0;
        onlyFirst += first == Verdict.WINNABLE && second == Verdict.UNWINNABLE ? 1 : 0;
        onlySecond += second == Verdict.WINNABLE && first == Verdict.UNWINNABLE ? 1 : 0;
        mostOnlyFirst += first != Verdict.UNWINNABLE && second != Verdict.WINNABLE ? 1 : 0;
        mostOnlySecond += second != Verdict.UNWINNABLE && first != Verdict.WINNABLE ? 1 : 0;
    }

    public long deals() {
        return deals;
    }

    /** The deals that are unknown under one set of rules or both. */
    public long unknown() {
        return unknown;
    }

    /** The deals that are known to be won under the first rules and lost under the second. */
    public long onlyFirst() {
        return onlyFirst;
    }

    public long onlySecond() {
        return onlySecond;
    }

    /** The first win rate less the second, as a fraction. An unknown deal counts for neither. */
    public double difference() {
        return (double) (onlyFirst - onlySecond) / deals;
    }

    /** The low end of the 95% interval, with each unknown verdict counted for the second rules. */
    public double low() {
        return lowEnd(onlyFirst, mostOnlySecond);
    }

    /** The high end of the 95% interval, with each unknown verdict counted for the first rules. */
    public double high() {
        return -lowEnd(onlySecond, mostOnlyFirst);
    }

    /**
     * The low end of the normal interval for paired rates, after one disagreement is added in each direction. That keeps
     * the interval wide enough when there are few of them, or none.
     */
    private double lowEnd(long gains, long losses) {
        double count = deals + 2.0;
        double difference = (gains - losses) / count;
        double variance = (gains + losses + 2) / count - difference * difference;
        return Math.max(-1, difference - Z * Math.sqrt(variance / count));
    }

    /** The difference in percentage points, such as "18.19 points (95% interval 17.43 to 18.95)". */
    public String describe() {
        return points(difference()) + " points (95% interval " + points(low()) + " to " + points(high()) + ")";
    }

    /** A difference of two rates in percentage points, such as "18.19". */
    public static String points(double difference) {
        return Words.decimal(100 * difference, 2);
    }
}
