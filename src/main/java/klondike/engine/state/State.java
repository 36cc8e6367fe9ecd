package klondike.engine.state;

/**
 * A position with the layout of its runs forgotten. A run can always cross from one uncovered twin to the other, so it
 * never matters which twin it lies on. Every card is <i>locked</i> where it was dealt, home, in the <i>talon</i> (the
 * stock and waste), or else <i>free</i>: lying on a parent, or a king that holds a column.
 *
 * <p>States are mutable so that the search can reuse one for each depth.
 */
public final class State {
    /** The value of {@link #recycles} in a game with no pass limit. */
    public static final int UNLIMITED = -1;

    /** The face-down cards and the deepest face-up card of each column, its <i>head</i>; never a king at the base. */
    public long locked;

    /** The face-down cards. */
    public long down;

    /** The cards on the foundations. */
    public long home;

    /** The cards in stock and waste, other than a relaxed game's wild cards. */
    public long talon;

    /** The same cards by <i>place</i>: bit n stands for card n of the starting talon, waste first. */
    public int places;

    /**
     * The size of the waste, which decides the cards that draws turn up before the next recycle. With unlimited
     * passes it is 0 whenever those are the same cards that the next pass turns up, so that such states are equal.
     */
    public int offset;

    /** The recycles that are left, or {@link #UNLIMITED}. */
    public int recycles;

    /** Under a pass limit, the places that this pass has gone by. The waste is the cards that remain among them. */
    int drawn;

    /** The number of locked cards in each column, as the digits of one number. It identifies {@link #locked}. */
    int depths;

    public void copy(State other) {
        locked = other.locked;
        down = other.down;
        home = other.home;
        talon = other.talon;
        places = other.places;
        offset = other.offset;
        recycles = other.recycles;
        drawn = other.drawn;
        depths = other.depths;
    }

    /** The deepest face-up card of each column, other than a king at the base. */
    public long heads() {
        return locked & ~down;
    }

    /**
     * The exact identity of this state's cards, given the cards that are home. Nothing is hashed away.
     *
     * <pre>
     * | depths: 17 bits | places: 24 bits | foundation heights: 16 bits |
     * </pre>
     */
    public long key(long cardsHome) {
        return (long) depths << 40 | (long) places << 16 | CardBits.heights(cardsHome);
    }

    /** The places of the talon cards in the state with this key. */
    public static int places(long key) {
        return (int) (key >>> 16) & 0xFFFFFF;
    }

    /** The bits of a key that stand for these places. */
    public static long keyBits(int places) {
        return (long) places << 16;
    }
}
