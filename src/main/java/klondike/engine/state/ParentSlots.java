package klondike.engine.state;

import static klondike.engine.state.CardBits.atLeastOne;
import static klondike.engine.state.CardBits.both;
import static klondike.engine.state.CardBits.children;
import static klondike.engine.state.CardBits.parents;
import static klondike.engine.state.CardBits.twins;

/**
 * Which cards have room on them, for all 26 classes at once.
 *
 * <p>A state is possible exactly when each class has no more free cards than its parent class has visible ones, and
 * heads and free kings need at most seven columns. Counts are 0 to 2, so each is held as two sets: the classes with at
 * least one, and those with two. Reserve and wild cards are laid down on demand, when a card needs a parent.
 */
public final class ParentSlots {
    private static final int COLUMNS = 7;
    private static final long EMPTY_COLUMN = CardBits.parents(CardBits.KINGS);
    /** Every fourth pair of bits: shifted to a class, that class and all above it in its chain. */
    private static final long CHAIN = 0x3333333333333333L;

    /** The face-up tableau cards, other than wild ones. */
    public long visible;

    /** The classes with an uncovered card, and {@link #EMPTY_COLUMN} if there is one. */
    public long open;

    /** The classes with a wild card that is holding up another card. */
    public long used;

    /** The wild cards that could be spared, and the reserve cards still in the talon. */
    public long spare;

    /** The classes that can be given a parent with wild cards alone. */
    public long placeable;

    /** The classes that can be given a parent with wild and reserve cards. */
    public long placeableWithReserve;

    /** The visible cards that can be uncovered with wild cards alone. */
    public long uncoverable;

    private final RelaxedTalon talon;

    public ParentSlots(RelaxedTalon talon) {
        this.talon = talon;
    }

    /** Sets every field for a state, given the cards that are home. */
    public void survey(State state, long home) {
        long wild = talon.wild & ~home;
        visible = CardBits.ALL & ~(state.down | home | state.talon | wild);
        long free = visible & ~state.locked;
        long visible1 = atLeastOne(visible);
        long visible2 = both(visible);
        long free1 = atLeastOne(free);
        long free2 = both(free);
        long demand1 = parents(free1);
        long demand2 = parents(free2);

        // A shortage of parents is made up from wild cards, which then need parents themselves.
        long used1 = 0;
        long used2 = 0;
        while (wild != 0) {
            long short1 = (demand1 & ~visible1 | demand2 & ~visible2) & CardBits.ALL;
            long short2 = demand2 & ~visible1 & CardBits.ALL;
            if (short1 == used1 && short2 == used2) {
                break;
            }
            used1 = short1;
            used2 = short2;
            demand1 = parents(free1 | used1);
            demand2 = parents(free2 | used2 | free1 & used1);
        }
        long usedKings = (used1 | used2 << 1) & CardBits.KINGS;
        int columns = Long.bitCount(visible & (state.locked | CardBits.KINGS)) + Long.bitCount(usedKings);
        long spareWild = twins(atLeastOne(wild) & ~used1 | both(wild) & ~used2);
        long reserve = state.talon & talon.reserve;

        open = twins(visible1 & ~demand1 | visible2 & ~demand2) | (columns < COLUMNS ? EMPTY_COLUMN : 0);
        used = twins(used1);
        spare = wild & spareWild | reserve;
        placeable = children(extendDown(open, spareWild));
        placeableWithReserve = reserve == 0 ? placeable : children(extendDown(open, CardBits.withTwins(spare)));
        // A wild twin takes a free card's place on its parent; a head has no parent to hand over.
        uncoverable = visible & (open | spareWild & (free | placeable));
    }

    /** Adds every class that hangs from a host by an unbroken chain of links. Each step doubles the length covered. */
    private static long extendDown(long hosts, long links) {
        long reached = hosts;
        long chains = links;
        for (int shift = 4; chains != 0; shift *= 2) {
            reached |= chains & reached >>> shift;
            chains &= chains >>> shift;
        }
        return reached;
    }

    /**
     * The classes that must each supply a card before a card of this one has a parent: those above it in its chain, up
     * to the first open one.
     */
    public static long missingParents(int card, long open) {
        long above = CHAIN << (card & ~1) + 4;
        return above & Long.lowestOneBit(above & open) - 1;
    }

    /** For each foundation, the first card that is not spare. The spare cards before it can go home on demand. */
    public long nextAfterSpare(long home) {
        long next = CardBits.next(home);
        for (long skipped; (skipped = next & spare) != 0; ) {
            next = next ^ skipped | CardBits.successors(skipped);
        }
        return next & CardBits.ALL;
    }
}
