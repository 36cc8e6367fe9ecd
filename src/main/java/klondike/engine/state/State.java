package klondike.engine.state;

/**
 * A position with the layout of its runs forgotten. A run can always cross from one uncovered twin to the other, so it
 * never matters which twin it lies on. Every card is locked, home, in the talon, or else <i>free</i>: lying on a
 * parent, or a king that holds a column.
 *
 * <p>States are mutable so that the search can reuse one for each depth.
 */
public final class State {
    /** The face-down cards and the deepest face-up card of each column, its <i>head</i>; never a king at the base. */
    public long locked;

    /** The face-down cards. */
    public long down;

    /** The cards on the foundations. */
    public long home;

    /** The cards in stock and waste, other than a relaxed game's wild cards. */
    public long talon;

    /** The same cards, as a set of places in the starting talon. */
    public int places;

    /** The size of the waste, or 0 when that size reaches no card that a recycle would not. */
    public int offset;

    /** The number of locked cards in each column, in mixed radix. */
    int depths;

    public void copy(State other) {
        locked = other.locked;
        down = other.down;
        home = other.home;
        talon = other.talon;
        places = other.places;
        offset = other.offset;
        depths = other.depths;
    }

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

    /** How many talon cards remain in the state with this key. */
    public static int talonSize(long key) {
        return Integer.bitCount((int) (key >>> 16) & 0xFFFFFF);
    }
}
