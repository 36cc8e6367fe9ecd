package klondike.format.deals;

import java.util.ArrayList;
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
import klondike.format.FormatException;
import klondike.format.text.CardText;
import klondike.format.text.Line;

/**
 * The board text of PySol and fc-solve: {@code Talon:} and the stock, then a line for each column. Klondike-Solver's
 * variant adds the foundations and the waste, and starts each column with a colon. KSolve's typed deals are a
 * looser variant: a suit may come before its rank, and the label {@code naloT:} reverses each column.
 */
public final class PysolBoard {
    private static final Pattern TALON =
            Pattern.compile("(?i)(?:talon|(?<reversed>nalot|nolat))\\b ?:?(?:(?<waste>[^=]*+)==>)?(?<stock>.*)");

    /** A card in brackets, or whatever stands between two of KSolve's separators. */
    private static final Pattern WORD = Pattern.compile("<[^-<>: ]++>|[^-<>: ]++");

    private static final Pattern SUIT_FIRST = Pattern.compile("(?i)\\b([SHDC])(" + CardText.RANK + ")\\b");
    private static final Pattern COLUMN_START =
            Pattern.compile("(?i)[-<>:?]|(?:" + CardText.PATTERN + "|[SHDC]" + CardText.RANK + ")\\b");

    /** Six face-down cards and a run from king to ace. */
    private static final int LONGEST_COLUMN = 19;

    private static final Pattern FOUNDATIONS = Pattern.compile("(?i)foundations ?:(.*)");
    private static final Pattern HEIGHT = Pattern.compile("([SHDC])-(0|" + CardText.RANK + ")");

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
                .anyMatch(line -> TALON.matcher(line.text()).matches());
    }

    static boolean starts(String text) {
        return TALON.matcher(text).matches() || FOUNDATIONS.matcher(text).matches();
    }

    /** Whether a line is the next one of a board that has these lines so far. */
    static boolean continues(List<Line> lines, String text) {
        if (starts(text)) {
            return lines.size() == 1 && matches(lines) != TALON.matcher(text).matches();
        }
        return COLUMN_START.matcher(text).lookingAt()
                && !text.matches("-\\d++|.*\\|.*")
                && words(text).size() <= LONGEST_COLUMN;
    }

    static boolean isComplete(List<Line> lines) {
        return lines.stream().filter(line -> !starts(line.text())).count() == Pile.COLUMNS.size();
    }

    static UncheckedPosition parse(List<Line> lines) {
        UncheckedPosition piles = new UncheckedPosition();
        boolean reversed = false;
        for (Line line : lines) {
            Matcher talon = TALON.matcher(line.text());
            Matcher foundations = FOUNDATIONS.matcher(line.text());
            if (talon.matches()) {
                if (!piles.columns.isEmpty()) {
                    throw DealReader.secondDeal(line);
                }
                reversed = talon.group("reversed") != null;
                piles.stock.addAll(line.parse(text -> cards(talon.group("stock").replaceFirst("<==$", ""))));
                piles.waste.addAll(line.parse(text -> cards(Objects.requireNonNullElse(talon.group("waste"), ""))));
                Collections.reverse(piles.waste);
            } else if (foundations.matches()) {
                Line.words(foundations.group(1))
                        .forEach(word -> line.parse(text -> foundationTop(word)).ifPresent(piles.foundationTops::add));
            } else {
                List<UncheckedPosition.Slot> column = new ArrayList<>();
                words(line.text()).forEach(word -> column.add(line.parse(text -> UncheckedPosition.Slot.parse(word))));
                if (reversed) {
                    Collections.reverse(column);
                }
                piles.columns.add(column);
                // Only KSolve reverses columns or uses a bracket as a mere separator, and it reads only openings.
                piles.opening |=
                        reversed || WORD.matcher(line.text()).replaceAll("").matches(".*[<>].*");
            }
        }
        if (piles.columns.size() != Pile.COLUMNS.size()) {
            throw new FormatException("a board has 7 columns after its 'Talon:' line, with ':' for an empty one; found "
                    + piles.columns.size());
        }
        return piles;
    }

    /** Splits a pile into its cards, each with its rank first. */
    private static List<String> words(String pile) {
        List<String> words = new ArrayList<>();
        for (Matcher word = WORD.matcher(SUIT_FIRST.matcher(pile).replaceAll("$2$1")); word.find(); ) {
            words.add(word.group());
        }
        return words;
    }

    private static List<Optional<Card>> cards(String pile) {
        return words(pile.replaceAll("[<>]", " ")).stream()
                .map(CardText::parseOrUnknown)
                .toList();
    }

    /** Reads a foundation such as {@code S-Q}. An empty one is written like {@code H-0}. */
    private static Optional<Card> foundationTop(String word) {
        Matcher height = HEIGHT.matcher(word.toUpperCase(Locale.ROOT));
        if (!height.matches()) {
            throw new FormatException(Line.quote(word) + " is not a foundation; they look like H-0 or S-Q");
        }
        return height.group(2).equals("0")
                ? Optional.empty()
                : Optional.of(CardText.parse(height.group(2) + height.group(1)));
    }
}
