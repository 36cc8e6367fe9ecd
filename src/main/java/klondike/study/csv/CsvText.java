package klondike.study.csv;

import java.util.regex.Pattern;

/** Prepares text that a user or a bot wrote for a cell of a CSV file. */
public final class CsvText {
    /**
     * The starts that make a spreadsheet run a cell as a formula, even in quotes. Some skip white space to find them. A sign
     * alone, such as the name of standard input, is text.
     */
    private static final Pattern FORMULA = Pattern.compile("[\\t\\r\\n]|\\s*[=+\\-@](?!\\z)");

    private CsvText() {}

    /** Puts an apostrophe before text that a spreadsheet would take for a formula, which makes it show the text. */
    public static String guard(String text) {
        return FORMULA.matcher(text).lookingAt() ? "'" + text : text;
    }
}
