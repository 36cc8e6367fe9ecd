package klondike.engine.state;

import static klondike.engine.state.CardBits.atLeastOne;
import static klondike.engine.state.CardBits.both;
import static klondike.engine.state.CardBits.children;
import static klondike.engine.state.CardBits.parents;
import static klondike.engine.state.CardBits.twins;

/**
 * Which cards have room on them, for all 26 classes at once.
 *
 * <p>A state does not say which card lies on which, so this is worked out by counting. Each visible card is a slot for
 * one child, and each free card fills one slot of its parent class. A class is <i>open</i> if it has a slot left.
 *
 * <p>A count is 0, 1 or 2, so all 26 counts fit in two sets: the classes with at least one, and those with two. For
 * example, let both red eights and the 9S be visible, and the 7C and one red eight be free:
 *
 * <pre>
 *                                          black 9   red 8   black 7
 * visible1: at least one is visible           x        x        x
 * visible2: both are visible                           x
 * free1:    at least one is free                       x        x
 * demand1 = parents(free1)                    x        x
 * demand2 = parents(free2)
 * visible1 and not demand1                                      x
 * visible2 and not demand2                             x
 * </pre>
 *
 * The last two rows are the open classes: the 7C is uncovered, and so is one red eight, while the 9S is covered.
 *
 * <p>Reserve and wild cards (see {@link Relaxation}) are laid down on demand, when a card needs a parent.
 */
public final class ParentSlots {
    private static final int COLUMNS = 7;
    private static final long EMPTY_COLUMN = CardBits.parents(CardBits.KINGS);
    /** The two bits of one chain in every rank. Shifted to a class, it is that class and all above it in its chain. */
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

        // The state does not record which wild cards are in the tableau. A class with more demand than visible cards
        // must be using wild ones, and those need parents too, so repeat until no more are needed.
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
        // A covered card is uncovered by moving its run to a wild twin, which needs a parent. It can have the parent of
        // a free card that is leaving; a head lies on no parent, so its twin must find one.
        uncoverable = visible & (open | spareWild & (free | placeable));
    }

    /**
     * The open classes, and those that can be made open by laying spare cards on them, one on another. As in a parallel
     * prefix sum, each step doubles the number of ranks covered.
     */
    private static long extendDown(long open, long spare) {
        long reached = open;
        long chains = spare;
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
