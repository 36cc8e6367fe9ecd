package klondike.format;

import java.util.List;
import klondike.Pile;

/** Reads a deal line or a position line. {@link klondike.Position#toString} writes them. */
final class PositionLine {
    private static final int COLUMNS = Pile.COLUMNS.size();

    private PositionLine() {}

    static UncheckedPosition parse(String text) {
        List<String> fields = List.of(text.split("\\|", -1));
        if (fields.size() != COLUMNS + 1 && fields.size() != COLUMNS + 3) {
            throw new FormatException("found " + fields.size() + " fields split by '|'; a deal line has 8"
                    + " (seven columns, stock), and a position line 10 (seven columns, waste, stock, foundations)");
        }
        UncheckedPosition setup = new UncheckedPosition();
        fields.subList(0, COLUMNS).forEach(field -> setup.columns.add(UncheckedPosition.Slot.parseAll(field)));
        setup.opening = fields.size() == COLUMNS + 1;
        if (setup.opening) {
            setup.stock.addAll(CardText.parseAll(fields.get(COLUMNS)));
        } else {
            setup.waste.addAll(CardText.parseAll(fields.get(COLUMNS)));
            setup.stock.addAll(CardText.parseAll(fields.get(COLUMNS + 1)));
            setup.foundationTops.addAll(CardText.parseAll(fields.get(COLUMNS + 2)));
        }
        return setup;
    }
}
