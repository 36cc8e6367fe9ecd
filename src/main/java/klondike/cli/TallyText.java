package klondike.cli;

import klondike.study.Tally;

/** A tally in words. Every rate says what the player is taken to know. */
final class TallyText {
    private TallyText() {}

    static String of(Tally tally) {
        String counts = Words.count(tally.deals(), "deal") + ": " + Words.number(tally.winnable()) + " winnable, "
                + Words.number(tally.unwinnable()) + " unwinnable, " + Words.number(tally.unknown()) + " unknown";
        if (tally.deals() == 0) {
            return counts;
        }
        return counts + "\nWin rate " + Words.percent(tally.rate()) + " (95% interval " + Words.percent(tally.low())
                + " to " + Words.percent(tally.high()) + "), with all cards known"
                + (tally.unknown() == 0 ? "" : "\nUnknown deals widen the interval; raise --max-nodes or --timeout");
    }
}
