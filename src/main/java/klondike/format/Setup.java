package klondike.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import klondike.Card;
import klondike.Column;
import klondike.InvalidPositionException;
import klondike.Position;
import klondike.Rules;
import klondike.format.text.Line;

/** Cards as a reader found them, not yet known to be a position. Every format is read into one of these. */
final class Setup {
    /** A tableau card. A face-down one may be unknown, written {@code <??>}. */
    record Slot(Optional<Card> card, boolean faceDown) {
        static Slot of(Card card, boolean faceDown) {
            return new Slot(Optional.of(card), faceDown);
        }

        /** Reads {@code 7H}, {@code <7H>} or {@code <??>}. */
        static Slot parse(String word) {
            if (word.equals("<??>")) {
                return new Slot(Optional.empty(), true);
            }
            boolean faceDown = word.length() > 2 && word.startsWith("<") && word.endsWith(">");
            return of(CardText.parse(faceDown ? word.substring(1, word.length() - 1) : word), faceDown);
        }

        static List<Slot> parseAll(String words) {
            return Line.words(words).stream().map(Slot::parse).toList();
        }
    }

    /** Each deepest card first. */
    final List<List<Slot>> columns = new ArrayList<>();

    /** Playable card last. */
    final List<Card> waste = new ArrayList<>();

    /** Next card first. */
    final List<Card> stock = new ArrayList<>();

    final List<Card> foundationTops = new ArrayList<>();

    /** Set by formats that show openings only: all but the last card of a column are face down, marked so or not. */
    boolean opening;

    Position position(Rules rules) {
        try {
            return opening
                    ? Position.opening(columns.stream().map(Setup::cards).toList(), stock, rules)
                    : Position.of(markedColumns(), waste, stock, foundationTops, rules);
        } catch (InvalidPositionException invalid) {
            throw new FormatException(String.join("; ", invalid.problems()));
        }
    }

    private List<Column> markedColumns() {
        List<Column> marked = new ArrayList<>();
        for (List<Slot> slots : columns) {
            int faceDown = (int) slots.stream().takeWhile(Slot::faceDown).count();
            if (slots.stream().skip(faceDown).anyMatch(Slot::faceDown)) {
                throw new FormatException("column " + (marked.size() + 1) + " has a face-down card on a face-up one");
            }
            List<Card> cards = cards(slots);
            marked.add(new Column(cards.subList(0, faceDown), cards.subList(faceDown, cards.size())));
        }
        return marked;
    }

    private static List<Card> cards(List<Slot> slots) {
        return slots.stream()
                .map(slot -> slot.card()
                        .orElseThrow(() -> new FormatException("<??> hides a card, and only a hint can do without it."
                                + " Give the whole deal: its number, such as 42, or its cards")))
                .toList();
    }
}
