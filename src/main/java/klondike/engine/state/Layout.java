package klondike.engine.state;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.List;
import java.util.Random;
import klondike.Card;
import klondike.Column;
import klondike.Pile;
import klondike.Position;

/**
 * What stays fixed while one position is searched: what lies under each locked card, and the talon's order.
 *
 * <p>A talon card has two numbers, both from 0. Its <i>place</i> is where it was at the start, and never changes. Its
 * <i>index</i> is where it is among the cards that remain, and decides whether draws can reach it.
 */
public final class Layout {
    private static final int MAX_TALON = 24;
    private static final int NONE = -1;

    public final State start = new State();

    private final long[] under = new long[CardBits.COUNT];
    private final long[] beneath = new long[CardBits.COUNT];
    /** By locked card: what it adds to {@link State#depths}. */
    private final int[] radix = new int[CardBits.COUNT];

    private final int[] place = new int[CardBits.COUNT];
    private final int[] cardAt = new int[MAX_TALON];
    /** By offset: the talon indexes, from 0, that draws bring to the top of the waste, in this pass or the next. */
    private final int[] turnedUp = new int[MAX_TALON + 1];

    /** The face-down cards, a column at a time; and for each column, how many it has and the card on them. */
    private final int[] hidden = new int[CardBits.COUNT];

    private final int[] faceDown = new int[Pile.COLUMNS.size()];
    private final int[] heads = new int[Pile.COLUMNS.size()];

    private int draw;

    /** Packs a position into {@link #start}, and forgets the one before. */
    public void load(Position position) {
        start.copy(new State());
        setDraw(position.rules().draw());
        int slot = 0;
        for (int i = 0; i < faceDown.length; i++) {
            Column column = position.columns().get(i);
            faceDown[i] = column.faceDown().size();
            heads[i] = column.isEmpty() ? NONE : CardBits.of(column.faceUp().get(0));
            for (Card card : column.faceDown()) {
                hidden[slot++] = CardBits.of(card);
            }
        }
        loadColumns();
        loadTalon(position.waste());
        loadTalon(position.stock());
        start.offset = position.waste().size();
        for (Card top : position.foundationTops()) {
            start.home |= CardBits.suitUpTo(CardBits.of(top));
        }
    }

    private void setDraw(int cards) {
        if (cards == draw) {
            return;
        }
        draw = cards;
        for (int offset = 0; offset <= MAX_TALON; offset++) {
            turnedUp[offset] = offset == 0 ? 0 : turnedUp[0];
            for (int size = offset == 0 ? draw : offset; size <= MAX_TALON; size += draw) {
                turnedUp[offset] |= 1 << size - 1;
            }
        }
    }

    /** Deals the face-down cards again, among the same places. */
    public void shuffleFaceDown(Random random) {
        IntArrays.shuffle(hidden, 0, Long.bitCount(start.down), random);
        loadColumns();
    }

    private void loadColumns() {
        start.locked = 0;
        start.down = 0;
        start.depths = 0;
        for (int column = 0, slot = 0, columnRadix = 1; column < heads.length; column++) {
            if (heads[column] != NONE) {
                loadColumn(heads[column], slot, faceDown[column], columnRadix);
            }
            slot += faceDown[column];
            columnRadix *= faceDown[column] + 2;
        }
    }

    private void loadColumn(int head, int firstSlot, int depth, int columnRadix) {
        long previous = 0;
        long all = 0;
        for (int i = 0; i <= depth; i++) {
            int card = i < depth ? hidden[firstSlot + i] : head;
            under[card] = previous;
            beneath[card] = all;
            radix[card] = columnRadix;
            previous = CardBits.bit(card);
            all |= previous;
            start.down |= i < depth ? previous : 0;
            if (i > 0 || !CardBits.has(CardBits.KINGS, card)) {
                start.locked |= previous;
                start.depths += columnRadix;
            }
        }
    }

    private void loadTalon(List<Card> cards) {
        for (Card each : cards) {
            int card = CardBits.of(each);
            place[card] = Integer.bitCount(start.places);
            cardAt[place[card]] = card;
            start.places |= 1 << place[card];
            start.talon |= CardBits.bit(card);
        }
    }

    public int draw() {
        return draw;
    }

    /** All the cards under a locked card. */
    public long beneath(int card) {
        return beneath[card];
    }

    /** The card under a locked card, as a set; empty at the base of a column. */
    public long under(int card) {
        return under[card];
    }

    /** Where a talon card was at the start, from 0. */
    public int place(int card) {
        return place[card];
    }

    /** A talon card's index, when the cards at these places remain. */
    public int index(int card, int places) {
        return Integer.bitCount(places & (1 << place[card]) - 1);
    }

    /** The indexes of some talon cards, as a set. */
    public int indexes(long cards, int places) {
        int indexes = 0;
        for (long rest = cards; rest != 0; rest &= rest - 1) {
            indexes |= 1 << index(CardBits.lowest(rest), places);
        }
        return indexes;
    }

    public long cardsAt(int places) {
        long cards = 0;
        for (int rest = places; rest != 0; rest &= rest - 1) {
            cards |= CardBits.bit(cardAt[Integer.numberOfTrailingZeros(rest)]);
        }
        return cards;
    }

    public int placesOf(long cards) {
        int places = 0;
        for (long rest = cards; rest != 0; rest &= rest - 1) {
            places |= 1 << place[CardBits.lowest(rest)];
        }
        return places;
    }

    /** The last card at a non-empty set of places. */
    public int lastCard(int places) {
        return cardAt[31 - Integer.numberOfLeadingZeros(places)];
    }

    /** The indexes that draws and recycles can reach, other than the talon's last card, which they always reach. */
    public int turnedUp(int offset) {
        return turnedUp[offset];
    }

    /** The indexes that draws can reach in a talon of this size. */
    public int reach(int offset, int size) {
        return turnedUp[offset] | 1 << size >>> 1;
    }

    /** A waste size as an offset: 0 if it is a multiple of the draw, or the whole talon. */
    public int offset(int wasteSize, int size) {
        return wasteSize >= size || turnedUp[wasteSize] == turnedUp[0] ? 0 : wasteSize;
    }

    /** Takes a head off its column, and turns the card under it. */
    public void unlock(State state, int head) {
        state.locked ^= CardBits.bit(head);
        state.down &= ~under[head];
        state.depths -= radix[head];
    }

    /** Takes cards out of the talon. The caller must set the offset. */
    public void take(State state, long cards) {
        state.talon ^= cards;
        state.places ^= placesOf(cards);
    }
}
