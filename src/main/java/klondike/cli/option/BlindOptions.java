package klondike.cli.option;

import java.util.OptionalInt;
import klondike.Scoring;
import klondike.cli.io.UserError;
import klondike.format.FormatException;
import klondike.study.Row;
import klondike.study.Study;
import klondike.study.results.Conditions;
import klondike.study.results.RateKind;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code --blind} and its options: whether a study also plays each deal without seeing its face-down cards. */
public final class BlindOptions {
    @Option(names = "--blind", description = "Play each deal out with no undo and no sight of face-down cards.")
    private boolean blind;

    @Option(
            names = "--unseen-stock",
            description = "With --blind: know only the stock cards that have been drawn, as under a pass limit.")
    private boolean unseenStock;

    @Mixin
    private EffortOption effort;

    public Study applyTo(Study study, RulesOptions rules) {
        if (effort.isGiven() && !blind) {
            throw new UserError("--effort is that of the blind player; add --blind");
        }
        if (!blind) {
            return study;
        }
        Study played = study.withBlindPlayer(effort.player());
        Study hidden = unseenStock ? played.withUnseenStock() : played;
        return asksForScores(rules) ? hidden.withScores() : hidden;
    }

    /** Refuses an option that nothing in the study would use. */
    public void check(RulesOptions rules) {
        if (rules.rules().scoring() != Scoring.STANDARD && !blind) {
            throw new UserError("--scoring is that of the blind player's games; add --blind, or use --best for the"
                    + " Vegas score of perfect play");
        }
        if (unseenStock && !blind) {
            throw new UserError("--unseen-stock hides the stock from the blind player; add --blind");
        }
    }

    /** Throws {@link FormatException} if a row from this line of a file is not of the blind games that were asked for. */
    void check(RulesOptions rules, Row row, int line) {
        if (unseenStock && !row.hasUnseenStock()) {
            throw new FormatException(
                    line,
                    "deal " + row.deal() + " was played knowing the order of the stock, but --unseen-stock was given");
        }
        if (blind && row.blindScore().isEmpty() && asksForScores(rules)) {
            throw new FormatException(
                    line, "deal " + row.deal() + " has no score; make the file with batch --blind --scoring");
        }
    }

    /** The conditions of a range of seeds that is played with these options. */
    public Conditions conditions(RulesOptions rules) {
        return Conditions.of(rateKind(), rules.rules(), unseenStock, asksForScores(rules));
    }

    /** Standard scoring is the default, so its scores are given only to a user who names it. */
    private static boolean asksForScores(RulesOptions rules) {
        return rules.settings().containsKey("scoring");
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
