package klondike.format;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import klondike.Card;
import klondike.Column;
import klondike.Pile;
import klondike.Position;
import klondike.format.text.Line;

/**
 * The board text of PySol and fc-solve: {@code Talon:} and the stock, then a line for each column. Klondike-Solver's
 * variant adds the foundations and the waste, and starts each column with a colon.
 */
final class PysolBoard {
    private static final Pattern TALON = Pattern.compile("(?i)talon ?:(?:(?<waste>[^=]*)==>)?(?<stock>[^<]*)(?:<==)?");
    private static final Pattern FOUNDATIONS = Pattern.compile("(?i)foundations ?:(.*)");
    private static final Pattern HEIGHT = Pattern.compile("([SHDC])-(10|[0A2-9TJQK])");

    private PysolBoard() {}

    static String write(Position opening) {
        StringBuilder text = new StringBuilder("Talon: " + CardText.join(opening.stock()));
        for (Column column : opening.columns()) {
            text.append('\n');
            column.faceDown().forEach(card -> text.append('<').append(card).append("> "));
            text.append(CardText.join(column.faceUp()));
        }
        return text.toString();
    }

    static boolean matches(List<Line> lines) {
        return lines.stream().limit(2).anyMatch(line -> line.text().matches("(?i)talon ?:.*"));
    }

    static UncheckedPosition parse(List<Line> lines) {
        UncheckedPosition setup = new UncheckedPosition();
        for (Line line : lines) {
            Matcher talon = TALON.matcher(line.text());
            Matcher foundations = FOUNDATIONS.matcher(line.text());
            if (talon.matches()) {
                setup.stock.addAll(line.parse(text -> CardText.parseAll(talon.group("stock"))));
                setup.waste.addAll(
                        line.parse(text -> CardText.parseAll(Objects.requireNonNullElse(talon.group("waste"), ""))));
                Collections.reverse(setup.waste);
            } else if (foundations.matches()) {
                Line.words(foundations.group(1))
                        .forEach(word -> line.parse(text -> top(word)).ifPresent(setup.foundationTops::add));
            } else {
                setup.columns.add(line.parse(text -> UncheckedPosition.Slot.parseAll(text.replaceFirst("^:", ""))));
            }
        }
        if (setup.columns.size() != Pile.COLUMNS.size()) {
            throw new FormatException("a board has 7 columns after its 'Talon:' line, with ':' for an empty one; found "
                    + setup.columns.size());
        }
        return setup;
    }

    private static Optional<Card> top(String word) {
        Matcher height = HEIGHT.matcher(word.toUpperCase(Locale.ROOT));
        if (!height.matches()) {
            throw new FormatException(Line.quote(word) + " is not a foundation; they look like H-0 or S-Q");
        }
        return height.group(2).equals("0")
                ? Optional.empty()
                : Optional.of(CardText.parse(height.group(2) + height.group(1)));
    }
}
