package klondike.spelling;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import klondike.Goal;
import klondike.Rules;
import klondike.Scoring;

/**
 * One setting of the {@link Rules}. A flag, the header of a log or a proof, a column and a JSON key all call it by the same
 * name and give it the same values, so it is read and written here and nowhere else.
 */
public enum Rule {
    DRAW("draw", "the draw is 1 to 24 cards"),
    PASSES("passes", "the passes are a number from 1 up, or unlimited"),
    BACK("back", "back is yes or no"),
    SCORING("scoring", "scoring is standard or vegas"),
    GOAL(
            "goal",
            "a goal is cards such as 9H or 2S,3D, a rank such as aces, a suit such as hearts, a number of cards, or progress"),
    MAX_MOVES("max-moves", "the most moves are a whole number, or unlimited");

    /** Thrown by a search that cannot honour a setting. */
    public static final class NotObeyed extends UnsupportedOperationException {
        NotObeyed(Rule rule, Rules rules) {
            super("only a verdict, a solution, a peek or a hint with undo can honour " + rule.describe(rules)
                    + "; a proof, a best line, a rating, a review and other hints cannot");
        }
    }

    /** In the order that they are written. */
    public static final List<Rule> ALL = List.of(values());

    /** Those that can change a verdict. */
    public static final List<Rule> OF_PLAY = List.of(DRAW, PASSES, BACK, GOAL, MAX_MOVES);

    private final String key;
    private final String expectation;

    Rule(String key, String expectation) {
        this.key = key;
        this.expectation = expectation;
    }

    public static Optional<Rule> named(String key) {
        for (Rule rule : ALL) {
            if (rule.key.equals(key)) {
                return Optional.of(rule);
            }
        }
        return Optional.empty();
    }

    public static List<String> keys(List<Rule> rules) {
        return rules.stream().map(Rule::key).toList();
    }

    /** The settings that are written down: always the draw, and any other only if it is not the usual one. */
    public static List<Rule> stated(Rules rules) {
        return ALL.stream()
                .filter(rule -> rule == DRAW || !rule.isUsualIn(rules))
                .toList();
    }

    /** A line such as {@code draw: 3} for each setting that is {@link #stated}. */
    public static String headers(Rules rules) {
        return stated(rules).stream()
                .map(rule -> rule.key + ": " + rule.valueIn(rules) + "\n")
                .collect(Collectors.joining());
    }

    /**
     * Throws unless every setting but these is the usual one. A win is replayed by the plain rules, but a loss is not. So
     * code that can call a position lost names the settings that it obeys, and a new one cannot be ignored.
     */
    public static void requireOnly(Rules rules, Rule... obeyed) {
        for (Rule rule : ALL) {
            if (!Arrays.asList(obeyed).contains(rule) && !rule.isUsualIn(rules)) {
                throw new NotObeyed(rule, rules);
            }
        }
    }

    /** Throws if the rules are those of a challenge, for code that plays to win in any number of moves. */
    public static void refuseChallenge(Rules rules) {
        requireOnly(rules, DRAW, PASSES, BACK, SCORING);
    }

    /** Whether this is part of a challenge, which may be set on any game that has none. */
    public boolean isOfChallenge() {
        return this == GOAL || this == MAX_MOVES;
    }

    public String key() {
        return key;
    }

    /** Says which values it takes, as a clause for an error. */
    public String expectation() {
        return expectation;
    }

    /** Some rules with this setting changed, unless it cannot have that value. */
    public Optional<Rules> set(Rules rules, String text) {
        String value = text.toLowerCase(Locale.ROOT);
        try {
            return Optional.of(
                    switch (this) {
                        case DRAW -> rules.withDraw(Integer.parseInt(value));
                        case PASSES ->
                            value.equals("unlimited")
                                    ? rules.withUnlimitedPasses()
                                    : rules.withPasses(Integer.parseInt(value));
                        case BACK -> rules.withCardsBack(isFirst(value, "yes", "no"));
                        case SCORING ->
                            rules.withScoring(isFirst(value, "standard", "vegas") ? Scoring.STANDARD : Scoring.VEGAS);
                        case GOAL -> rules.withGoal(Goal.parse(value));
                        case MAX_MOVES ->
                            value.equals("unlimited")
                                    ? rules.withUnlimitedMoves()
                                    : rules.withMaxMoves(Integer.parseInt(value));
                    });
        } catch (IllegalArgumentException refused) {
            return Optional.empty();
        }
    }

    private static boolean isFirst(String value, String first, String second) {
        if (!value.equals(first) && !value.equals(second)) {
            throw new IllegalArgumentException(value);
        }
        return value.equals(first);
    }

    /** The value as {@link #set} reads it. */
    public String valueIn(Rules rules) {
        return switch (this) {
            case DRAW -> Integer.toString(rules.draw());
            case PASSES -> limit(rules.passes());
            case GOAL -> rules.goal().toString();
            case MAX_MOVES -> limit(rules.maxMoves());
            case BACK -> rules.allowsCardsBack() ? "yes" : "no";
            case SCORING -> rules.scoring() == Scoring.VEGAS ? "vegas" : "standard";
        };
    }

    private static String limit(OptionalInt most) {
        return most.isEmpty() ? "unlimited" : Integer.toString(most.getAsInt());
    }

    public boolean isUsualIn(Rules rules) {
        return valueIn(rules).equals(valueIn(Rules.DRAW_THREE));
    }

    /** The value in a sentence, such as "draw 3" or "no cards back". */
    public String describe(Rules rules) {
        String value = valueIn(rules);
        return switch (this) {
            case DRAW -> "draw " + value;
            case PASSES -> value + (value.equals("1") ? " pass" : " passes");
            case BACK -> rules.allowsCardsBack() ? "cards back" : "no cards back";
            case SCORING -> rules.scoring() == Scoring.VEGAS ? "Vegas scoring" : "standard scoring";
            case GOAL -> "goal " + value;
            case MAX_MOVES ->
                (rules.maxMoves().isEmpty() ? "" : "at most ") + value + (value.equals("1") ? " move" : " moves");
        };
    }

    /** A {@link #stated} value as JSON has it: a number, a boolean or a word. */
    public Object json(Rules rules) {
        return switch (this) {
            case DRAW, PASSES, MAX_MOVES -> Integer.valueOf(valueIn(rules));
            case BACK -> rules.allowsCardsBack();
            case SCORING, GOAL -> valueIn(rules);
        };
    }

    /** A {@link #stated} value as a flag, such as {@code --draw 3} or {@code --no-back}. */
    public String flag(Rules rules) {
        return this == BACK ? "--no-back" : "--" + key + " " + valueIn(rules);
    }

    /** A {@link #stated} value as part of a file's name, such as {@code draw3}, {@code noback} or {@code vegas}. */
    public String inFileName(Rules rules) {
        return this == SCORING ? valueIn(rules) : flag(rules).replaceAll("[- ]", "");
    }
}
