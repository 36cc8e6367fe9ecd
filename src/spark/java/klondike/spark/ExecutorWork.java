package klondike.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.Serializable;
import klondike.deal.Numbering;
import klondike.deal.SeedRange;
import klondike.service.options.Option;
import klondike.service.options.Options;
import klondike.service.options.StudyPlan;
import klondike.study.ResultWriter;
import klondike.study.Study;
import klondike.study.results.HomeTally;
import klondike.study.results.RowCounter;
import klondike.study.results.ScoreTally;
import org.apache.spark.util.CollectionAccumulator;
import org.apache.spark.util.LongAccumulator;

/**
 * What the job's tasks do on Spark's executors.
 *
 * <p>The accumulators add up the outcomes of all tasks. The tasks that solve are also those that save, and in that last
 * stage of a job Spark adds a task's counts only once, however often it has to run the task.
 *
 * @param losses the unwinnable deals, which are not the same as {@code lost} when the outcomes are those of blind games
 */
record ExecutorWork(
        StudyPlan plan,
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
        Study study = study(plan);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ResultWriter csv = new ResultWriter(bytes, study);
        csv.writeHeader();
        RowCounter counter = plan.counter();
        study.run(SeedRange.parse(seeds, Numbering.DEFAULT).deals(plan.options().rules()), row -> {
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

    /** The study of one task. Spark runs a task on each core, so it has one thread and one core's share of the memory. */
    static Study study(StudyPlan plan) {
        Options options = plan.options();
        Runtime jvm = Runtime.getRuntime();
        long bytes = options.has(Option.MEMORY) ? options.memory() : jvm.maxMemory() / 2 / jvm.availableProcessors();
        return plan.applyTo(new Study().withThreads(1))
                .withLimits(options.limits().withMemory(bytes));
    }
}
