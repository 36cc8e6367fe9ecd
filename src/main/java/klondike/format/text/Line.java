package klondike.format.text;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import klondike.format.FormatException;

/**
 * A line of input, cleaned of all that people's editors add and no format gives a meaning.
 *
 * @param number its number in the input, from 1
 * @param text its words, with single spaces between them and suits as capital letters
 */
public record Line(int number, String text) {
    private static final int QUOTED_LENGTH = 40;

    /** The lines that have something to say: comments and blank lines are dropped. */
    public static List<Line> split(String input) {
        List<Line> lines = new ArrayList<>();
        int number = 0;
        for (Iterator<String> rest = input.lines().iterator(); rest.hasNext(); ) {
            Line line = new Line(++number, clean(rest.next()));
            if (!line.text.isEmpty()) {
                lines.add(line);
            }
        }
        return lines;
    }

    public static String clean(String raw) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < raw.length() && raw.charAt(i) != '#'; i++) {
            char c = plain(raw.charAt(i));
            boolean repeatedSpace = c == ' ' && (text.isEmpty() || text.charAt(text.length() - 1) == ' ');
            if (!repeatedSpace && !isInvisible(c)) {
                text.append(c);
            }
        }
        return text.toString().stripTrailing();
    }

    private static char plain(char c) {
        return switch (c) {
            case '♠', '♤' -> 'S';
            case '♥', '♡' -> 'H';
            case '♦', '♢' -> 'D';
            case '♣', '♧' -> 'C';
            case ',', ';' -> ' ';
            default -> Character.isWhitespace(c) || Character.isSpaceChar(c) ? ' ' : c;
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

    /** Reads this line, and blames it for any error. */
    public <T> T parse(Function<String, T> parser) {
        try {
            return parser.apply(text);
        } catch (FormatException wrong) {
            throw error(wrong.problem());
        }
    }

    public FormatException error(String problem) {
        return new FormatException(number, problem);
    }
}
