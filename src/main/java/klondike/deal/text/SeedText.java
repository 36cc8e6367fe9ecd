package klondike.deal.text;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites a seed from the way that another program shows it to the way that this one does. */
public final class SeedText {
    /** PySolFC shows a {@code #} and 20 digits, and takes digits in groups. Two dots would be a range, which is not a seed. */
    private static final Pattern PYSOL = Pattern.compile("(?i)pysol ?: ?#?(ms)?(?!.*\\.\\.)(\\d[-_. \\d]{0,100})L?");

    private static final Pattern GREEN_FELT =
            Pattern.compile("(?i)(?:https?://)?(?:www\\.)?greenfelt\\.net/klondike\\?game=(\\d++)");

    /** The site's name as a host, or the query that ends its addresses. One of them survives a typing error. */
    private static final Pattern NEAR_GREEN_FELT = Pattern.compile("(?i)greenfelt\\.(?:net\\b|\\w++/)|\\?game=");

    /** A spreadsheet keeps only 15 digits, so a longer number that it wrote with a fraction may have been rounded. */
    private static final Pattern ZERO_FRACTION = Pattern.compile("(-?\\d{1,15})[.,]00?");

    private static final Pattern SCIENTIFIC = Pattern.compile("(?i)(-?\\d)(?:[.,](\\d{1,14}))?E\\+?(\\d\\d?)");

    private static final Pattern NOT_A_DIGIT = Pattern.compile("\\D");

    private static final Pattern COMMENT = Pattern.compile("(?i)#(?!(?<=pysol ?: ?#)(?:ms)?\\d)");

    private SeedText() {}

    /** Cuts a line at the {@code #} that starts a comment. The one in {@code pysol:#24} does not. */
    public static String withoutComment(String line) {
        if (line.indexOf('#') < 0) {
            return line;
        }
        Matcher comment = COMMENT.matcher(line);
        return comment.find() ? line.substring(0, comment.start()) : line;
    }

    /** Whether a text seems to be meant as the address of a game on Green Felt, even if it is mistyped. */
    public static boolean resemblesGreenFelt(String text) {
        return NEAR_GREEN_FELT.matcher(text).find();
    }

    /** Returns a seed as {@code 24} or {@code name:24}. Any other text comes back as it is. */
    public static String standard(String text) {
        Matcher pysol = PYSOL.matcher(text);
        if (pysol.matches()) {
            return (pysol.group(1) == null ? "pysol:" : "pysol-ms:")
                    + NOT_A_DIGIT.matcher(pysol.group(2)).replaceAll("");
        }
        Matcher address = GREEN_FELT.matcher(text);
        if (address.matches()) {
            return "greenfelt:" + address.group(1);
        }
        return wholeNumber(text);
    }

    /**
     * Returns the digits of a whole number that a spreadsheet wrote as {@code 42.0} or {@code 4.2E+01}. Any other text
     * comes back as it is. That includes {@code 4E+01}, which does not show its last digit.
     */
    public static String wholeNumber(String text) {
        Matcher number = SCIENTIFIC.matcher(text);
        if (number.matches()) {
            String fraction = Objects.requireNonNullElse(number.group(2), "");
            int exponent = Integer.parseInt(number.group(3));
            boolean exact = exponent <= fraction.length()
                    && fraction.substring(exponent).matches("0*");
            return exact ? number.group(1) + fraction.substring(0, exponent) : text;
        }
        Matcher whole = ZERO_FRACTION.matcher(text);
        return whole.matches() ? whole.group(1) : text;
    }
}
