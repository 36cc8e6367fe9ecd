package klondike.format.text;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import klondike.Rules;
import klondike.Scoring;

/**
 * The rules as named settings, such as {@code draw} = {@code 3}. A flag, a log's header and a result file's column all
 * use the same name and the same values, so each rule is read and written here and nowhere else.
 */
public final class RulesText {
    /** The name of every setting, in the order that they are written. */
    public static final List<String> NAMES = List.of("draw", "passes", "back", "scoring");

    private static final String UNLIMITED = "unlimited";
    private static final Pattern DRAW = Pattern.compile("0?[1-9]|1\\d|2[0-4]");

    private RulesText() {}

    /**
     * Returns the rules with one setting changed.
     *
     * @param name one of {@link #NAMES}
     * @throws IllegalArgumentException with a message for the user, if the setting cannot have this value
     */
    public static Rules with(Rules rules, String name, String value) {
        return switch (name) {
            case "draw" -> rules.withDraw(count(value, "a draw turns 1 to 24 cards"));
            case "passes" ->
                value.equalsIgnoreCase(UNLIMITED)
                        ? rules.withUnlimitedPasses()
                        : rules.withPasses(count(value, "the passes are a number from 1 up, or " + UNLIMITED));
            case "back" -> rules.withCardsBack(isFirst(name, value, "yes", "no"));
            case "scoring" ->
                rules.withScoring(isFirst(name, value, "standard", "vegas") ? Scoring.STANDARD : Scoring.VEGAS);
            default -> throw new IllegalArgumentException("there is no rule called " + name);
        };
    }

    /**
     * Does the same as {@link #with} for a setting that was found in a file, such as a log's header. A file's draw count
     * must be one or two plain digits.
     *
     * @throws TextException if the setting cannot have this value
     */
    public static Rules withSettingFromFile(Rules rules, String name, String value) {
        if (name.equals("draw") && !DRAW.matcher(value).matches()) {
            throw new TextException("the draw is 1 to 24 cards, not " + Line.quote(value));
        }
        try {
            return with(rules, name, value);
        } catch (IllegalArgumentException wrong) {
            throw new TextException(String.valueOf(wrong.getMessage()));
        }
    }

    /** Returns the draw and the settings that differ from the default, in the order of {@link #NAMES}. */
    public static Map<String, String> settings(Rules rules) {
        Map<String, String> settings = new LinkedHashMap<>();
        for (String name : NAMES) {
            if (name.equals("draw") || !value(rules, name).equals(value(Rules.DRAW_THREE, name))) {
                settings.put(name, value(rules, name));
            }
        }
        return settings;
    }

    /** Returns the value of one setting, as {@link #with} reads it. */
    public static String value(Rules rules, String name) {
        return switch (name) {
            case "draw" -> Integer.toString(rules.draw());
            case "passes" ->
                rules.passes().isEmpty()
                        ? UNLIMITED
                        : Integer.toString(rules.passes().getAsInt());
            case "back" -> rules.allowsCardsBack() ? "yes" : "no";
            case "scoring" -> rules.scoring() == Scoring.VEGAS ? "vegas" : "standard";
            default -> throw new IllegalArgumentException("there is no rule called " + name);
        };
    }

    /** Describes one setting for a message, such as "draw 3" or "no cards back". */
    public static String describe(Rules rules, String name) {
        String value = value(rules, name);
        return switch (name) {
            case "passes" -> value.equals("1") ? "1 pass" : value + " passes";
            case "back" -> rules.allowsCardsBack() ? "cards back" : "no cards back";
            case "scoring" -> rules.scoring() == Scoring.VEGAS ? "Vegas scoring" : "standard scoring";
            default -> name + " " + value;
        };
    }

    private static boolean isFirst(String name, String value, String first, String second) {
        if (!value.equalsIgnoreCase(first) && !value.equalsIgnoreCase(second)) {
            throw new IllegalArgumentException(name + " is " + first + " or " + second + ", not " + Line.quote(value));
        }
        return value.equalsIgnoreCase(first);
    }

    private static int count(String value, String expectation) {
        try {
            return Integer.parseInt(value);
        } catch (NumberFormatException notANumber) {
            throw new IllegalArgumentException(expectation + ", not '" + value + "'", notANumber);
        }
    }
}
