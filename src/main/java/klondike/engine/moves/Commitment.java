package klondike.engine.moves;

/**
 * A move that cannot be taken back, packed in a {@code long}: a head or a talon card moves, or a card moves with the
 * help of reserve cards. The score is on top, so that the best commitment is the largest number.
 *
 * <pre>
 * | score: 16 bits | member: 16 bits | helpers: 24 bits | unused | goes home: 1 bit | card: 6 bits |
 * </pre>
 *
 * The member says from which state of its {@link Component} the move is made; 16 bits are enough for all 14^4
 * combinations of foundation heights. The <i>helpers</i> are the reserve cards that go to the tableau first, to give the
 * card a parent or to take its run. They are stored as talon places.
 */
public final class Commitment {
    /** How many values {@link #kind} has. */
    static final int KINDS = 128;

    private static final int HOME = 1 << 6;

    private Commitment() {}

    static long of(int card, boolean goesHome, int member, int helpers) {
        return (long) member << 32 | (long) helpers << 8 | (goesHome ? HOME : 0) | card;
    }

    static long scored(long commitment, int score) {
        return (long) score << 48 | commitment;
    }

    public static int score(long commitment) {
        return (int) (commitment >> 48);
    }

    public static int card(long commitment) {
        return (int) commitment & 63;
    }

    /** The card and where it goes. */
    static int kind(long commitment) {
        return (int) commitment & KINDS - 1;
    }

    static boolean goesHome(long commitment) {
        return (commitment & HOME) != 0;
    }

    static int helpers(long commitment) {
        return (int) commitment >>> 8;
    }

    static int member(long commitment) {
        return (int) (commitment >>> 32) & 0xFFFF;
    }

    public static long unscored(long commitment) {
        return commitment & (1L << 48) - 1;
    }
}
