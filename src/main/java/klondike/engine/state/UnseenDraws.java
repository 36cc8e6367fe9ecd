package klondike.engine.state;

/**
 * Draws in a talon that has unseen cards. Such a card keeps its place, but the state counts it among the face-down cards, so
 * the move generator never plays it. That leaves one move more: to <i>draw on</i> until an unseen card is turned. The game
 * must count its recycles, since only then does a state record how far the draws have gone.
 */
public final class UnseenDraws {
    private final Layout layout;
    private final RelaxedTalon talon;

    public UnseenDraws(Layout layout, RelaxedTalon talon) {
        this.layout = layout;
        this.talon = talon;
    }

    /** Sets a state to the start of the layout, with some of the talon's cards unseen. */
    public void enter(State state, long unseen) {
        state.copy(layout.start);
        talon.project(state);
        state.down |= unseen;
        state.talon &= ~unseen;
    }

    /** The talon's unseen cards. */
    public long cards(State state) {
        return state.down & layout.start.talon;
    }

    private int indexes(State state) {
        return layout.indexes(cards(state), state.places);
    }

    /** The indexes of the cards that draws cannot reach without turning an unseen card, or that are unseen themselves. */
    public int beyondSight(State state) {
        int unseen = indexes(state);
        if (unseen == 0) {
            return 0;
        }
        int ahead = unseen & -1 << state.offset;
        int thisPass = talon.draws.reachThisPass(state.offset, talon.exactSize(state)) & ~unseen;
        return ~(ahead != 0 ? thisPass & Integer.lowestOneBit(ahead) - 1 : thisPass | Integer.lowestOneBit(unseen) - 1);
    }

    public boolean canDrawOn(State state) {
        int unseen = indexes(state);
        return unseen >>> state.offset != 0 || unseen != 0 && state.recycles > 0;
    }

    /** Draws until an unseen card is turned, after a recycle if none is left in the stock. Returns the cards so turned. */
    public long drawOn(State state) {
        int unseen = indexes(state);
        boolean recycles = unseen >>> state.offset == 0;
        int from = recycles ? 0 : state.offset;
        int draw = talon.draws.cards();
        int draws = Integer.numberOfTrailingZeros(unseen >>> from) / draw + 1;
        int wasteSize = Math.min(from + draws * draw, talon.exactSize(state));
        layout.setDraws(state, layout.cardsAt(state.places), wasteSize, state.recycles - (recycles ? 1 : 0));
        return talon.cardsAt(state, unseen & (1 << wasteSize) - (1 << from));
    }

    /** The top of the waste if it is unseen, as it may be just after the card on it has been played. */
    public long uncovered(State state) {
        return cards(state) == 0 ? 0 : talon.cardsAt(state, 1 << state.offset >>> 1) & state.down;
    }

    /** Marks some cards that were being turned as seen. */
    public void show(State state, long cards) {
        state.down &= ~cards;
        state.talon |= cards & layout.start.talon;
    }
}
