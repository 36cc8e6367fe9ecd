package klondike.cli;

import klondike.study.Row;
import klondike.study.Tally;
import klondike.study.files.RateKind;
import klondike.wording.Words;

/** The rows of one run or merge, counted, and put in words. Every rate says what the player is taken to know. */
final class Totals {
    private final RateKind measure;
    private Tally verdicts = Tally.EMPTY;
    private Tally measured = Tally.EMPTY;
    private int draw;

    Totals(RateKind measure) {
        this.measure = measure;
    }

    void add(Row row) {
        verdicts = verdicts.plus(row.verdict());
        measured = measured.plus(measure.of(row));
        draw = row.draw();
    }

    /** The tally that the rate is of. */
    Tally tally() {
        return measured;
    }

    /** The last row's draw count. */
    int draw() {
        return draw;
    }

    Json json() {
        Json json = new Json()
                .with("draw", draw)
                .with("deals", verdicts.deals())
                .with("winnable", verdicts.winnable())
                .with("unwinnable", verdicts.unwinnable())
                .with("unknown", verdicts.unknown())
                .with("blind", measure == RateKind.BLIND);
        if (measure == RateKind.BLIND) {
            json.with("won", measured.winnable()).with("lost", measured.unwinnable());
        }
        return json.with("rate", measured.rate()).with("low", measured.low()).with("high", measured.high());
    }

    @Override
    public String toString() {
        String counts = Words.count(measured.deals(), "deal") + ": " + measure.counts(measured);
        if (measured.deals() == 0) {
            return counts;
        }
        return counts + "\nWin rate " + Words.percent(measured.rate()) + " (95% interval "
                + Words.percent(measured.low()) + " to " + Words.percent(measured.high()) + "), " + measure.knowledge()
                + (measured.unknown() == 0 ? "" : "\nUnknown deals widen the interval; raise --max-nodes or --timeout");
    }
}
