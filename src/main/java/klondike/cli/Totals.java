package klondike.cli;

import klondike.study.Row;
import klondike.study.Tally;

/** The rows of one run or merge, counted, and put in words. Every rate says what the player is taken to know. */
final class Totals {
    private Tally verdicts = Tally.EMPTY;
    private int draw;

    void add(Row row) {
        verdicts = verdicts.plus(row.verdict());
        draw = row.draw();
    }

    /** The tally that the rate is of. */
    Tally tally() {
        return verdicts;
    }

    /** The last row's draw count. */
    int draw() {
        return draw;
    }

    Json json() {
        return new Json()
                .with("draw", draw)
                .with("deals", verdicts.deals())
                .with("winnable", verdicts.winnable())
                .with("unwinnable", verdicts.unwinnable())
                .with("unknown", verdicts.unknown())
                .with("rate", tally().rate())
                .with("low", tally().low())
                .with("high", tally().high());
    }

    @Override
    public String toString() {
        String counts = Words.count(verdicts.deals(), "deal") + ": " + Words.number(verdicts.winnable()) + " winnable, "
                + Words.number(verdicts.unwinnable()) + " unwinnable, " + Words.number(verdicts.unknown()) + " unknown";
        if (verdicts.deals() == 0) {
            return counts;
        }
        return counts + "\nWin rate " + rate(verdicts) + ", with all cards known"
                + (verdicts.unknown() == 0 ? "" : "\nUnknown deals widen the interval; raise --max-nodes or --timeout");
    }

    private static String rate(Tally tally) {
        return Words.percent(tally.rate()) + " (95% interval " + Words.percent(tally.low()) + " to "
                + Words.percent(tally.high()) + ")";
    }
}
