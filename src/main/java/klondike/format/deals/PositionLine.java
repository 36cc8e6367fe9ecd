package klondike.format.deals;

import java.util.List;
import klondike.Pile;
import klondike.format.FormatException;
import klondike.format.text.CardText;

/**
 * Reads piles that are written on one line with {@code |} between them: a deal line for an opening, or a position line
 * for a game under way. {@link klondike.Position#toString} writes both.
 */
final class PositionLine {
    private static final int COLUMNS = Pile.COLUMNS.size();

    private PositionLine() {}

    /** Whether a line has as many fields as a position line. */
    static boolean isUnderWay(String text) {
        return text.chars().filter(c -> c == '|').count() == COLUMNS + 2;
    }

    static UncheckedPosition parse(String text) {
        List<String> fields = List.of(text.split("\\|", -1));
        if (fields.size() != COLUMNS + 1 && fields.size() != COLUMNS + 3) {
            throw new FormatException("found " + fields.size() + " fields split by '|'; a deal line has 8"
                    + " (seven columns, stock), and a position line 10 (seven columns, waste, stock, foundations)");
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
