package klondike.study.csv;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import klondike.Column;
import klondike.Position;

/**
 * The columns that describe a deal: each {@link DealFeature}, and then the card in each place of the opening. {@code col3_1}
 * is the deepest card of the third column, {@code col3_3} its face-up card, and {@code stock1} the first to be turned. The
 * names can stand unquoted in a formula of R or Python.
 */
public final class FeatureColumns {
    private static final int COLUMNS = 7;
    private static final int STOCK_CARDS = 24;

    public static final List<String> NAMES = names();

    private FeatureColumns() {}

    private static List<String> names() {
        List<String> names = new ArrayList<>();
        for (DealFeature feature : DealFeature.values()) {
            names.add(feature.name().toLowerCase(Locale.ROOT));
        }
        for (int column = 1; column <= COLUMNS; column++) {
            for (int place = 1; place <= column; place++) {
                names.add("col" + column + "_" + place);
            }
        }
        for (int place = 1; place <= STOCK_CARDS; place++) {
            names.add("stock" + place);
        }
        return List.copyOf(names);
    }

    /** A cell for each name. The cards of a game under way do not fit these places, so their cells are empty. */
    public static List<String> cells(Position position) {
        List<String> cells = new ArrayList<>(NAMES.size());
        for (DealFeature feature : DealFeature.values()) {
            cells.add(Integer.toString(feature.of(position)));
        }
        if (position.isOpening()) {
            for (Column column : position.columns()) {
                column.faceDown().forEach(card -> cells.add(card.toString()));
                column.faceUp().forEach(card -> cells.add(card.toString()));
            }
            position.stock().forEach(card -> cells.add(card.toString()));
        }
        cells.addAll(Collections.nCopies(NAMES.size() - cells.size(), ""));
        return cells;
    }
}
