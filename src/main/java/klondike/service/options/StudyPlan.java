package klondike.service.options;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
import klondike.Scoring;
import klondike.format.FormatException;
import klondike.spelling.Rule;
import klondike.study.Row;
import klondike.study.Study;
import klondike.study.results.Conditions;
import klondike.study.results.RateKind;
import klondike.study.results.RowCounter;

/** What the options ask of a study, on one machine or on a cluster. */
public record StudyPlan(Options options) implements Serializable {
    public static final Option BLIND =
            Option.toggle("blind", "Play each deal out with no undo and no sight of face-down cards.");
    public static final Option SHORTEN =
            Option.toggle("shorten", "Shorten each winning line, as solve does. Much slower.");
    public static final Option VERIFY = Option.toggle("verify", "Make a proof of each loss, and check it. Slower.");
    public static final Option FEATURES =
            Option.toggle("features", "Add each deal's cards, and counts such as its aces face down.");
    public static final Option UNSEEN_STOCK = Option.UNSEEN_STOCK.describedAs(
            "With --blind: know only the stock cards that have been drawn, as under a pass limit.");

    /** The options of a study that writes its rows. */
    public static final List<Option> OPTIONS = Option.withRulesAndLimits(
            Option.SCORING,
            SHORTEN,
            Option.DIFFICULTY.describedAs("Rate each deal from 0, easy, to 100."),
            Option.BEST.describedAs("Find the most cards that can go home, also in a lost deal. Slower."),
            VERIFY,
            FEATURES,
            BLIND,
            UNSEEN_STOCK,
            Option.EFFORT);

    /** Refuses an option that nothing in the study would use. */
    public StudyPlan {
        if (Stream.of(BLIND, VERIFY, Option.BEST, Option.DIFFICULTY).anyMatch(options::has)) {
            Rule.refuseChallenge(options.rules());
        }
        if (!options.has(BLIND)) {
            if (options.rules().scoring() != Scoring.STANDARD) {
                throw new UserError(
                        Option.SCORING,
                        " is that of the blind player's games; add ",
                        BLIND,
                        ", or use ",
                        Option.BEST,
                        " for the Vegas score of perfect play");
            }
            if (options.has(UNSEEN_STOCK)) {
                throw new UserError(UNSEEN_STOCK, " hides the stock from the blind player; add ", BLIND);
            }
            if (options.has(Option.EFFORT)) {
                throw new UserError(Option.EFFORT, " is that of the blind player; add ", BLIND);
            }
        }
    }

    public Study applyTo(Study plain) {
        Study study = plain.withLimits(options.limits()).withColumnsFor(options.rules());
        study = options.has(BLIND) ? study.withBlindPlayer(options.player()) : study;
        study = options.has(UNSEEN_STOCK) ? study.withUnseenStock() : study;
        study = asksForScores() ? study.withScores() : study;
        study = options.has(SHORTEN) ? study.withShortLines() : study;
        study = options.has(Option.DIFFICULTY) ? study.withDifficulty() : study;
        study = options.has(VERIFY) ? study.withVerification() : study;
        study = options.has(FEATURES) ? study.withFeatures() : study;
        return options.has(Option.BEST) ? study.withBest() : study;
    }

    /** Standard scoring is the default, so its scores are given only to a user who names it. */
    private boolean asksForScores() {
        return options.has(Option.SCORING) && options.has(BLIND);
    }

    /** Throws {@link FormatException} if a row from this line of a file is not of the blind games that were asked for. */
    public void check(Row row, int line) {
        if (options.has(UNSEEN_STOCK) && !row.hasUnseenStock()) {
            throw new FormatException(
                    line,
                    "deal " + row.deal() + " was played knowing the order of the stock, but --unseen-stock was given");
        }
        if (asksForScores() && row.blindScore().isEmpty()) {
            throw new FormatException(
                    line, "deal " + row.deal() + " has no score; make the file with batch --blind --scoring");
        }
    }

    /** The conditions of a range of seeds that is played with these options. */
    public Conditions conditions() {
        return Conditions.of(rateKind(), options.rules(), options.has(UNSEEN_STOCK), asksForScores());
    }

    public RateKind rateKind() {
        return options.has(BLIND) ? RateKind.BLIND : RateKind.PERFECT;
    }

    /** A counter for the study's rows. */
    public RowCounter counter() {
        return new RowCounter(rateKind(), options.has(Option.BEST));
    }
}
