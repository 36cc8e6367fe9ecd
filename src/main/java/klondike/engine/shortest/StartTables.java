package klondike.engine.shortest;

import java.util.stream.Stream;
import klondike.Column;
import klondike.Position;
import klondike.engine.state.CardBits;

/**
 * What never changes in the search from one position: where its cards lay.
 *
 * <p>A tableau card is <i>fixed</i> until it first leaves its place: it is face down, or the <i>base</i> of its column's
 * run. The numbers of fixed cards in the columns are the digits of one number, the <i>shape</i>.
 */
final class StartTables {
    static final int COLUMNS = 7;
    static final int UNREACHABLE = 100;
    private static final int SIZES = 25;

    final Position position;
    final int draw;

    /** The waste from its bottom, then the stock in turning order. An index here is a <i>place</i>. */
    final int[] talon;

    final int[] placeOf = new int[CardBits.COUNT];
    final int[] columnOf = new int[CardBits.COUNT];

    /** The fixed cards under each one. */
    final long[] beneath = new long[CardBits.COUNT];

    /** What the shape falls by when a card leaves. */
    final int[] digit = new int[CardBits.COUNT];

    /** For each shape. The last is that of the position itself. */
    final long[] fixed;

    final long[] bases;

    private final long[] talonByPlaces = new long[3 << Byte.SIZE];
    private final byte[] turns = new byte[SIZES * SIZES * SIZES];

    StartTables(Position position) {
        this.position = position;
        draw = position.rules().draw();
        talon = Stream.concat(position.waste().stream(), position.stock().stream())
                .mapToInt(CardBits::of)
                .toArray();
        int shapes = position.columns().stream()
                .mapToInt(column -> column.isEmpty() ? 1 : column.faceDown().size() + 2)
                .reduce(1, (a, b) -> a * b);
        fixed = new long[shapes];
        bases = new long[shapes];
        int weight = 1;
        for (int column = 0; column < COLUMNS; column++) {
            weight = addColumn(column, weight);
        }
        for (int place = 0; place < talon.length; place++) {
            addToTalon(place);
        }
        for (int i = 0; i < turns.length; i++) {
            turns[i] = (byte) countTurns(i / (SIZES * SIZES), i / SIZES % SIZES, i % SIZES);
        }
    }

    /** Extends the tables by a column's digit, and returns the weight of the next digit. */
    private int addColumn(int index, int weight) {
        Column column = position.columns().get(index);
        int[] cards = Stream.concat(
                        column.faceDown().stream(), column.faceUp().stream().limit(1))
                .mapToInt(CardBits::of)
                .toArray();
        long pile = 0;
        for (int height = 1; height <= cards.length; height++) {
            int card = cards[height - 1];
            columnOf[card] = index;
            digit[card] = weight;
            beneath[card] = pile;
            pile |= CardBits.bit(card);
            for (int lower = 0; lower < weight; lower++) {
                fixed[height * weight + lower] = fixed[lower] | pile;
                bases[height * weight + lower] = bases[lower] | CardBits.bit(card);
            }
        }
        return weight * (cards.length + 1);
    }

    private void addToTalon(int place) {
        placeOf[talon[place]] = place;
        for (int bits = 0; bits < 1 << Byte.SIZE; bits++) {
            if ((bits >> place % Byte.SIZE & 1) != 0) {
                talonByPlaces[place / Byte.SIZE << Byte.SIZE | bits] |= CardBits.bit(talon[place]);
            }
        }
    }

    private int countTurns(int size, int from, int to) {
        if (to >= from && ((to - from) % draw == 0 || to == size)) {
            return draws(to - from);
        }
        return to % draw == 0 ? draws(size - from) + 1 + to / draw : UNREACHABLE;
    }

    /** The draws that turn so many cards. */
    int draws(int cards) {
        return (cards + draw - 1) / draw;
    }

    /** The fewest draws and recycles that take the waste from one size to another, or {@link #UNREACHABLE}. */
    int turns(int talonSize, int from, int to) {
        return turns[(talonSize * SIZES + from) * SIZES + to];
    }

    /** The cards in a set of places. */
    long talonCards(int places) {
        return talonByPlaces[places & 0xFF]
                | talonByPlaces[0x100 | places >> 8 & 0xFF]
                | talonByPlaces[0x200 | places >> 16];
    }
}
