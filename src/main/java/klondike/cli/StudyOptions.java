package klondike.cli;

import klondike.deal.Numbering;
import klondike.deal.SeedRange;
import klondike.study.Study;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that {@code batch} and {@code rate} share. */
final class StudyOptions {
    @Option(names = "--threads", paramLabel = "N", description = "Deals searched at once. Default: one for each core.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Mixin
    private LimitOptions limits;

    Study study() {
        return UserError.checking("--threads", () -> new Study().withThreads(threads))
                .withLimits(limits.limits());
    }

    SeedRange range(String text, Console console) {
        return UserError.checking("--seeds", () -> SeedRange.parse(text, Numbering.DEFAULT));
    }
}
