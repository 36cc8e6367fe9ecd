package klondike.format.deals;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import klondike.Card;
import klondike.Column;
import klondike.Pile;
import klondike.Position;
import klondike.format.text.CardText;
import klondike.format.text.Line;

/**
 * The board that this program prints. Each empty place holds a dot, so that the board can still be read when its
 * spacing is lost.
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
public final class BoardText {
    private static final String NOTHING = ".";

    static final String HEADING = "1 2 3 4 5 6 7";
    private static final int COLUMNS = Pile.COLUMNS.size();
    private static final Pattern PILE = Pattern.compile("(?i)(stock|waste|foundations) ?: ?(.*)");
    private static final Pattern CELL =
            Pattern.compile("(?i)\\.|<.{2,3}>|" + CardText.UNKNOWN + "|" + CardText.PATTERN);

    private BoardText() {}

    static boolean starts(String text) {
        return PILE.matcher(text).matches();
    }

    /** Whether a line belongs to the same board as the line before it. The named piles come first, and then the rows. */
    static boolean continues(String before, String text) {
        return starts(text) ? starts(before) : isRow(text);
    }

    /** A row with a typing error in it still counts, so that the error is reported as one of the board. */
    private static boolean isRow(String text) {
        List<String> words = Line.words(text);
        return text.equals(HEADING)
                || words.size() >= 3
                        && words.size() < 2 * COLUMNS
                        && words.stream()
                                        .filter(word -> CELL.matcher(word).matches())
                                        .count()
                                >= words.size() - 1;
    }

    static UncheckedPosition parse(List<Line> lines) {
        UncheckedPosition piles = new UncheckedPosition();
        Pile.COLUMNS.forEach(column -> piles.columns.add(new ArrayList<>()));
        int rows = 0;
        for (Line line : lines) {
            Matcher pile = PILE.matcher(line.text());
            if (pile.matches()) {
                String cards = pile.group(2).equals(NOTHING) ? "" : pile.group(2);
                switch (pile.group(1).toLowerCase(Locale.ROOT)) {
                    case "stock" -> piles.stock.addAll(line.parse(text -> CardText.parseAllOrUnknown(cards)));
                    case "waste" -> piles.waste.addAll(line.parse(text -> CardText.parseAllOrUnknown(cards)));
                    default -> piles.foundationTops.addAll(line.parse(text -> CardText.parseAll(cards)));
                }
            } else if (!line.text().equals(HEADING)) {
                addRow(piles, line, rows++);
            }
        }
        return piles;
    }

    private static void addRow(UncheckedPosition piles, Line line, int row) {
        List<String> cells = Line.words(line.text());
        if (cells.size() != COLUMNS) {
            throw line.error("a row of the board has 7 places, with a dot in each empty one; found " + cells.size());
        }
        for (int column = 0; column < COLUMNS; column++) {
            String cell = cells.get(column);
            if (cell.equals(NOTHING)) {
                continue;
            }
            if (piles.columns.get(column).size() != row) {
                throw line.error("column " + (column + 1) + " has a gap above " + Line.quote(cell));
            }
            piles.columns.get(column).add(line.parse(text -> UncheckedPosition.Slot.parse(cell)));
        }
    }

    public static String write(Position position) {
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
