package klondike.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.Serializable;
import java.util.List;
import klondike.deal.Numbering;
import klondike.deal.SeedRange;
import klondike.study.ResultWriter;
import klondike.study.Study;
import klondike.study.results.HomeTally;
import klondike.study.results.RowCounter;
import klondike.study.results.ScoreTally;
import org.apache.spark.util.CollectionAccumulator;
import org.apache.spark.util.LongAccumulator;

/**
 * What the job's tasks do on Spark's executors. Options cannot be serialized, so the executors are sent the command line
 * and parse it again.
 *
 * <p>The accumulators add up the outcomes of all tasks. The tasks that solve are also those that save, and in that last
 * stage of a job Spark adds a task's counts only once, however often it has to run the task.
 *
 * @param losses the unwinnable deals, which are not the same as {@code lost} when the outcomes are those of blind games
 */
record ExecutorWork(
        List<String> arguments,
        LongAccumulator won,
        LongAccumulator lost,
        LongAccumulator unknown,
        LongAccumulator losses,
        LongAccumulator proofs,
        CollectionAccumulator<ScoreTally> score,
        CollectionAccumulator<HomeTally> home)
        implements Serializable {
    /** The result file of a range such as {@code 1..1000}, without its last line end, which Spark adds. */
    String solve(String seeds) throws InterruptedException {
        JobOptions options = StudyJob.parseOptions(arguments);
        Study study = options.study();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ResultWriter csv = new ResultWriter(bytes, study);
        csv.writeHeader();
        RowCounter counter = new RowCounter(options.rateKind(), options.findsBest());
        study.run(SeedRange.parse(seeds, Numbering.DEFAULT).deals(options.rules()), row -> {
            csv.write(row);
            counter.add(row);
        });
        won.add(counter.tally().winnable());
        lost.add(counter.tally().unwinnable());
        unknown.add(counter.tally().unknown());
        losses.add(counter.verdicts().unwinnable());
        proofs.add(counter.proofs());
        counter.score().ifPresent(score::add);
        counter.home().ifPresent(home::add);
        return bytes.toString(UTF_8).stripTrailing();
    }
}
