package klondike.engine.shortest;

import klondike.engine.state.CardBits;
import klondike.engine.state.Deadlock;
import klondike.engine.state.DrawRule;
import org.jspecify.annotations.Nullable;

/**
 * Counts moves that every win from a state must still make, so that a search can drop states that cannot win soon
 * enough. It may count too few, but never too many.
 *
 * <p>It adds up four kinds of move, and no move is of two kinds: one home for each card, the draws that empty the
 * stock, the detours out of the columns, and those out of the waste. A <i>detour</i> is an extra move for a card that
 * cannot go straight home. For example, 9H on a face-down 4H must move to another column first, since 4H has to go home
 * before it.
 *
 * <p>A pass limit, or a ban on cards back, only takes lines away, so what holds for the standard game holds for those too.
 */
final class LowerBound {
    /** The bound for a state that cannot be won. It is more than the length of any line. */
    static final int LOST = 1000;

    /** The number of detours that stands for "the columns can never be cleared". */
    private static final byte STUCK = 100;

    private final StartTables start;

    /**
     * One more than {@link #detours}, for each set of blocked columns and each value of the depths; 0 until it is known. Threads share it without a lock: at worst, two of them work out the same number.
     */
    private final byte[][] cache = new byte[1 << StartTables.COLUMNS][];

    /** Only a whole win has to clear the stock and the columns, so any other goal has a bound of its own. */
    private final @Nullable GoalBound lesser;

    LowerBound(StartTables start) {
        this.start = start;
        lesser = start.goal.isWholeWin() ? null : new GoalBound(start);
    }

    /** The bound; or, as soon as it is clear that that is more than {@code enough}, some number that is too. */
    int movesLeft(CostedState state, int enough) {
        if (lesser != null) {
            return lesser.movesLeft(state, enough);
        }
        int moves = state.plainMovesLeft() + wasteDetours(state);
        if (moves > enough) {
            return moves;
        }
        int detours = detours(state.depths, blockedColumns(state));
        boolean lost = detours >= STUCK || moves + detours <= enough && state.recyclesLeft == 0 && isWasteStuck(state);
        return lost ? LOST : moves + detours;
    }

    /** A bit for each column that has a free card above a lower locked card of its suit. A run must move off each. */
    private int blockedColumns(CostedState state) {
        long covered = state.covered();
        int columns = 0;
        for (long heads = state.heads() & covered; heads != 0; heads &= heads - 1) {
            int head = CardBits.lowest(heads);
            // Each card of a run has a lower number than its parent, so the walk can stop below the lowest blocker.
            long blockers = start.blockers[head] & state.free;
            long run = 0;
            for (int card = head; CardBits.has(covered, card) && (blockers & CardBits.bit(card) - 1) != 0; ) {
                card = state.cardOn(card);
                run |= CardBits.bit(card);
            }
            columns |= (run & blockers) == 0 ? 0 : 1 << start.columnOf[head];
        }
        return columns;
    }

    /**
     * The fewest moves from column to column in the easier game of {@link Deadlock}, played with the locked cards; the real
     * game needs at least as many. A head that leaves costs one move, unless it goes home. A blocked column costs one either way.
     */
    private int detours(int depths, int blocked) {
        if (depths == 0) {
            return 0;
        }
        byte[] known = cache[blocked];
        if (known == null) {
            known = new byte[start.locked.length];
            cache[blocked] = known;
        }
        if (known[depths] == 0) {
            known[depths] = (byte) (1 + countDetours(depths, blocked));
        }
        return known[depths] - 1;
    }

    private int countDetours(int depths, int blocked) {
        long heads = start.heads[depths];
        long mayLeave = Deadlock.leaving(heads, 0, start.locked[depths], start.locked[depths] ^ heads);
        int fewest = STUCK;
        for (long rest = mayLeave; rest != 0; rest &= rest - 1) {
            int head = CardBits.lowest(rest);
            int column = 1 << start.columnOf[head];
            boolean goesHome = (CardBits.suitUpTo(head) & start.locked[depths]) == CardBits.bit(head);
            if (goesHome && (blocked & column) == 0) {
                // In the easier game, taking a card away never hinders another, so a move at no cost is always best.
                return detours(depths - start.depthWeight[head], blocked);
            }
            fewest = Math.min(fewest, 1 + detours(depths - start.depthWeight[head], blocked & ~column));
        }
        return fewest;
    }

    /**
     * Whether the waste is part of a {@link Deadlock}, when no recycle is left. Without this test, a beam would fill with
     * states that have drawn past cards they need, since drawing on seems to cost nothing.
     */
    private boolean isWasteStuck(CostedState state) {
        int depths = state.depths;
        for (int waste = DrawRule.wastePlaces(state.places, state.waste); waste != 0; ) {
            long heads = start.heads[depths];
            long wasteTop = start.talonCards(Integer.highestOneBit(waste));
            long inPiles = start.locked[depths] | start.talonCards(waste);
            long leaving = Deadlock.leaving(heads, wasteTop, inPiles, inPiles ^ heads);
            if (leaving == 0) {
                return true;
            }
            waste ^= (leaving & wasteTop) == 0 ? 0 : Integer.highestOneBit(waste);
            for (long rest = leaving & heads; rest != 0; rest &= rest - 1) {
                depths -= start.depthWeight[CardBits.lowest(rest)];
            }
        }
        return false;
    }

    /**
     * The extra moves that the order of the waste forces. A waste card above a lower one of its suit cannot go straight
     * home. Either it stops in the tableau, for one move, or, if a recycle is left, it is drawn again with all the cards under
     * it.
     */
    private int wasteDetours(CostedState state) {
        int fewest = 0;
        for (int rest = start.afterLowerCards(state.places); rest != 0; rest &= rest - 1) {
            int height = Integer.bitCount(state.places & (rest ^ rest - 1));
            if (height > state.waste) {
                break;
            }
            fewest = state.recyclesLeft == 0
                    ? fewest + 1
                    : Math.min(fewest + 1, 1 + start.stockMoves(height, 0, height));
        }
        return fewest;
    }
}
