package klondike.cli.command;

import java.util.Iterator;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import klondike.cli.io.StatusLine;
import klondike.cli.print.ProgressBar;
import klondike.deal.Deal;
import klondike.study.Row;
import klondike.study.Study;
import klondike.study.results.RowCounter;

/** Runs a study with a progress bar. */
final class StudyRunner {
    private StudyRunner() {}

    /** Gives each row to {@code onRow}, and then counts it. Returns false if the run was interrupted. */
    static boolean run(
            Study study,
            Iterator<Deal> deals,
            OptionalDouble count,
            StatusLine status,
            RowCounter counter,
            Consumer<Row> onRow) {
        ProgressBar progress = new ProgressBar(count, counter.tally().deals());
        try (status) {
            study.run(deals, row -> {
                onRow.accept(row);
                counter.add(row);
                status.update(() -> progress.text(counter.tally()));
            });
            return true;
        } catch (InterruptedException stopped) {
            return false;
        }
    }
}
