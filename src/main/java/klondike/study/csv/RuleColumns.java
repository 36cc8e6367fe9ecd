package klondike.study.csv;

import java.util.ArrayList;
import java.util.List;
import klondike.Rules;
import klondike.Scoring;
import klondike.deal.Deal;
import klondike.spelling.Rule;

/**
 * The columns of a result file that hold the rules. The scoring is not among them, since it changes no verdict. It changes
 * how the blind player plays, so it is recorded with that game.
 */
public final class RuleColumns {
    /** Every such column, in the order that they are written. */
    public static final List<String> NAMES = Rule.keys(Rule.OF_PLAY);

    private RuleColumns() {}

    /** The columns that a row under these rules needs: the draw, and each rule that differs from the default. */
    public static List<String> neededBy(Rules rules) {
        return Rule.keys(Rule.stated(withoutScoring(rules)));
    }

    /** The needed columns that a header lacks. Without them, the row would be read as one of another game. */
    public static List<String> missingFrom(List<String> header, Rules rules) {
        List<String> missing = new ArrayList<>(neededBy(rules));
        if (rules.scoring() == Scoring.VEGAS && header.contains("blind")) {
            missing.add("scoring");
        }
        missing.removeAll(header);
        return missing;
    }

    /** The rules of a deal's row. A position's name does not say how many passes it has spent, so its limit is those left. */
    public static Rules rulesOf(Deal deal) {
        return deal.seed().isPresent() ? deal.rules() : deal.position().rulesFromHere();
    }

    /** The rules as these columns hold them. Rows are of the same game if this is the same for both. */
    public static Rules withoutScoring(Rules rules) {
        return rules.scoring() == Scoring.STANDARD ? rules : rules.withScoring(Scoring.STANDARD);
    }
}
