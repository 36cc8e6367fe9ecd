package klondike.format.deals;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import klondike.Card;
import klondike.format.FormatException;
import klondike.format.text.CardText;
import klondike.format.text.Line;

/**
 * Klondike-Solver's diagram. Row 0 is the waste, 1 to 7 the columns, 8 the stock, and 9 to 12 the foundations. Each is
 * listed top card first, with a dash before a face-down card. KSolve prints the same rows with names for the numbers.
 */
final class KlondikeSolverDiagram {
    private static final Pattern ROW =
            Pattern.compile("(?i)(\\d{1,2}|waste|tableau ?\\d|stock|clubs|diamonds|spades|hearts) ?:(.*)");
    private static final List<String> NAMES = List.of(
            "WASTE",
            "TABLEAU 1",
            "TABLEAU 2",
            "TABLEAU 3",
            "TABLEAU 4",
            "TABLEAU 5",
            "TABLEAU 6",
            "TABLEAU 7",
            "STOCK",
            "CLUBS",
            "DIAMONDS",
            "SPADES",
            "HEARTS");
    private static final Pattern FIRST_ROW =
            Pattern.compile("(?i)0 ?:(?: ?" + CardText.PATTERN + "| (?:" + CardText.UNKNOWN + ")){0,24}");
    private static final int WASTE = 0;
    private static final int STOCK = 8;
    private static final int LAST_ROW = 12;

    private static final Pattern FIRST_LABEL = Pattern.compile("0 ?:");

    private KlondikeSolverDiagram() {}

    static boolean matches(List<Line> lines) {
        return FIRST_LABEL.matcher(lines.get(0).text()).lookingAt() || isNamed(lines);
    }

    /** Our own board has a {@code Waste:} line too, so it takes the second line to recognise KSolve's diagram. */
    private static boolean isNamed(List<Line> lines) {
        return lines.size() > 1
                && lines.get(0).text().matches("(?i)waste ?:.*")
                && lines.get(1).text().matches("(?i)tableau.*");
    }

    /** Row 0 has only cards, unlike the first line of a log whose moves are numbered from zero. */
    static boolean starts(String text) {
        return text.startsWith("0") && FIRST_ROW.matcher(text).matches();
    }

    static boolean isRow(String text) {
        return ROW.matcher(text).matches();
    }

    static boolean isComplete(List<Line> lines) {
        return lines.size() > LAST_ROW;
    }

    static UncheckedPosition parse(List<Line> lines) {
        UncheckedPosition piles = new UncheckedPosition();
        List<Card> foundationCards = new ArrayList<>();
        int row = 0;
        for (Line line : lines) {
            if (SolverReport.matches(line.text())) {
                continue;
            }
            String cards = cards(line, row, isNamed(lines) ? NAMES::get : Integer::toString);
            if (row == WASTE) {
                piles.waste.addAll(reversed(line.parse(text -> CardText.parseAllOrUnknown(cards))));
            } else if (row < STOCK) {
                piles.columns.add(reversed(line.parse(text -> UncheckedPosition.Slot.parseAll(
                        cards.replaceAll("- ?([^ -]++)", " <$1>").replaceAll(" ++", " ")))));
            } else if (row == STOCK) {
                piles.stock.addAll(line.parse(text -> CardText.parseAllOrUnknown(cards.replaceAll("[- ]++", " "))));
            } else {
                foundationCards.addAll(line.parse(text -> CardText.parseAll(cards.replaceAll("[- ]++", " "))));
            }
            row++;
        }
        if (row <= STOCK) {
            throw new FormatException("the diagram ends before row " + row + "; its rows are 0 to 12");
        }
        piles.addFoundations(foundationCards);
        return piles;
    }

    private static String cards(Line line, int row, IntFunction<String> label) {
        Matcher match = ROW.matcher(line.text());
        if (row > LAST_ROW) {
            throw line.error("the diagram ends with row 12, and here is more");
        }
        if (!match.matches()
                || !match.group(1)
                        .replaceAll("^0(?=\\d)| ", "")
                        .equalsIgnoreCase(label.apply(row).replace(" ", ""))) {
            throw line.error("expected row '" + label.apply(row) + ":' of the diagram");
        }
        return match.group(2);
    }

    private static <T> List<T> reversed(List<T> topFirst) {
        List<T> list = new ArrayList<>(topFirst);
        Collections.reverse(list);
        return list;
    }
}
