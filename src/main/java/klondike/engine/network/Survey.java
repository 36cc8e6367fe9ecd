package klondike.engine.network;

import static klondike.engine.state.CardBits.children;
import static klondike.engine.state.CardBits.parents;
import static klondike.engine.state.CardBits.successors;
import static klondike.engine.state.CardBits.withTwins;

import klondike.engine.state.CardBits;
import klondike.engine.state.ParentSlots;
import klondike.engine.state.RelaxedTalon;
import klondike.engine.state.State;

/** The sets of cards that several of the network's inputs ask about. None depends on where an unseen card lies. */
final class Survey {
    private static final int COLUMNS = 7;

    final ParentSlots slots;

    int emptyColumns;

    /** The next card of each foundation. */
    long next;

    /** The classes that have an uncovered parent. */
    long placeable;

    /** The cards that could go home or to the tableau, if they were uncovered or in reach. */
    long movable;

    /** The classes that would have a parent if the talon's seen cards could be laid down in any order. */
    long placeableByTalon;

    /** The cards that have no unseen card to wait for before they go home. */
    long homeBySeen;

    /** The parents that a head is waiting for, and the parents that those need in turn if they are in the talon. */
    long awaited;

    /** The talon indexes that draws can reach. */
    int reach;

    /** The seen talon cards that are out of reach. */
    long outOfReach;

    /** Those of them that are not even directly under a card in reach. */
    long farOutOfReach;

    private final RelaxedTalon talon;

    Survey(RelaxedTalon talon) {
        this.talon = talon;
        this.slots = new ParentSlots(talon);
    }

    /** Sets every field. A column that is turning a card has no head yet, but is not empty. */
    void take(State state, boolean columnIsTurning) {
        slots.survey(state, state.home);
        emptyColumns =
                COLUMNS - Long.bitCount(slots.visible & (state.locked | CardBits.KINGS)) - (columnIsTurning ? 1 : 0);
        next = CardBits.next(state.home);
        placeable = slots.placeableWithReserve & (emptyColumns == 0 ? ~CardBits.KINGS : CardBits.ALL);
        movable = next | placeable;

        placeableByTalon = placeable;
        for (long more = placeable; (more = children(withTwins(more & state.talon)) & ~placeableByTalon) != 0; ) {
            placeableByTalon |= more;
        }
        homeBySeen = next;
        for (long more = next; (more = successors(more & ~state.down)) != 0; ) {
            homeBySeen |= more;
        }
        awaited = parents(withTwins(state.heads() & ~placeable));
        awaited |= parents(withTwins(awaited & state.talon & ~placeable));

        reach = talon.reach(state) & (1 << talon.exactSize(state)) - 1;
        outOfReach = talon.cardsAt(state, ~reach) & state.talon;
        farOutOfReach = outOfReach == 0 ? 0 : talon.cardsAt(state, ~(reach | reach >>> 1)) & state.talon;
    }

    /** The size of a set of cards, or {@code most} if it is larger. */
    static int count(long cards, int most) {
        return Math.min(Long.bitCount(cards), most);
    }

    /** 1 if a set has a card, and 0 if not. */
    static int flag(long cards, int card) {
        return (int) (cards >>> card) & 1;
    }

    /** The cards of its suit that must go home before a card. */
    static long ahead(int card, State state) {
        return CardBits.suitUpTo(card) & ~state.home & ~CardBits.bit(card);
    }
}
