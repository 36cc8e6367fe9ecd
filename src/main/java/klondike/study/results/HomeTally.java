package klondike.study.results;

import java.io.Serializable;
import klondike.Scoring;
import klondike.solver.Verdict;
import klondike.study.Row;
import klondike.wording.Words;

/**
 * Sums of the most cards that can go home, that is, to the foundations, and the means that they estimate.
 *
 * <p>The deals that a limit leaves unproved are mostly lost ones, so to leave them out would raise the mean. They count
 * as no card home instead, except at the high end of the interval, where they count as won.
 *
 * @param deals all deals, proved or not
 * @param unproved those for which the most cards home is not known
 * @param sum the cards home of the others
 * @param squares the sum of the squares of those numbers
 */
public record HomeTally(long deals, long unproved, long sum, long squares) implements Serializable {
    public static final HomeTally EMPTY = new HomeTally(0, 0, 0, 0);

    private static final int ALL_CARDS = 52;

    /** The normal distribution's 97.5th percentile. */
    private static final double Z = 1.959963984540054;

    /** A mean and the ends of its 95% interval. */
    public record Mean(double value, double low, double high) {}

    /** Whether a row tells the most cards home. A win does so without a {@code home} cell. */
    static boolean isProved(Row row) {
        return row.home().isPresent() || row.verdict() == Verdict.WINNABLE;
    }

    public HomeTally plus(Row row) {
        long cards = row.home().orElse(ALL_CARDS);
        return plus(isProved(row) ? new HomeTally(1, 0, cards, cards * cards) : new HomeTally(1, 1, 0, 0));
    }

    public HomeTally plus(HomeTally other) {
        return new HomeTally(deals + other.deals, unproved + other.unproved, sum + other.sum, squares + other.squares);
    }

    /** The mean of the most cards home. There must be a deal. */
    public Mean home() {
        return new Mean((double) sum / deals, Math.max(0, end(-Z, 0)), Math.min(ALL_CARDS, end(Z, unproved)));
    }

    /** The mean Vegas score of perfect play. Each card pays the same, so it follows from the mean cards home. */
    public Mean vegas() {
        Mean home = home();
        return new Mean(score(home.value), score(home.low), score(home.high));
    }

    private static double score(double cards) {
        return Scoring.vegas(0) + cards * (Scoring.vegas(1) - Scoring.vegas(0));
    }

    /**
     * One end of the normal interval, after about two wins and two deals with no card home are added to the sample. Without
     * them, a small sample that happens to be all wins would have an interval of no width.
     */
    private double end(double standardErrors, long takenAsWon) {
        double count = deals + Z * Z;
        double addedWins = takenAsWon + Z * Z / 2;
        double mean = (sum + addedWins * ALL_CARDS) / count;
        double variance = (squares + addedWins * ALL_CARDS * ALL_CARDS) / count - mean * mean;
        return mean + standardErrors * Math.sqrt(variance / count);
    }

    /** A line for each mean, and one for the unproved deals if there are any. */
    public String describe() {
        String means = line("Mean cards home", home()) + "\n" + line("Mean Vegas score", vegas());
        return unproved == 0
                ? means
                : means + "\nThe most cards home is unproved for " + Words.count(unproved, "deal")
                        + ", counted as 0, and as 52 for the high end";
    }

    private String line(String name, Mean mean) {
        return name + (unproved == 0 ? " " : " at least ") + Words.decimal(mean.value, 2) + " (95% interval "
                + Words.decimal(mean.low, 2) + " to " + Words.decimal(mean.high, 2) + "), "
                + RateKind.PERFECT.knowledge();
    }
}
