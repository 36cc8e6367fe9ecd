package klondike.study.results;

import klondike.format.FormatException;
import klondike.solver.Verdict;
import klondike.study.Row;
import klondike.study.Tally;
import klondike.wording.Words;

/** The two kinds of win rate, which differ in what the player is allowed to know. */
public enum RateKind {
    /** The share of deals that a player who sees every card can win. */
    PERFECT("winnable", "unwinnable"),
    /** The share of deals that a blind player won, who cannot see face-down cards. */
    BLIND("won", "lost");

    private final String win;
    private final String loss;

    RateKind(String win, String loss) {
        this.win = win;
        this.loss = loss;
    }

    /** Whether a row counts as a win, a loss or unknown. Throws {@link FormatException} if a blind result is needed and missing. */
    public Verdict of(Row row) {
        if (this == PERFECT) {
            return row.verdict();
        }
        boolean won = row.blindWon()
                .orElseThrow(() -> new FormatException(
                        "deal " + row.deal() + " has no blind result; make the file with batch --blind"));
        return won ? Verdict.WINNABLE : Verdict.UNWINNABLE;
    }

    /** What a win or a loss is called in this kind of rate. */
    public String word(Verdict verdict) {
        return verdict == Verdict.WINNABLE ? win : loss;
    }

    /** Such as "8 winnable, 2 unwinnable, 0 unknown". */
    public String counts(Tally tally) {
        return Words.number(tally.winnable()) + " " + win + ", " + Words.number(tally.unwinnable()) + " " + loss
                + (this == BLIND ? "" : ", " + Words.number(tally.unknown()) + " unknown");
    }
}
