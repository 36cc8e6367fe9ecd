package klondike.engine.state;

/**
 * Which talon cards the draws can bring to the top of the waste. Every answer is a set of indexes: bit n stands for
 * card n of the remaining talon, waste first. At draw 3, with 4 cards in the waste and 11 in all:
 *
 * <pre>
 * index       0  1  2  3 | 4  5  6  7  8  9 10
 * this pass            x         x        x  x
 * next pass         x         x        x     x
 * </pre>
 */
public final class DrawRule {
    static final int MAX_TALON = 24;

    /** By the size of the waste: the indexes that this pass reaches in a talon that is long enough. */
    private final int[] thisPass = new int[MAX_TALON + 1];
    /** The same, with those that the next pass reaches. */
    private final int[] anyPass = new int[MAX_TALON + 1];

    private int cards;

    void setCards(int draw) {
        if (draw == cards) {
            return;
        }
        cards = draw;
        for (int offset = 0; offset <= MAX_TALON; offset++) {
            thisPass[offset] = 0;
            for (int size = offset == 0 ? draw : offset; size <= MAX_TALON; size += draw) {
                thisPass[offset] |= 1 << size - 1;
            }
            anyPass[offset] = thisPass[offset] | thisPass[0];
        }
    }

    /** Those of the talon's places that are in a waste of some size. The highest is that of its top card. */
    public static int wastePlaces(int places, int wasteSize) {
        int stock = places;
        for (int i = 0; i < wasteSize; i++) {
            stock &= stock - 1;
        }
        return places ^ stock;
    }

    /** How many cards a draw turns. */
    public int cards() {
        return cards;
    }

    /** The indexes that draws and recycles can reach, other than the talon's last card, which they always reach. */
    public int turnedUp(int offset) {
        return anyPass[offset];
    }

    /** The indexes that draws and recycles can reach in a talon of this size. It may include some beyond the end. */
    public int reach(int offset, int size) {
        return anyPass[offset] | 1 << size >>> 1;
    }

    /** The indexes that draws can reach with no recycle. */
    public int reachThisPass(int offset, int size) {
        return (thisPass[offset] | 1 << size >>> 1) & (1 << size) - 1;
    }

    /** The indexes that can be reached by spending at most so many recycles; none if that number is negative. */
    public int reachSpending(int recycles, int offset, int size) {
        return recycles > 0 ? reach(offset, size) & (1 << size) - 1 : recycles == 0 ? reachThisPass(offset, size) : 0;
    }

    /**
     * A waste size as an offset, when passes are unlimited: 0 if it is a multiple of the draw or the whole talon, since
     * this pass then reaches nothing that the next does not.
     */
    public int offset(int wasteSize, int size) {
        return wasteSize >= size || anyPass[wasteSize] == anyPass[0] ? 0 : wasteSize;
    }
}
