package klondike.proof.patterns;

/**
 * Many positions of one deal at once. Every card that is in none of the four sets is <i>free</i>: it lies face up on one
 * of its parents, and the pattern does not say which; or it is a king that holds a column.
 *
 * @param locked the cards that lie face down, and the deepest face-up card of each column, its <i>head</i>. A face-up
 *     king at the base of a column is not locked.
 * @param home the cards on the foundations
 * @param exact the talon cards that are still there, and are reached by drawing
 * @param loose the talon cards that may be anywhere: ready to be played at any time, in the tableau, or on top of their
 *     foundation
 * @param waste how many of the exact cards are in the waste. The pattern includes all that drawing leads to from there.
 * @param recycles the recycles left, or {@link #UNLIMITED}
 */
public record Pattern(long locked, long home, long exact, long loose, int waste, int recycles) {
    public static final int UNLIMITED = Integer.MAX_VALUE;

    /** Whether one of its positions is won. */
    boolean includesWin() {
        return (home | loose) == CardSets.PACK;
    }

    /** The most recycles that can be left when drawing has made the waste this size; negative if it never does. */
    int recyclesLeftAt(int size, int draw) {
        if (size == Long.bitCount(exact) || size >= waste && (size - waste) % draw == 0) {
            return recycles;
        }
        return size % draw != 0 ? -1 : recycles == UNLIMITED ? UNLIMITED : recycles - 1;
    }

    /** This pattern with some cards unlocked or no longer loose. They are then free, unless they are home. */
    Pattern without(long cards) {
        return new Pattern(locked & ~cards, home, exact, loose & ~cards, waste, recycles);
    }

    Pattern withHome(long cards) {
        return new Pattern(locked, cards, exact, loose & ~cards, waste, recycles);
    }
}
