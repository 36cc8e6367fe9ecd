package klondike.cli.option;

import klondike.advice.BlindPlayer;
import klondike.cli.io.UserError;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --effort}: how many orders of the face-down cards the blind player, who cannot see them, tries for each move. */
public final class EffortOption {
    @Option(
            names = "--effort",
            paramLabel = "N",
            description = "Guesses at the face-down cards for one move, at most. Default: 400.")
    private @Nullable Integer effort;

    public boolean isGiven() {
        return effort != null;
    }

    public BlindPlayer player() {
        Integer samples = effort;
        return samples == null
                ? new BlindPlayer()
                : UserError.checking("--effort", () -> new BlindPlayer().withEffort(samples));
    }
}
