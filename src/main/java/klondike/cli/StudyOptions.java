package klondike.cli;

import java.math.BigInteger;
import klondike.deal.Numbering;
import klondike.deal.SeedRange;
import klondike.study.Study;
import klondike.study.files.RateKind;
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

    @Option(names = "--blind", description = "Play each deal out with no undo and no sight of face-down cards.")
    private boolean blind;

    @Mixin
    private EffortOption effort;

    @Mixin
    private LimitOptions limits;

    Study study() {
        if (effort.isGiven() && !blind) {
            throw new UserError("--effort is that of the blind player; add --blind");
        }
        Study study = UserError.checking("--threads", () -> new Study().withThreads(threads))
                .withLimits(limits.limits());
        return blind ? study.withBlindPlayer(effort.player()) : study;
    }

    RateKind measure() {
        return blind ? RateKind.BLIND : RateKind.PERFECT;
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

    boolean hasEffort() {
        return effort.isGiven();
    }
}
