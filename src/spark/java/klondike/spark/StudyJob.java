package klondike.spark;

import java.math.BigInteger;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import klondike.deal.Numbering;
import klondike.deal.Seed;
import klondike.deal.SeedRange;
import klondike.flags.FlagWords;
import klondike.flags.Flags;
import klondike.format.FormatException;
import klondike.service.options.Option;
import klondike.service.options.StudyPlan;
import klondike.service.options.UserError;
import klondike.service.replies.StudySummary;
import klondike.spelling.Rule;
import klondike.study.Tally;
import klondike.study.results.HomeTally;
import klondike.study.results.ScoreTally;
import org.apache.hadoop.mapred.FileAlreadyExistsException;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Runs a study on a cluster. Each task solves a slice of the seeds, and Spark commits it as one result file. */
@Command(
        name = "klondike-spark.jar",
        description = "Solve a range of seeds on Spark, into a folder of CSV files.",
        sortOptions = false,
        footer = {"", "Example:", "  spark-submit klondike-spark.jar --seeds 1..1000000 --out results"})
public final class StudyJob implements Callable<Integer> {
    /** The most seeds in a task. It keeps a task to minutes, and its file to a few megabytes. */
    private static final long SLICE = 100_000;

    /** The same limit when each deal is also played blind, has its solution shortened, or is searched for its best line. */
    private static final long SLOW_SLICE = 1_000;

    private static final long MIN_TASKS = 32;
    private static final long MAX_TASKS = 1_000_000;

    // The exit statuses are those of the commands.
    private static final int BAD_INPUT = 2;
    private static final int CRASH = 4;

    private static final List<Option> OPTIONS = StudyPlan.OPTIONS.stream()
            .map(option -> option.equals(Option.MEMORY)
                    ? option.describedAs("Memory for one task's tables, such as 512m.")
                    : option)
            .toList();

    @CommandLine.Option(
            names = "--seeds",
            required = true,
            paramLabel = "A..B",
            description = "The seeds, such as 1..1000000 or pysol:1..1000.")
    private String seeds;

    @CommandLine.Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            description = "A new folder that every worker can reach.")
    private String out;

    @Spec
    private CommandSpec spec;

    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private StudyJob() {}

    public static void main(String[] args) {
        int status = new CommandLine(Flags.spec(new StudyJob(), OPTIONS))
                .setExitCodeExceptionMapper(failure -> failure instanceof ParameterException ? BAD_INPUT : CRASH)
                .execute(args);
        // A cluster manager takes an early exit for a failure, even with status 0.
        if (status != 0) {
            System.exit(status);
        }
    }

    @Override
    public Integer call() {
        try {
            StudyPlan plan = new StudyPlan(Flags.given(spec, OPTIONS));
            // Building the study here makes a wrong option fail before any task starts.
            ExecutorWork.study(plan);
            SeedRange range = UserError.checking("--seeds", () -> SeedRange.parse(seeds, Numbering.DEFAULT));
            // Reading the first seed asks for the draw, if its program starts at another than ours.
            plan.options().reader(notice -> {}).deal(new Seed(range.numbering(), range.first()).toString());
            boolean slow =
                    Stream.of(StudyPlan.BLIND, StudyPlan.SHORTEN, Option.BEST).anyMatch(plan.options()::has);
            System.out.println(run(plan, slices(range, slow ? SLOW_SLICE : SLICE)));
            return 0;
        } catch (FormatException wrong) {
            return refuse(FlagWords.of(wrong));
        } catch (UserError | Rule.NotObeyed wrong) {
            return refuse(String.valueOf(wrong.getMessage()));
        } catch (FileAlreadyExistsException taken) {
            return refuse(out + " exists; give --out a new folder");
        }
    }

    /** Runs the tasks, and returns the summary of their rows. */
    private String run(StudyPlan plan, List<String> slices) throws FileAlreadyExistsException {
        try (JavaSparkContext spark =
                new JavaSparkContext(new SparkConf().setIfMissing("spark.app.name", "klondike " + seeds))) {
            // A cluster may compress all output by default, but rate --from reads plain files.
            spark.hadoopConfiguration().setBoolean("mapreduce.output.fileoutputformat.compress", false);
            ExecutorWork work = new ExecutorWork(
                    plan,
                    spark.sc().longAccumulator("won"),
                    spark.sc().longAccumulator("lost"),
                    spark.sc().longAccumulator("unknown"),
                    spark.sc().longAccumulator("losses"),
                    spark.sc().longAccumulator("proofs"),
                    spark.sc().collectionAccumulator("score"),
                    spark.sc().collectionAccumulator("home"));
            spark.parallelize(slices, slices.size()).map(work::solve).saveAsTextFile(out);
            Tally tally = new Tally(
                    work.won().sum(), work.lost().sum(), work.unknown().sum());
            String summary = StudySummary.of(
                    plan.conditions(),
                    tally,
                    work.score().value().stream().reduce(ScoreTally::plus),
                    work.home().value().stream().reduce(HomeTally::plus));
            return plan.options().has(StudyPlan.VERIFY)
                    ? summary + "\n"
                            + StudySummary.proofs(
                                    work.losses().sum(), work.proofs().sum())
                    : summary;
        }
    }

    /** Splits the seeds into one range for each task. */
    private static List<String> slices(SeedRange range, long largest) {
        BigInteger size = range.size()
                .divide(BigInteger.valueOf(MIN_TASKS))
                .add(BigInteger.ONE)
                .min(BigInteger.valueOf(largest));
        BigInteger most = size.multiply(BigInteger.valueOf(MAX_TASKS));
        if (range.size().compareTo(most) > 0) {
            throw new UserError("one such job takes at most " + most + " seeds; split the range");
        }
        return Stream.iterate(range.first(), first -> first.compareTo(range.last()) <= 0, first -> first.add(size))
                .map(first -> range.numbering() + ":" + first + ".."
                        + first.add(size).subtract(BigInteger.ONE).min(range.last()))
                .toList();
    }

    private static int refuse(String problem) {
        System.err.println("klondike: " + problem);
        return BAD_INPUT;
    }
}
