package klondike.engine.state;

import static klondike.engine.state.CardBits.children;
import static klondike.engine.state.CardBits.parents;
import static klondike.engine.state.CardBits.withTwins;

/**
 * The classes whose cards were in the way, somewhere in a search that lost: one of them lay on a parent that another
 * card wanted, or that wanted to go home. A set of them fits in 26 bits of an {@code int}.
 *
 * <p>They let the search <i>backjump</i>. Moving a head onto a parent has only one drawback: the parent is covered. In
 * all else it helps, since the card is still a parent itself, can still go home, and has let another card turn. Suppose
 * that this move is tried and loses, and that its class was never in the way. Had the card covered nothing, no state of
 * that search would have had one more move, so it would still have lost. And with the card covering nothing, the move
 * can do no harm. So the state before the move is lost as well, and its other moves need not be tried.
 *
 * <p>For example, let the 9H move onto the TS, and let the search after it lose. If neither the 9D ever lacked a black
 * ten, nor the TS or the TC was ever held back from its foundation, then leaving the 9H where it was cannot win either.
 *
 * <p>Under a pass limit the same holds for the top of the waste, wherever taking it cannot regroup the stock.
 *
 * <p>To name too many classes is always safe, and only loses a jump.
 *
 * <p>The rule is kept simple because little is left to gain: finer conflicts, or jumps over moves that use reserve
 * cards, save under 3% of the nodes at draw 3, and jumps over a talon card whose draws are fixed save 6%.
 */
public final class Conflicts {
    public static final int BITS = 26;
    public static final int ALL = (1 << BITS) - 1;

    private Conflicts() {}

    /** The classes of some cards. The upper thirteen are folded into the gaps between the lower thirteen. */
    public static int of(long cards) {
        long classes = CardBits.atLeastOne(cards);
        return (int) (classes | classes >>> BITS - 1) & ALL;
    }

    /**
     * The classes that are in the way in one state.
     *
     * @param slots the survey of that state
     * @param needParent the cards that could move if they had a parent, and need a reserve card or cannot get one
     * @param covered the cards that could go home if nothing lay on them
     */
    public static int in(ParentSlots slots, long needParent, long covered) {
        // The classes on which room is wanted. A spare card would make room, if there were room for it in turn.
        long spareLinks = withTwins(slots.spare) & ~slots.open;
        long wanted = withTwins(covered) | parents(withTwins(needParent));
        for (long more = wanted; (more = parents(more & spareLinks) & ~wanted) != 0; ) {
            wanted |= more;
        }

        // Where such a class is there but full, its children are in the way. Kings of both colours fill the columns.
        long inTheWay = children(wanted & ~slots.open & (withTwins(slots.visible) | slots.used | ~CardBits.ALL));
        inTheWay |= (inTheWay & CardBits.KINGS) != 0 ? CardBits.KINGS : 0;

        // A wild card is in the tableau only for the sake of its children, so they share its blame.
        for (long more = inTheWay; (more = children(more & slots.used) & ~inTheWay) != 0; ) {
            inTheWay |= more;
        }
        return of(inTheWay);
    }
}
