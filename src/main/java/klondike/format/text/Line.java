package klondike.format.text;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import klondike.deal.text.SeedText;
import klondike.format.FormatException;

/**
 * A line of input, without the comments, extra spacing and invisible characters that mean nothing in any format.
 *
 * @param number its number in the input, from 1
 * @param text its words, with single spaces between them and suits as capital letters
 */
public record Line(int number, String text) {
    private static final int QUOTED_LENGTH = 40;

    /** A terminal's colour codes, and the fences of Markdown. */
    private static final Pattern PASTED_MARKUP = Pattern.compile("(?m)\\e\\[[0-9;]*+m|^ *+```\\w*+");

    /** Other programs write a whole game on one line, and a million moves fit in this. */
    private static final int MAX_LENGTH = 16_000_000;

    /** Splits the input into cleaned lines. Lines that are blank, or hold only a comment, are dropped. */
    public static List<Line> split(String input) {
        return stream(input).toList();
    }

    /** Gives the lines of {@link #split} one at a time, so that those of a long log are never all in memory. */
    public static Stream<Line> stream(String input) {
        AtomicInteger number = new AtomicInteger();
        return Stream.iterate(0, start -> start < input.length(), start -> nextLine(input, start))
                .map(start -> input.substring(start, endOfLine(input, start)))
                .map(raw -> of(number.incrementAndGet(), raw))
                .filter(line -> !line.text.isEmpty());
    }

    // String.lines would do this, but the library for browsers lacks it.
    private static int endOfLine(String input, int start) {
        int end = start;
        while (end < input.length() && input.charAt(end) != '\n' && input.charAt(end) != '\r') {
            end++;
        }
        return end;
    }

    private static int nextLine(String input, int start) {
        int end = endOfLine(input, start);
        return end + (input.startsWith("\r\n", end) ? 2 : 1);
    }

    private static Line of(int number, String raw) {
        if (raw.length() > MAX_LENGTH) {
            throw new FormatException(number, "the line is too long: the limit is 16 million characters");
        }
        return new Line(number, clean(raw));
    }

    /** Drops a {@code #} comment, puts one space for each stretch of white space, commas and semicolons, and shortens cards in words. */
    public static String clean(String raw) {
        String words = plain(SeedText.withoutComment(raw));
        StringBuilder text = new StringBuilder(words.length());
        for (int i = 0; i < words.length(); i++) {
            char c = words.charAt(i);
            if (c != ',' && c != ';' && !Character.isWhitespace(c)) {
                text.append(c);
            } else if (text.length() > 0 && text.charAt(text.length() - 1) != ' ') {
                text.append(' ');
            }
        }
        boolean endsInSpace = text.length() > 0 && text.charAt(text.length() - 1) == ' ';
        String clean = text.substring(0, text.length() - (endsInSpace ? 1 : 0));
        return namesASuit(clean.toLowerCase(Locale.ROOT)) ? CardWords.shorten(clean) : clean;
    }

    /** A quick test that spares the million lines of a long log a regular expression. */
    private static boolean namesASuit(String text) {
        return text.contains("spade") || text.contains("heart") || text.contains("diamond") || text.contains("club");
    }

    /** Replaces suit symbols with letters and curly quotes and dashes with ASCII, and drops invisible characters. */
    public static String plain(String pasted) {
        String raw = pasted.indexOf('\033') < 0 && pasted.indexOf('`') < 0
                ? pasted
                : PASTED_MARKUP.matcher(pasted).replaceAll("");
        if (raw.chars().allMatch(c -> c >= ' ' && c <= '~')) {
            return raw;
        }
        StringBuilder text = new StringBuilder(raw.length());
        for (int i = 0; i < raw.length(); i++) {
            if (!isInvisible(raw.charAt(i))) {
                text.append(plain(raw.charAt(i)));
            }
        }
        return text.toString();
    }

    private static char plain(char c) {
        return switch (c) {
            case '♠', '♤' -> 'S';
            case '♥', '♡' -> 'H';
            case '♦', '♢' -> 'D';
            case '♣', '♧' -> 'C';
            case '“', '”' -> '"';
            case '–', '−' -> '-';
            default -> Character.isSpaceChar(c) ? ' ' : c;
        };
    }

    /** Byte-order marks, zero-width spaces, the selectors that make a suit an emoji, and DOS's end-of-file mark. */
    private static boolean isInvisible(char c) {
        return Character.getType(c) == Character.FORMAT || c == '\uFE0E' || c == '\uFE0F' || c == 0x1A;
    }

    public static List<String> words(String text) {
        return text.isBlank() ? List.of() : List.of(text.strip().split(" ", -1));
    }

    /** A user's text for a message: in quotes, cut short, and with nothing that a terminal would act on. */
    public static String quote(String text) {
        String shown = text.length() > QUOTED_LENGTH ? text.substring(0, QUOTED_LENGTH) + "..." : text;
        return "'" + shown.replaceAll("\\p{Cc}", "?") + "'";
    }

    /** Applies a parser to the text, and adds this line's number to any error that it throws. */
    public <T> T parse(Function<String, T> parser) {
        try {
            return parser.apply(text);
        } catch (FormatException wrong) {
            throw wrong.atLine(number);
        }
    }

    /** Makes an exception about this line, for the caller to throw. */
    public FormatException error(String problem) {
        return new FormatException(number, problem);
    }
}
