package klondike.format.deals;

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
import klondike.format.text.CardText;
import klondike.format.text.Line;
import klondike.format.text.TextException;

/**
 * The board text of PySol and fc-solve: {@code Talon:} and the stock, then a line for each column. Klondike-Solver's
 * variant adds the foundations and the waste, and starts each column with a colon.
 */
public final class PysolBoard {
    private static final Pattern TALON = Pattern.compile("(?i)talon ?:(?:(?<waste>[^=]*)==>)?(?<stock>[^<]*)(?:<==)?");
    private static final Pattern FOUNDATIONS = Pattern.compile("(?i)foundations ?:(.*)");
    private static final Pattern HEIGHT = Pattern.compile("([SHDC])-(0|" + CardText.RANK + ")");

    private static final Pattern TALON_LABEL = Pattern.compile("(?i)talon ?:");

    private PysolBoard() {}

    public static String write(Position opening) {
        StringBuilder text = new StringBuilder("Talon: " + CardText.join(opening.stock()));
        for (Column column : opening.columns()) {
            text.append('\n');
            column.faceDown().forEach(card -> text.append('<').append(card).append("> "));
            text.append(CardText.join(column.faceUp()));
        }
        return text.toString();
    }

    static boolean matches(List<Line> lines) {
        return lines.stream()
                .limit(2)
                .anyMatch(line -> TALON_LABEL.matcher(line.text()).lookingAt());
    }

    static UncheckedPosition parse(List<Line> lines) {
        UncheckedPosition piles = new UncheckedPosition();
        for (Line line : lines) {
            Matcher talon = TALON.matcher(line.text());
            Matcher foundations = FOUNDATIONS.matcher(line.text());
            if (talon.matches()) {
                piles.stock.addAll(line.parse(text -> CardText.parseAll(talon.group("stock"))));
                piles.waste.addAll(
                        line.parse(text -> CardText.parseAll(Objects.requireNonNullElse(talon.group("waste"), ""))));
                Collections.reverse(piles.waste);
            } else if (foundations.matches()) {
                Line.words(foundations.group(1))
                        .forEach(word -> line.parse(text -> foundationTop(word)).ifPresent(piles.foundationTops::add));
            } else {
                piles.columns.add(line.parse(text -> UncheckedPosition.Slot.parseAll(text.replaceFirst("^:", ""))));
            }
        }
        if (piles.columns.size() != Pile.COLUMNS.size()) {
            throw new TextException("a board has 7 columns after its 'Talon:' line, with ':' for an empty one; found "
                    + piles.columns.size());
        }
        return piles;
    }

    /** Reads a foundation such as {@code S-Q}. An empty one is written like {@code H-0}. */
    private static Optional<Card> foundationTop(String word) {
        Matcher height = HEIGHT.matcher(word.toUpperCase(Locale.ROOT));
        if (!height.matches()) {
            throw new TextException(Line.quote(word) + " is not a foundation; they look like H-0 or S-Q");
        }
        return height.group(2).equals("0")
                ? Optional.empty()
                : Optional.of(CardText.parse(height.group(2) + height.group(1)));
    }
}
