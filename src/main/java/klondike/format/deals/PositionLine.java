package klondike.format.deals;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import klondike.Pile;
import klondike.format.FormatException;
import klondike.format.text.CardText;
import klondike.format.text.Line;
import klondike.spelling.Respelling;

/**
 * Reads piles that are written on one line with {@code |} between them: a deal line for an opening, or a position line
 * for a game under way. {@link klondike.Position#toString} writes both. A person may leave out a stock that they
 * have not seen, with its bar, and may write {@code <3>} for three unknown cards.
 */
final class PositionLine {
    private static final int COLUMNS = Pile.COLUMNS.size();

    /** No position needs so many characters, so the counts in a longer text are not expanded. */
    private static final int MAX_LENGTH = 2_000;

    private static final Pattern COUNT = Pattern.compile("< ?(\\d{1,2}) ?>");

    /** A number alone may be a count, or a card that has lost its suit. */
    private static final Pattern BARE_NUMBER = Pattern.compile("(?<![^ |])\\d{1,2}(?![^ |])");

    private PositionLine() {}

    /** Whether a line has as many fields as a position line. */
    static boolean isUnderWay(String text) {
        return text.chars().filter(c -> c == '|').count() == COLUMNS + 2;
    }

    /** Reads a line as a person may type it. */
    static UncheckedPosition parseTyped(String typed) {
        Matcher number = BARE_NUMBER.matcher(COUNT.matcher(typed).replaceAll("?"));
        if (number.find()) {
            throw new FormatException(Line.quote(number.group()) + " is not a card; give its suit, or write <"
                    + number.group() + "> for that many unseen cards");
        }
        if (typed.length() > MAX_LENGTH) {
            return parse(typed);
        }
        String text = Line.clean(Respelling.each(
                COUNT, typed, count -> " ??".repeat(Integer.parseInt(count.group(1))) + " "));
        List<String> fields = new ArrayList<>(List.of(text.split("\\|", -1)));
        int given = fields.size();
        if (given != COLUMNS && given != COLUMNS + 2) {
            return parse(text);
        }
        fields.add(given == COLUMNS ? COLUMNS : COLUMNS + 1, "");
        UncheckedPosition piles = parse(String.join("|", fields));
        piles.opening = given == COLUMNS && piles.hasOpeningShape();
        piles.addUnknownStock();
        // If no card is left for a stock, it is a bar that is missing.
        if (piles.stock.isEmpty()) {
            throw wrongFields(given);
        }
        return piles;
    }

    private static FormatException wrongFields(int count) {
        return new FormatException("found " + count + " fields split by '|'; a deal line has 8"
                + " (seven columns, stock), and a position line 10 (seven columns, waste, stock, foundations)");
    }

    static UncheckedPosition parse(String text) {
        List<String> fields = List.of(text.split("\\|", -1));
        if (fields.size() != COLUMNS + 1 && fields.size() != COLUMNS + 3) {
            throw wrongFields(fields.size());
        }
        UncheckedPosition piles = new UncheckedPosition();
        fields.subList(0, COLUMNS).forEach(field -> piles.columns.add(UncheckedPosition.Slot.parseAll(field)));
        piles.opening = fields.size() == COLUMNS + 1;
        if (piles.opening) {
            piles.stock.addAll(CardText.parseAllOrUnknown(fields.get(COLUMNS)));
        } else {
            piles.waste.addAll(CardText.parseAllOrUnknown(fields.get(COLUMNS)));
            piles.stock.addAll(CardText.parseAllOrUnknown(fields.get(COLUMNS + 1)));
            piles.foundationTops.addAll(CardText.parseAll(fields.get(COLUMNS + 2)));
        }
        return piles;
    }
}
