package klondike.engine.shortest;

import java.util.Arrays;
import java.util.stream.Stream;
import klondike.Column;
import klondike.Position;
import klondike.engine.state.CardBits;
import klondike.engine.state.GoalBits;
import klondike.engine.state.Layout;

/**
 * Lookup tables about the starting position, which stay the same for a whole search.
 *
 * <p>A tableau card is <i>locked</i> until it first moves: it is face down, or it is its column's <i>head</i>, the
 * deepest face-up card. Unlike in the solver's state, a king at the base counts too. Locked cards leave a column from the top, so their number says which ones remain. The seven
 * numbers are packed as the digits of one, called the <i>depths</i>. In an opening, column 1 has 0 or 1 locked cards,
 * column 2 has 0 to 2, and so on, so the digits have the weights 1, 2, 6, 24 and so on.
 */
final class StartTables {
    static final int COLUMNS = 7;

    /** Stands for the number of stock moves when no draws and recycles give the waste that size. */
    static final int UNREACHABLE = 100;

    private static final int SIZES = 25;

    final Position position;
    final GoalBits goal;
    final int draw;
    final Layout layout = new Layout();

    final int[] columnOf = new int[CardBits.COUNT];

    /** For each locked card, the weight of its column's digit: what the depths fall by when it leaves. */
    final int[] depthWeight = new int[CardBits.COUNT];

    /** The locked cards, for each value of the depths. The last entry is that of the starting position. */
    final long[] locked;

    /** The top locked card of each column, for each value of the depths. */
    final long[] heads;

    /** For each of the three bytes of a set of places, and each value of that byte, the cards in those places. */
    private final long[] talonByPlaces = new long[3 << Byte.SIZE];

    /** Indexed in the same way: the later places that hold a higher card of the same suit as one of those. */
    private final int[] higherByPlaces = new int[3 << Byte.SIZE];

    /** For each locked card, the cards that are higher in their suit than one of those under it. */
    final long[] blockers = new long[CardBits.COUNT];

    private final int[] draws = new int[SIZES];
    private final byte[] stockMoves = new byte[SIZES * SIZES * SIZES];

    StartTables(Position position) {
        this.position = position;
        layout.loadChallenge(position);
        goal = layout.goal;
        draw = layout.draws.cards();
        Arrays.setAll(draws, cards -> (cards + draw - 1) / draw);

        int combinations = position.columns().stream()
                .mapToInt(column -> column.isEmpty() ? 1 : column.faceDown().size() + 2)
                .reduce(1, (a, b) -> a * b);
        locked = new long[combinations];
        heads = new long[combinations];
        int weight = 1;
        for (int column = 0; column < COLUMNS; column++) {
            weight = addColumn(column, weight);
        }
        for (int place = 0; place < talonSize(); place++) {
            addToTalon(place);
        }
        for (int i = 0; i < stockMoves.length; i++) {
            stockMoves[i] = (byte) countStockMoves(i / (SIZES * SIZES), i / SIZES % SIZES, i % SIZES);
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
            depthWeight[card] = weight;
            for (int other = 0; other < CardBits.COUNT; other++) {
                blockers[card] |= (CardBits.suitUpTo(other) & pile) == 0 ? 0 : CardBits.bit(other);
            }
            pile |= CardBits.bit(card);
            for (int lower = 0; lower < weight; lower++) {
                locked[height * weight + lower] = locked[lower] | pile;
                heads[height * weight + lower] = heads[lower] | CardBits.bit(card);
            }
        }
        return weight * (cards.length + 1);
    }

    private int talonSize() {
        return Integer.bitCount(layout.start.places);
    }

    private void addToTalon(int place) {
        int higher = 0;
        for (int later = place + 1; later < talonSize(); later++) {
            higher |= CardBits.has(CardBits.suitUpTo(layout.cardAt(later)), layout.cardAt(place)) ? 1 << later : 0;
        }
        for (int bits = 0; bits < 1 << Byte.SIZE; bits++) {
            if ((bits >> place % Byte.SIZE & 1) != 0) {
                talonByPlaces[place / Byte.SIZE << Byte.SIZE | bits] |= CardBits.bit(layout.cardAt(place));
                higherByPlaces[place / Byte.SIZE << Byte.SIZE | bits] |= higher;
            }
        }
    }

    private int countStockMoves(int size, int from, int to) {
        if (recycles(size, from, to) == 0) {
            return draws(to - from);
        }
        return to % draw == 0 ? draws(Math.max(0, size - from)) + 1 + to / draw : UNREACHABLE;
    }

    /**
     * How many of the {@link #stockMoves} are recycles: 0 if draws alone take the waste from one size to the other, and
     * otherwise 1. Every pass after a recycle is the same, so a second one reaches nothing new.
     */
    int recycles(int talonSize, int from, int to) {
        return to >= from && ((to - from) % draw == 0 || to == talonSize) ? 0 : 1;
    }

    /** The number of draws that it takes to turn this many cards. */
    int draws(int cards) {
        return draws[cards];
    }

    /** The fewest draws and recycles that take the waste from one size to another, or {@link #UNREACHABLE}. */
    int stockMoves(int talonSize, int from, int to) {
        return stockMoves[(talonSize * SIZES + from) * SIZES + to];
    }

    /** The cards in a set of places. */
    long talonCards(int places) {
        return talonByPlaces[places & 0xFF]
                | talonByPlaces[0x100 | places >> 8 & 0xFF]
                | talonByPlaces[0x200 | places >> 16];
    }

    /** Those of some places whose card comes after a lower one of its suit in another of them. */
    int afterLowerCards(int places) {
        return places
                & (higherByPlaces[places & 0xFF]
                        | higherByPlaces[0x100 | places >> 8 & 0xFF]
                        | higherByPlaces[0x200 | places >> 16]);
    }
}
