package klondike.cli.print;

import klondike.Rules;
import klondike.study.Tally;
import klondike.study.results.RateKind;
import klondike.wording.Words;

/** The lines that end a study. A win rate depends on what the player may know, so they always say that too. */
public final class StudySummary {
    private StudySummary() {}

    /** The summary of deals that were all played by the same rules, which it names first. */
    public static String of(Rules rules, RateKind kind, Tally tally) {
        return Words.capitalised(rules.toString()) + ", " + of(kind, tally);
    }

    /** The counts, and then the win rate with its interval. */
    public static String of(RateKind kind, Tally tally) {
        String counts = Words.count(tally.deals(), "deal") + ": " + kind.counts(tally);
        if (tally.deals() == 0) {
            return counts;
        }
        return counts + "\nWin rate " + Words.percent(tally.rate()) + " (" + Words.interval(tally.low(), tally.high())
                + "), " + kind.knowledge()
                + (tally.unknown() == 0 ? "" : "\nUnknown deals widen the interval; raise --max-nodes or --timeout");
    }
}
