package klondike.cli;

import klondike.advice.BlindPlayer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --effort}: how hard the blind player thinks. */
final class EffortOption {
    @Option(
            names = "--effort",
            paramLabel = "N",
            description = "Guesses at the face-down cards for one move, at most. Default: 400.")
    private @Nullable Integer effort;

    boolean isGiven() {
        return effort != null;
    }

    BlindPlayer player() {
        Integer samples = effort;
        return samples == null
                ? new BlindPlayer()
                : UserError.checking("--effort", () -> new BlindPlayer().withEffort(samples));
    }
}
