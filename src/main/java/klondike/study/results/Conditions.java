package klondike.study.results;

import java.util.Optional;
import java.util.OptionalInt;
import klondike.Rules;
import klondike.Scoring;
import klondike.study.Row;
import klondike.study.csv.RuleColumns;

/**
 * What rows must have in common to be counted in one rate. The scoring changes how the blind player plays, but no verdict,
 * so it is dropped from the rules of a rate with all cards known.
 *
 * @param scored whether the blind games have their scores on record
 * @param bot the name of the bot that played them, unless our own player did
 * @param effort that of our own player, if games of several efforts have to be kept apart
 */
public record Conditions(Rules rules, Knowledge knowledge, boolean scored, Optional<String> bot, OptionalInt effort) {
    Conditions withEffort(OptionalInt samples) {
        return samples.equals(effort) ? this : new Conditions(rules, knowledge, scored, bot, samples);
    }

    /** The conditions of a row, when it is counted in this kind of rate. */
    public static Conditions of(RateKind kind, Row row) {
        return of(kind, row.rules(), row.hasUnseenStock(), row.blindScore().isPresent(), row.bot());
    }

    /** The conditions of a study with these options. A pass limit hides the stock whether or not that is asked for. */
    public static Conditions of(RateKind kind, Rules rules, boolean unseenStock, boolean scored) {
        return of(kind, rules, unseenStock, scored, Optional.empty());
    }

    private static Conditions of(
            RateKind kind, Rules rules, boolean unseenStock, boolean scored, Optional<String> bot) {
        if (kind == RateKind.PERFECT) {
            return new Conditions(
                    RuleColumns.withoutScoring(rules),
                    Knowledge.ALL_CARDS,
                    false,
                    Optional.empty(),
                    OptionalInt.empty());
        }
        if (bot.equals(Optional.of(Knowledge.LOGGED_PLAYER))) {
            return new Conditions(rules, Knowledge.UNSTATED, scored, bot, OptionalInt.empty());
        }
        boolean unseen = unseenStock || rules.passes().isPresent();
        return new Conditions(
                rules, unseen ? Knowledge.SEEN_CARDS : Knowledge.STOCK_ORDER, scored, bot, OptionalInt.empty());
    }

    public RateKind kind() {
        return knowledge == Knowledge.ALL_CARDS ? RateKind.PERFECT : RateKind.BLIND;
    }

    /** Whether anything but the draw differs from the default. */
    public boolean isUnusual() {
        return scored || knowledge == Knowledge.SEEN_CARDS || !rules.withDraw(3).equals(Rules.DRAW_THREE);
    }

    /** The rules and whatever they do not imply, such as "draw 3, Vegas scoring, unseen stock". */
    @Override
    public String toString() {
        return rules
                + (scored && rules.scoring() == Scoring.STANDARD ? ", standard scoring" : "")
                + (knowledge == Knowledge.SEEN_CARDS && rules.passes().isEmpty() ? ", unseen stock" : "")
                + bot.map(name -> ", played by " + name).orElse("")
                + (effort.isPresent() ? ", effort " + effort.getAsInt() : "");
    }
}
