package klondike.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import klondike.deal.Numbering;
import klondike.deal.SeedRange;
import klondike.format.GameReader;
import klondike.study.ResultReader;
import klondike.study.ResultWriter;
import klondike.study.Row;
import klondike.study.Study;
import klondike.study.Tally;
import klondike.study.results.RateKind;
import klondike.study.results.RowCounter;

/**
 * What the job's tasks do on Spark's executors. Options cannot be serialized, so the executors are sent the command line
 * and parse it again.
 */
record ExecutorWork(List<String> arguments) implements Serializable {
    /** The result file of a range such as {@code 1..1000}, without its last line end, which Spark adds. */
    String solve(String seeds) throws InterruptedException {
        JobOptions options = StudyJob.parseOptions(arguments);
        Study study = options.study();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ResultWriter csv = new ResultWriter(bytes, study);
        csv.writeHeader();
        study.run(SeedRange.parse(seeds, Numbering.DEFAULT).deals(options.rules()), csv::write);
        return bytes.toString(UTF_8).stripTrailing();
    }

    /** Counts the wins and losses in a result file. */
    static Tally count(InputStream file, RateKind kind) throws IOException {
        ResultReader rows = new ResultReader(file, new GameReader());
        RowCounter counter = new RowCounter(kind);
        for (Optional<Row> row; (row = rows.next()).isPresent(); ) {
            counter.add(row.get());
        }
        return counter.tally();
    }
}
