package klondike.cli;

import java.util.Iterator;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import klondike.deal.Deal;
import klondike.study.Row;
import klondike.study.Study;

/** Runs a study with a progress bar. */
final class StudyRunner {
    private StudyRunner() {}

    /** Adds each row to the totals once the sink has taken it. Returns false if the run was interrupted. */
    static boolean run(
            Study study,
            Iterator<Deal> deals,
            OptionalDouble count,
            StatusLine status,
            Totals totals,
            Consumer<Row> sink) {
        Progress progress = new Progress(count, totals.tally().deals());
        try (status) {
            study.run(deals, row -> {
                sink.accept(row);
                totals.add(row);
                status.update(() -> progress.text(totals.tally()));
            });
            return true;
        } catch (InterruptedException stopped) {
            return false;
        }
    }
}
