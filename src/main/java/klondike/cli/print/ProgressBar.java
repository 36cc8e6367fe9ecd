package klondike.cli.print;

import java.util.OptionalDouble;
import klondike.study.Tally;
import klondike.wording.Narration;
import klondike.wording.Words;

/** A study's progress as a line of text: a bar, the deals a second, the time left and the win rate so far. */
public final class ProgressBar {
    private static final int WIDTH = 16;

    private final OptionalDouble total;
    private final long doneBefore;
    private final long startNanos = System.nanoTime();

    /**
     * Starts the clock.
     *
     * @param total how many deals there are; empty if they come from a pipe
     * @param doneBefore the rows that a resumed file already had, which do not count towards the speed
     */
    public ProgressBar(OptionalDouble total, long doneBefore) {
        this.total = total;
        this.doneBefore = doneBefore;
    }

    public String text(Tally tally) {
        return text(tally, (System.nanoTime() - startNanos) / 1e9);
    }

    public String text(Tally tally, double seconds) {
        double speed = (tally.deals() - doneBefore) / seconds;
        String pace = Words.count(tally.deals(), "deal") + "  "
                + (speed < 10 ? Words.decimal(speed, 1) : Words.number(Math.round(speed))) + "/s  ";
        String rate = "rate " + Words.percent(tally.rate());
        if (total.isEmpty()) {
            return pace + rate;
        }
        int filled = (int) Math.min(WIDTH, WIDTH * tally.deals() / total.getAsDouble());
        return "[" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + pace
                + Narration.clock((long) ((total.getAsDouble() - tally.deals()) / speed)) + " left  " + rate;
    }
}
