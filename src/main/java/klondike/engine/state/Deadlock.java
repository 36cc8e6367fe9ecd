package klondike.engine.state;

/**
 * Finds known cards that block each other for good, wherever the unknown cards lie. It plays a far easier game, in which
 * only known cards that have not moved are in the way. They lie in piles: the columns, and on the last pass the waste. A pile's
 * top card may leave if no lower card of its suit is in a pile, or if one of its parents could be face up in a column. Every
 * other card counts as ready to help, unknown ones too: one that is turned can be built on, though it has no parent itself.
 *
 * <p>One parent is not enough for a card whose twin must be lying on it; see {@link #crowdedOut}.
 *
 * <p>Suppose that some cards are left when none can leave. In a win, one of them would have to be the first to move. It would
 * be on top of its pile, and would need one of those ways out, which the others all close. So there is no win.
 */
public final class Deadlock {
    private static final int COLUMNS = 7;

    private Deadlock() {}

    /** The cards that can never move; none if there is no deadlock. The state must be of a game in which every talon card is exact or reserve. */
    public static long in(Layout layout, State state, long unknown) {
        long inColumns = state.locked & ~unknown;
        int waste = state.recycles == 0
                ? DrawRule.wastePlaces(state.places, state.offset) & ~layout.placesOf(unknown & layout.start.talon)
                : 0;
        long homeForGood = layout.allowsCardsBack() ? 0 : state.home;
        while (true) {
            long buried = 0;
            for (long rest = inColumns; rest != 0; rest &= rest - 1) {
                buried |= layout.beneath(CardBits.lowest(rest));
            }
            long inWaste = layout.cardsAt(waste);
            long wasteTop = layout.cardsAt(Integer.highestOneBit(waste));
            long helpless = buried & ~unknown | inWaste | homeForGood;
            long tops = inColumns & ~buried;
            long crowded = crowdedOut(layout, state, tops | wasteTop, inColumns | inWaste, helpless, unknown);
            helpless |= CardBits.parents(CardBits.withTwins(crowded));
            long leaving = leaving(tops, wasteTop, inColumns | inWaste, helpless);
            if (leaving == 0) {
                return inColumns | inWaste;
            }
            inColumns &= ~leaving;
            waste &= ~layout.placesOf(leaving & inWaste);
        }
    }

    /**
     * The top cards that have one helpless parent, and would find their twin on the other. Take the moment at which such a card
     * is the first of the piles' cards to move. If its twin lies on a parent now, or is locked above it and so has had to move,
     * then at that moment the twin is on a parent or at home. It is not at home if a lower card of its suit is still in a
     * pile. It is not on the helpless parent. So it covers the other one.
     */
    private static long crowdedOut(Layout layout, State state, long tops, long inPiles, long helpless, long unknown) {
        long onParents = ~(state.locked | state.talon | state.home);
        long candidates = tops & CardBits.children(CardBits.withTwins(helpless));
        long crowded = 0;
        for (long twins = CardBits.swapTwins(candidates) & ~unknown & ~inPiles; twins != 0; twins &= twins - 1) {
            int twin = CardBits.lowest(twins);
            long card = CardBits.swapTwins(CardBits.bit(twin));
            boolean goesFirst = CardBits.has(onParents, twin)
                    || CardBits.has(state.locked, twin) && (layout.beneath(twin) & card) != 0;
            crowded |= goesFirst && (CardBits.suitUpTo(twin) & inPiles) != 0 ? card : 0;
        }
        return crowded;
    }

    /**
     * The rule of the easier game: which of the piles' top cards may leave.
     *
     * @param inPiles all the cards of the piles
     * @param helpless the cards on which nothing can be laid
     */
    public static long leaving(long columnTops, long wasteTop, long inPiles, long helpless) {
        long haveParent = CardBits.children(CardBits.withTwins(CardBits.ALL & ~helpless))
                | (Long.bitCount(columnTops) < COLUMNS ? CardBits.KINGS : 0);
        long leaving = (columnTops | wasteTop) & haveParent;
        for (long rest = (columnTops | wasteTop) & ~haveParent; rest != 0; rest &= rest - 1) {
            long top = Long.lowestOneBit(rest);
            leaving |= (CardBits.suitUpTo(CardBits.lowest(top)) & inPiles) == top ? top : 0;
        }
        return leaving;
    }
}
