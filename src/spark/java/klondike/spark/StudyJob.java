package klondike.spark;

import java.io.DataInputStream;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import klondike.advice.BlindPlayer;
import klondike.deal.Numbering;
import klondike.deal.SeedRange;
import klondike.solver.Limits;
import klondike.study.Tally;
import org.apache.hadoop.mapred.FileAlreadyExistsException;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.network.util.JavaUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** Runs a study on a cluster. Each task solves a slice of the seeds, and Spark commits it as one result file. */
@Command(
        name = "klondike-spark.jar",
        description = "Solve a range of seeds on Spark, into a folder of CSV files.",
        sortOptions = false,
        footer = {"", "Example:", "  spark-submit klondike-spark.jar --seeds 1..1000000 --out results"})
public final class StudyJob implements Callable<Integer> {
    private static final int BAD_INPUT = 2;
    private static final int CRASH = 4;

    /** Keep a task to minutes, and its file to a few megabytes. */
    private static final long SLICE = 100_000;

    private static final long SLOW_SLICE = 1_000;
    private static final long MIN_TASKS = 32;
    private static final long MAX_TASKS = 1_000_000;

    @Option(
            names = "--seeds",
            required = true,
            paramLabel = "A..B",
            description = "The seeds, such as 1..1000000 or pysol:1..1000.")
    private String seeds;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            description = "A new folder that every worker can reach.")
    private String out;

    @Option(names = "--draw", paramLabel = "N", description = "Cards turned by a draw. Default: 3.")
    private int draw = 3;

    @Option(names = "--blind", description = "Also play each deal out without peeking, and give that rate.")
    private boolean blind;

    @Option(names = "--effort", paramLabel = "N", description = "The blind player's guesses for one move.")
    private @Nullable Integer effort;

    @Option(names = "--difficulty", description = "Add a difficulty column.")
    private boolean difficulty;

    @Option(names = "--shorten", description = "Shorten each winning line.")
    private boolean shorten;

    @Option(names = "--max-nodes", paramLabel = "N", description = "Give up on a deal after N nodes.")
    private long maxNodes = Limits.DEFAULT.maxNodes();

    @Option(names = "--timeout", paramLabel = "TIME", description = "Give up on a deal after a time, such as 10s.")
    private @Nullable String timeout;

    @Option(names = "--memory", paramLabel = "SIZE", description = "Memory for one task's tables, such as 512m.")
    private @Nullable String memory;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private StudyJob() {}

    public static void main(String[] args) {
        int status = new CommandLine(new StudyJob())
                .setExitCodeExceptionMapper(failure -> failure instanceof ParameterException ? BAD_INPUT : CRASH)
                .execute(args);
        // A cluster manager takes an early exit for a failure, even with status 0.
        if (status != 0) {
            System.exit(status);
        }
    }

    @Override
    public Integer call() {
        Recipe recipe;
        List<String> slices;
        try {
            recipe = recipe();
            slices = slices(SeedRange.parse(seeds, Numbering.DEFAULT));
        } catch (IllegalArgumentException wrong) {
            return refuse(String.valueOf(wrong.getMessage()));
        }
        try {
            print(run(recipe, slices));
            return 0;
        } catch (FileAlreadyExistsException taken) {
            return refuse(out + " exists; give --out a new folder");
        }
    }

    private Tally run(Recipe recipe, List<String> slices) throws FileAlreadyExistsException {
        try (JavaSparkContext spark =
                new JavaSparkContext(new SparkConf().setIfMissing("spark.app.name", "klondike " + seeds))) {
            spark.parallelize(slices, slices.size()).map(recipe::solve).saveAsTextFile(out);
            // The committed files are counted, since a task that Spark retries would add to an accumulator twice.
            long[] sums = spark.binaryFiles(out, spark.defaultParallelism())
                    .values()
                    .map(file -> {
                        try (DataInputStream bytes = file.open()) {
                            Tally tally = recipe.count(bytes);
                            return new long[] {tally.winnable(), tally.unwinnable(), tally.unknown()};
                        }
                    })
                    .reduce((a, b) -> new long[] {a[0] + b[0], a[1] + b[1], a[2] + b[2]});
            return new Tally(sums[0], sums[1], sums[2]);
        }
    }

    /** The recipe, tried here so that a wrong option fails before any task does. */
    private Recipe recipe() {
        if (effort != null && !blind) {
            throw new IllegalArgumentException("--effort is for --blind");
        }
        Recipe recipe = new Recipe(
                draw,
                maxNodes,
                timeout == null
                        ? null
                        : Duration.ofMillis(
                                JavaUtils.timeStringAsMs(timeout.matches("\\d+") ? timeout + "s" : timeout)),
                memory == null ? null : JavaUtils.byteStringAsBytes(memory),
                blind ? Objects.requireNonNullElse(effort, new BlindPlayer().effort()) : null,
                difficulty,
                shorten);
        recipe.rules();
        recipe.study();
        return recipe;
    }

    private List<String> slices(SeedRange range) {
        BigInteger size = range.size()
                .divide(BigInteger.valueOf(MIN_TASKS))
                .add(BigInteger.ONE)
                .min(BigInteger.valueOf(blind || shorten ? SLOW_SLICE : SLICE));
        BigInteger most = size.multiply(BigInteger.valueOf(MAX_TASKS));
        if (range.size().compareTo(most) > 0) {
            throw new IllegalArgumentException("one such job takes at most " + most + " seeds; split the range");
        }
        return Stream.iterate(range.first(), first -> first.compareTo(range.last()) <= 0, first -> first.add(size))
                .map(first -> range.numbering() + ":" + first + ".."
                        + first.add(size).subtract(BigInteger.ONE).min(range.last()))
                .toList();
    }

    private void print(Tally tally) {
        System.out.printf(
                Locale.ROOT,
                "Draw %d, %,d deals: %,d %s, %,d %s%s%n",
                draw,
                tally.deals(),
                tally.winnable(),
                blind ? "won" : "winnable",
                tally.unwinnable(),
                blind ? "lost" : "unwinnable",
                blind ? "" : String.format(Locale.ROOT, ", %,d unknown", tally.unknown()));
        System.out.printf(
                Locale.ROOT,
                "Win rate %.2f%% (95%% interval %.2f%% to %.2f%%), %s%n",
                100 * tally.rate(),
                100 * tally.low(),
                100 * tally.high(),
                blind ? "without peeking" : "with all cards known");
    }

    private static int refuse(String problem) {
        System.err.println("klondike: " + problem);
        return BAD_INPUT;
    }
}
