package klondike.study.results;

import java.io.Serializable;
import klondike.Scoring;
import klondike.solver.Verdict;
import klondike.study.Row;
import klondike.study.results.MeanTally.Mean;
import klondike.wording.Words;

/**
 * Sums of the most cards that can go home, that is, to the foundations, and the means that they estimate.
 *
 * <p>The deals that a limit leaves unproved are mostly lost ones, so to leave them out would raise the mean. They count
 * as no card home instead, except at the high end of the interval, where they count as won.
 *
 * @param cards the cards home of each deal
 */
public record HomeTally(MeanTally cards) implements Serializable {
    private static final int ALL_CARDS = 52;

    public static final HomeTally EMPTY = new HomeTally(MeanTally.between(0, ALL_CARDS));

    /** Whether a row tells the most cards home. A win does so without a {@code home} cell. */
    static boolean isProved(Row row) {
        return row.home().isPresent() || row.verdict() == Verdict.WINNABLE;
    }

    public HomeTally plus(Row row) {
        return new HomeTally(isProved(row) ? cards.plus(row.home().orElse(ALL_CARDS)) : cards.plusUnknown());
    }

    public HomeTally plus(HomeTally other) {
        return new HomeTally(cards.plus(other.cards));
    }

    /** The deals for which the most cards home is not known. */
    public long unproved() {
        return cards.unknown();
    }

    /** The mean of the most cards home. There must be a deal. */
    public Mean home() {
        return cards.mean();
    }

    /** The mean Vegas score of perfect play. Each card pays the same, so it follows from the mean cards home. */
    public Mean vegas() {
        Mean home = home();
        return new Mean(score(home.value()), score(home.low()), score(home.high()));
    }

    private static double score(double cards) {
        return Scoring.vegas(0) + cards * (Scoring.vegas(1) - Scoring.vegas(0));
    }

    /** A line for each mean, and one for the unproved deals if there are any. */
    public String describe() {
        String means = line("Mean cards home", home()) + "\n" + line("Mean Vegas score", vegas());
        return unproved() == 0
                ? means
                : means + "\nThe most cards home is unproved for " + Words.count(unproved(), "deal")
                        + ", counted as 0, and as 52 for the high end";
    }

    private String line(String name, Mean mean) {
        return name + (unproved() == 0 ? " " : " at least ") + mean.describe() + ", " + Knowledge.ALL_CARDS;
    }
}
