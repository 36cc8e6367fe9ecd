package klondike.study.csv;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import klondike.spelling.Rule;

/**
 * What people call the columns of the rules. To ignore such a column would be to answer for another game, so a plain name
 * is read, and a doubtful one is refused. {@code draws} is doubtful, since it may count the draws that were made.
 */
final class RuleNames {
    /** Names that can mean only one thing, without their spaces and signs. */
    private static final Map<Rule, Set<String>> PLAIN = Map.of(
            Rule.DRAW,
            Set.of("draw", "drawcount", "drawsize", "drawmode", "cardsperdraw"),
            Rule.PASSES,
            Set.of("passes", "passlimit", "maxpasses", "passesallowed"),
            Rule.BACK,
            Set.of("back", "cardsback", "worryback"),
            Rule.GOAL,
            Set.of("goal"),
            Rule.MAX_MOVES,
            Set.of("maxmoves", "movelimit"));

    /** A name with one of these words in it may be that of a rule. */
    private static final Set<String> WORDS = Set.of(
            "draw",
            "draws",
            "drawn",
            "turn",
            "flip",
            "pass",
            "passes",
            "redeal",
            "redeals",
            "recycle",
            "recycles",
            "back",
            "noback",
            "rule",
            "rules",
            "ruleset",
            "variant");

    private RuleNames() {}

    /** The rule that a column's name plainly means, such as the passes for "Pass limit". */
    static Optional<Rule> plain(String name) {
        String joined = name.toLowerCase(Locale.ROOT).replaceAll("[ _-]", "");
        return Rule.OF_PLAY.stream()
                .filter(rule -> PLAIN.getOrDefault(rule, Set.of()).contains(joined))
                .findAny();
    }

    /** Whether a column's name, with its capitals, has a word for a rule in it or is a rule's name with a slip. */
    static boolean mayBeRule(String name) {
        List<String> words = Arrays.asList(name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ")
                .toLowerCase(Locale.ROOT)
                .split("\\P{L}+"));
        return words.stream().anyMatch(WORDS::contains)
                || RuleColumns.NAMES.stream().anyMatch(key -> isSlipFor(name.toLowerCase(Locale.ROOT), key));
    }

    /**
     * Whether one letter was added, dropped or changed, or two neighbours were swapped. The first letter must be right, or
     * "raw" and "pack" would count.
     */
    private static boolean isSlipFor(String typed, String key) {
        int same = 0;
        while (same < Math.min(typed.length(), key.length()) && typed.charAt(same) == key.charAt(same)) {
            same++;
        }
        String one = typed.substring(same);
        String other = key.substring(same);
        boolean swapped = other.length() > 1 && one.equals("" + other.charAt(1) + other.charAt(0) + other.substring(2));
        return same > 0
                && (swapped
                        || tail(one).equals(other)
                        || one.equals(tail(other))
                        || tail(one).equals(tail(other)));
    }

    private static String tail(String text) {
        return text.isEmpty() ? "" : text.substring(1);
    }
}
