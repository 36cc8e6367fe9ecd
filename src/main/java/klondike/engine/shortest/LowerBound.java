package klondike.engine.shortest;

import klondike.engine.state.CardBits;

/**
 * A lower bound on the moves still needed. It adds up four kinds of move, and no move is of two kinds: one home for each
 * card, the draws that empty the stock, the detours out of the columns, and those out of the waste.
 */
final class LowerBound {
    /** More than any line has: the stage cannot be won. */
    static final int LOST = 1000;

    private static final byte STUCK = 100;

    private final StartTables start;

    /** One more than {@link #detours}, for each set of columns and each shape; 0 until it is known. */
    private final byte[][] known = new byte[1 << StartTables.COLUMNS][];

    LowerBound(StartTables start) {
        this.start = start;
    }

    int movesLeft(CostedState stage) {
        int detours = detours(stage.shape, blockedColumns(stage));
        return detours >= STUCK ? LOST : stage.plainMovesLeft() + detours + wasteDetours(stage);
    }

    /** The columns with a loose card above a lower card of its suit. Some run has to move off each. */
    private int blockedColumns(CostedState stage) {
        long covered = stage.covered();
        int columns = 0;
        for (long bases = stage.bases() & covered; bases != 0; bases &= bases - 1) {
            int base = CardBits.lowest(bases);
            long lower = 0;
            for (int card = base; CardBits.has(covered, card); ) {
                card = stage.cardOn(card);
                lower |= CardBits.suitUpTo(card);
            }
            if ((lower & start.beneath[base]) != 0) {
                columns |= 1 << start.columnOf[base];
            }
        }
        return columns;
    }

    /**
     * The fewest moves from column to column in an easier game, which has only the fixed cards. A base goes home for
     * nothing when no lower card of its suit is fixed. It may always leave for one move, if a parent is not face down or,
     * for a king, a column has no fixed card. A blocked column costs one move either way.
     */
    private int detours(int shape, int blocked) {
        if (shape == 0) {
            return 0;
        }
        if (known[blocked] == null) {
            known[blocked] = new byte[start.fixed.length];
        }
        if (known[blocked][shape] == 0) {
            known[blocked][shape] = (byte) (1 + search(shape, blocked));
        }
        return known[blocked][shape] - 1;
    }

    private int search(int shape, int blocked) {
        long bases = start.bases[shape];
        long faceDown = start.fixed[shape] ^ bases;
        long mayLeave = CardBits.withTwins(CardBits.ALL & ~faceDown) >>> 4
                | (Long.bitCount(bases) < StartTables.COLUMNS ? CardBits.KINGS : 0);
        int fewest = STUCK;
        for (long rest = bases; rest != 0; rest &= rest - 1) {
            int base = CardBits.lowest(rest);
            int column = 1 << start.columnOf[base];
            boolean goesHome = (CardBits.suitUpTo(base) & start.fixed[shape]) == CardBits.bit(base);
            if (goesHome && (blocked & column) == 0) {
                // In this game, taking a card away never hinders another.
                return detours(shape - start.digit[base], blocked);
            }
            if (goesHome || CardBits.has(mayLeave, base)) {
                fewest = Math.min(fewest, 1 + detours(shape - start.digit[base], blocked & ~column));
            }
        }
        return fewest;
    }

    /** A waste card above a lower one of its suit stops in the tableau, or is recycled and drawn with all under it. */
    private int wasteDetours(CostedState stage) {
        int fewest = 0;
        long under = 0;
        int places = stage.places;
        for (int height = 1; height <= stage.waste; height++, places &= places - 1) {
            int card = start.talon[Integer.numberOfTrailingZeros(places)];
            if ((CardBits.suitUpTo(card) & under) != 0) {
                fewest = Math.min(fewest + 1, 1 + start.turns(height, 0, height));
            }
            under |= CardBits.bit(card);
        }
        return fewest;
    }
}
