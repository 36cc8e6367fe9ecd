package klondike.cli;

import java.util.Locale;
import java.util.OptionalDouble;
import klondike.study.Tally;
import klondike.wording.Narration;
import klondike.wording.Words;

/** A study's progress as a line of text: a bar, the deals a second, the time left and the running rate. */
final class Progress {
    private static final int BAR = 16;

    private final OptionalDouble total;
    private final long doneBefore;
    private final long startNanos = System.nanoTime();

    /** The total is empty when the deals come from a pipe. Deals done before, in a resumed file, do not count as speed. */
    Progress(OptionalDouble total, long doneBefore) {
        this.total = total;
        this.doneBefore = doneBefore;
    }

    String text(Tally tally) {
        return text(tally, (System.nanoTime() - startNanos) / 1e9);
    }

    String text(Tally tally, double seconds) {
        double speed = (tally.deals() - doneBefore) / seconds;
        String pace = Words.count(tally.deals(), "deal") + "  "
                + (speed < 10 ? String.format(Locale.ROOT, "%.1f", speed) : Words.number(Math.round(speed))) + "/s  ";
        String rate = "rate " + Words.percent(tally.rate());
        if (total.isEmpty()) {
            return pace + rate;
        }
        int filled = (int) Math.min(BAR, BAR * tally.deals() / total.getAsDouble());
        return "[" + "#".repeat(filled) + "-".repeat(BAR - filled) + "] " + pace
                + Narration.clock((long) ((total.getAsDouble() - tally.deals()) / speed)) + " left  " + rate;
    }
}
