package klondike.study.files;

import java.util.Locale;
import klondike.format.FormatException;
import klondike.solver.Verdict;
import klondike.study.Row;
import klondike.study.Tally;

/** What a win rate is the rate of. */
public enum RateKind {
    /** Deals that can be won. */
    PERFECT("with all cards known", "winnable", "unwinnable"),
    /** Deals that the blind player won. */
    BLIND("with no undo and no sight of face-down cards, knowing the order of the stock", "won", "lost");

    private final String knowledge;
    private final String win;
    private final String loss;

    RateKind(String knowledge, String win, String loss) {
        this.knowledge = knowledge;
        this.win = win;
        this.loss = loss;
    }

    /** How a row counts towards the rate. Throws {@link FormatException} if it does not say. */
    public Verdict of(Row row) {
        if (this == PERFECT) {
            return row.verdict();
        }
        boolean won = row.blindWon()
                .orElseThrow(() -> new FormatException(
                        "deal " + row.deal() + " has no blind result; make the file with batch --blind"));
        return won ? Verdict.WINNABLE : Verdict.UNWINNABLE;
    }

    /** What the player is taken to know, as the end of a sentence. */
    public String knowledge() {
        return knowledge;
    }

    /** The word for a decided row. */
    public String word(Verdict verdict) {
        return verdict == Verdict.WINNABLE ? win : loss;
    }

    /** Such as "8 winnable, 2 unwinnable, 0 unknown". */
    public String counts(Tally tally) {
        return String.format(Locale.ROOT, "%,d %s, %,d %s", tally.winnable(), win, tally.unwinnable(), loss)
                + (this == BLIND ? "" : String.format(Locale.ROOT, ", %,d unknown", tally.unknown()));
    }
}
