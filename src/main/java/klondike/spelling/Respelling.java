package klondike.spelling;

import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import klondike.Card;

/** Rewrites parts of a text. */
public final class Respelling {
    private static final Pattern CARD = Pattern.compile("\\b[2-9TJQKA][SHDC]\\b");

    private Respelling() {}

    /** Replaces each name of a card in a text, such as {@code TD}, with the given spelling of that card. */
    public static String cards(String text, Function<Card, String> spelling) {
        return each(CARD, text, name -> spelling.apply(Card.parse(name.group())));
    }

    /** Replaces each match of a pattern. {@code Matcher} has a method for this, but not in the library for browsers. */
    public static String each(Pattern pattern, String text, Function<MatchResult, String> replacement) {
        StringBuilder rewritten = new StringBuilder();
        int end = 0;
        for (Matcher match = pattern.matcher(text); match.find(); end = match.end()) {
            rewritten.append(text, end, match.start()).append(replacement.apply(match));
        }
        return rewritten.append(text, end, text.length()).toString();
    }
}
