package klondike.format;

import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import klondike.Rules;
import klondike.deal.Deal;
import klondike.deal.Numbering;
import klondike.deal.Seed;
import klondike.format.text.Line;

/** Tells the forms of a deal apart, and reads the one that it finds. */
final class DealText {
    private static final Pattern SEED = Pattern.compile("(?:([A-Za-z-]+) ?: ?)?(-?\\d{1,100})");

    private DealText() {}

    /** Reads one clean line. */
    static Deal parse(String text, Rules rules) {
        Matcher seed = SEED.matcher(text);
        if (seed.matches()) {
            return Deal.of(seed(seed), rules);
        }
        if (text.contains("|")) {
            return Deal.of(PositionLine.parse(text).position(rules));
        }
        throw new FormatException(Line.quote(text) + " is not a seed, a deal line or a position line");
    }

    private static Seed seed(Matcher match) {
        try {
            Numbering numbering = match.group(1) == null ? Numbering.DEFAULT : Numbering.named(match.group(1));
            return new Seed(numbering, new BigInteger(match.group(2)));
        } catch (IllegalArgumentException wrong) {
            throw new FormatException(String.valueOf(wrong.getMessage()));
        }
    }
}
