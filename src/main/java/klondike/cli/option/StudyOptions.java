package klondike.cli.option;

import java.math.BigInteger;
import klondike.cli.io.Console;
import klondike.deal.Numbering;
import klondike.deal.Seed;
import klondike.deal.SeedRange;
import klondike.format.GameReader;
import klondike.service.options.StudyPlan;
import klondike.service.options.UserError;
import klondike.solver.Limits;
import klondike.study.Study;
import picocli.CommandLine.Option;

/** The options that {@code batch} and {@code rate} share. */
public final class StudyOptions {
    /**
     * The least of the tables' memory that is worth a thread. Each thread also has a stack, buffers and garbage that no
     * table counts, so many threads on little memory would take the process far past its limit.
     */
    private static final long BYTES_PER_THREAD = 8 << 20;

    @Option(
            names = "--numbering",
            paramLabel = "NAME",
            description = "That of bare seeds: ${COMPLETION-CANDIDATES}. Default: the first.")
    private Numbering numbering = Numbering.DEFAULT;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Deals searched at once. Default: one for each core. A small --memory allows fewer.")
    private int threads = Runtime.getRuntime().availableProcessors();

    /** The planned study, on these threads. */
    public Study study(StudyPlan plan) {
        Study asked = UserError.checking("--threads", () -> new Study().withThreads(threads));
        return plan.applyTo(asked.withThreads(threadsThatFit(plan.options().limits())));
    }

    int threadsThatFit(Limits limits) {
        return threadsThatFit(threads, limits);
    }

    /** As many of these threads as the memory is enough for. */
    public static int threadsThatFit(int threads, Limits limits) {
        return (int) Math.min(threads, Math.max(1, limits.memory() / BYTES_PER_THREAD));
    }

    public Numbering numbering() {
        return numbering;
    }

    /** Reads {@code --seeds}, and warns if those deals are too much alike to be a random sample. */
    public SeedRange range(String text, GameReader reader, Console console) {
        SeedRange range = UserError.checking("--seeds", () -> SeedRange.parse(text, numbering));
        if (!range.numbering().isRandom() && range.size().compareTo(BigInteger.ONE) > 0) {
            console.message("warning: consecutive " + range.numbering()
                    + " seeds give closely related deals, so this range is not a random sample");
        }
        // Reading the first seed as a single deal asks for the draw, if its program starts at another than ours.
        reader.deal(new Seed(range.numbering(), range.first()).toString());
        return range;
    }
}
