package klondike.cli.option;

import java.util.OptionalInt;
import klondike.Rules;
import klondike.Scoring;
import klondike.cli.io.UserError;
import klondike.study.Study;
import klondike.study.results.RateKind;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code --blind} and {@code --effort}: whether a study also plays each deal without seeing its face-down cards. */
public final class BlindOptions {
    @Option(names = "--blind", description = "Play each deal out with no undo and no sight of face-down cards.")
    private boolean blind;

    @Mixin
    private EffortOption effort;

    public Study applyTo(Study study) {
        if (effort.isGiven() && !blind) {
            throw new UserError("--effort is that of the blind player; add --blind");
        }
        return blind ? study.withBlindPlayer(effort.player()) : study;
    }

    /** Refuses a way of scoring that nothing in the study would use. */
    public void checkScoring(Rules rules) {
        if (rules.scoring() != Scoring.STANDARD && !blind) {
            throw new UserError("--scoring is that of the blind player's games; add --blind, or use --best for the"
                    + " Vegas score of perfect play");
        }
    }

    public RateKind rateKind() {
        return blind ? RateKind.BLIND : RateKind.PERFECT;
    }

    /** The blind player's effort, given or not; nothing without {@code --blind}. */
    public OptionalInt effort() {
        return blind ? OptionalInt.of(effort.player().effort()) : OptionalInt.empty();
    }

    boolean hasEffort() {
        return effort.isGiven();
    }
}
