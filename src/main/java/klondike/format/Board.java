package klondike.format;

import java.util.List;
import klondike.Card;
import klondike.Column;
import klondike.Position;

/**
 * Our printed board. Dots hold the empty places, so that it keeps its meaning when spacing is lost.
 *
 * <pre>
 * Stock:       QD KH
 * Waste:       KD
 * Foundations: QS JH TD KC
 *   1    2    3    4    5    6    7
 *  KS  &lt;JD&gt;   .    .    .    .    .
 *   .   QH    .    .    .    .    .
 * </pre>
 */
final class Board {
    private static final String NOTHING = ".";

    private Board() {}

    static String write(Position position) {
        StringBuilder text = new StringBuilder()
                .append(pile("Stock:       ", position.stock()))
                .append(pile("Waste:       ", position.waste()))
                .append(pile("Foundations: ", position.foundationTops()))
                .append("  1    2    3    4    5    6    7");
        int rows = position.columns().stream()
                .mapToInt(column -> column.faceDown().size() + column.faceUp().size())
                .max()
                .orElse(0);
        for (int row = 0; row < rows; row++) {
            StringBuilder cells = new StringBuilder();
            for (Column column : position.columns()) {
                cells.append(cell(column, row)).append(' ');
            }
            text.append('\n').append(cells.toString().stripTrailing());
        }
        return text.toString();
    }

    private static String pile(String label, List<Card> cards) {
        return label + (cards.isEmpty() ? NOTHING : CardText.join(cards)) + "\n";
    }

    private static String cell(Column column, int row) {
        int up = row - column.faceDown().size();
        if (up < 0) {
            return "<" + column.faceDown().get(row) + ">";
        }
        return up < column.faceUp().size() ? " " + column.faceUp().get(up) + " " : "  " + NOTHING + " ";
    }
}
