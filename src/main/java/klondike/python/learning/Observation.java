package klondike.python.learning;

import java.util.Arrays;
import java.util.List;
import klondike.Card;
import klondike.Column;
import klondike.Pile;
import klondike.Position;
import klondike.Suit;
import klondike.format.FormatException;
import org.jspecify.annotations.Nullable;

/**
 * Writes a game as a row of numbers. A card is its place in {@link Card#pack} plus 1, an unseen card is -1, and no card is 0.
 * Each pile starts with the card that leaves it first. Python's {@code Observation} names the same parts.
 */
public final class Observation {
    private static final int COLUMNS = Pile.COLUMNS.size();
    private static final int MOST_FACE_UP = Card.KING;
    private static final int MOST_FACE_DOWN = COLUMNS - 1;
    private static final int MOST_IN_TALON = 24;
    private static final short UNSEEN = -1;
    private static final int UNLIMITED = -1;
    private static final List<Suit> SUITS = List.of(Suit.values());

    // Where each part starts.
    private static final int FACE_UP = 0;
    private static final int FACE_DOWN = FACE_UP + COLUMNS * MOST_FACE_UP;
    private static final int WASTE = FACE_DOWN + COLUMNS * MOST_FACE_DOWN;
    private static final int STOCK = WASTE + MOST_IN_TALON;
    private static final int FOUNDATIONS = STOCK + MOST_IN_TALON;
    private static final int PASSES_LEFT = FOUNDATIONS + SUITS.size();
    private static final int MOVES_LEFT = PASSES_LEFT + 1;
    private static final int SCORE = MOVES_LEFT + 1;

    public static final int SIZE = SCORE + 1;

    private final short[] row = new short[SIZE];

    /** The columns as they were last written. A move leaves most of them the same object, and those are skipped. */
    private final @Nullable Column[] written = new Column[COLUMNS];

    private final boolean peeks;

    /** Serves one episode. If it peeks, it shows the unseen cards too. */
    Observation(boolean peeks) {
        this.peeks = peeks;
    }

    /** Refuses a position that does not fit, which no game that began with a deal can reach. */
    static void requireFits(Position position) {
        if (position.columns().stream().anyMatch(column -> column.faceDown().size() > MOST_FACE_DOWN)) {
            throw new FormatException(
                    "an observation holds at most " + MOST_FACE_DOWN + " face-down cards in a column");
        }
    }

    /** The row for the episode as it stands. The next call overwrites it. */
    @SuppressWarnings("ReferenceEquality")
    short[] of(Episode episode) {
        Position position = episode.position();
        long hidden = peeks ? 0 : episode.unseen();
        for (int i = 0; i < COLUMNS; i++) {
            Column column = position.column(Pile.COLUMNS.get(i));
            if (column != written[i]) {
                written[i] = column;
                write(column.faceUp(), true, hidden, FACE_UP + i * MOST_FACE_UP, MOST_FACE_UP);
                write(column.faceDown(), true, hidden, FACE_DOWN + i * MOST_FACE_DOWN, MOST_FACE_DOWN);
            }
        }
        write(position.waste(), true, hidden, WASTE, MOST_IN_TALON);
        write(position.stock(), false, hidden, STOCK, MOST_IN_TALON);
        for (int i = 0; i < SUITS.size(); i++) {
            row[FOUNDATIONS + i] = (short) position.foundationHeight(SUITS.get(i));
        }
        row[PASSES_LEFT] = capped(position.passesLeft().orElse(UNLIMITED));
        row[MOVES_LEFT] = capped(
                position.movesLeft().isEmpty()
                        ? UNLIMITED
                        : Math.max(0, position.movesLeft().getAsInt()));
        row[SCORE] = capped(episode.score());
        return row;
    }

    private void write(List<Card> pile, boolean lastFirst, long hidden, int start, int places) {
        int size = pile.size();
        for (int i = 0; i < size; i++) {
            int card = index(pile.get(lastFirst ? size - 1 - i : i));
            row[start + i] = (hidden >>> card & 1) == 0 ? (short) (card + 1) : UNSEEN;
        }
        Arrays.fill(row, start + size, start + places, (short) 0);
    }

    /** A card's place in {@link Card#pack}. */
    static int index(Card card) {
        return card.suit().ordinal() * Card.KING + card.rank() - 1;
    }

    private static short capped(int number) {
        return (short) Math.min(number, Short.MAX_VALUE);
    }
}
