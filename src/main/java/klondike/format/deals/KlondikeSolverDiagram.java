package klondike.format.deals;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import klondike.Card;
import klondike.format.text.CardText;
import klondike.format.text.Line;
import klondike.format.text.TextException;

/**
 * Klondike-Solver's diagram. Row 0 is the waste, 1 to 7 the columns, 8 the stock, and 9 to 12 the foundations. Each is
 * listed top card first, with a dash before a face-down card.
 */
final class KlondikeSolverDiagram {
    private static final Pattern ROW = Pattern.compile("(\\d{1,2}) ?:(.*)");
    private static final int WASTE = 0;
    private static final int STOCK = 8;
    private static final int LAST_ROW = 12;

    private static final Pattern FIRST_LABEL = Pattern.compile("0 ?:");

    private KlondikeSolverDiagram() {}

    static boolean matches(List<Line> lines) {
        return FIRST_LABEL.matcher(lines.get(0).text()).lookingAt();
    }

    static UncheckedPosition parse(List<Line> lines) {
        UncheckedPosition piles = new UncheckedPosition();
        List<Card> foundationCards = new ArrayList<>();
        int row = 0;
        for (Line line : lines) {
            if (line.text().matches("(?i)minimum moves needed.*")) {
                continue;
            }
            String cards = cards(line, row);
            if (row == WASTE) {
                piles.waste.addAll(reversed(line.parse(text -> CardText.parseAll(cards))));
            } else if (row < STOCK) {
                piles.columns.add(reversed(line.parse(text -> UncheckedPosition.Slot.parseAll(
                        cards.replaceAll("- ?([^ -]+)", " <$1>").replaceAll(" +", " ")))));
            } else {
                (row == STOCK ? piles.stock : foundationCards).addAll(line.parse(text -> CardText.parseAll(cards)));
            }
            row++;
        }
        if (row <= STOCK) {
            throw new TextException("the diagram ends before row " + row + "; its rows are 0 to 12");
        }
        piles.addFoundations(foundationCards);
        return piles;
    }

    private static String cards(Line line, int row) {
        Matcher match = ROW.matcher(line.text());
        if (row > LAST_ROW) {
            throw line.error("the diagram ends with row 12, and here is more");
        }
        if (!match.matches() || Integer.parseInt(match.group(1)) != row) {
            throw line.error("expected row '" + row + ":' of the diagram");
        }
        return match.group(2);
    }

    private static <T> List<T> reversed(List<T> topFirst) {
        List<T> list = new ArrayList<>(topFirst);
        Collections.reverse(list);
        return list;
    }
}
