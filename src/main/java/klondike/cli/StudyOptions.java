package klondike.cli;

import java.math.BigInteger;
import klondike.deal.Numbering;
import klondike.deal.SeedRange;
import klondike.study.Study;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that {@code batch} and {@code rate} share. */
final class StudyOptions {
    @Option(
            names = "--numbering",
            paramLabel = "NAME",
            description = "That of bare seeds: ${COMPLETION-CANDIDATES}. Default: the first.")
    private Numbering numbering = Numbering.DEFAULT;

    @Option(names = "--threads", paramLabel = "N", description = "Deals searched at once. Default: one for each core.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Mixin
    private LimitOptions limits;

    Study study() {
        return UserError.checking("--threads", () -> new Study().withThreads(threads))
                .withLimits(limits.limits());
    }

    Numbering numbering() {
        return numbering;
    }

    SeedRange range(String text, Console console) {
        SeedRange range = UserError.checking("--seeds", () -> SeedRange.parse(text, numbering));
        if (!range.numbering().isRandom() && range.size().compareTo(BigInteger.ONE) > 0) {
            console.message("warning: consecutive " + range.numbering()
                    + " seeds give closely related deals, so this range is not a random sample");
        }
        return range;
    }
}
