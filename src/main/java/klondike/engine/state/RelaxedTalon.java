package klondike.engine.state;

/**
 * A {@link Relaxation} applied to one layout: which of its talon cards are exact, reserve and wild, and how the exact
 * ones are drawn. Offsets and indexes count the exact cards alone.
 */
public final class RelaxedTalon {
    public int exactPlaces;
    public int reservePlaces;
    public long exact;
    public long reserve;
    public long wild;

    /** Whether recycles are counted. */
    public boolean limited;

    public final DrawRule draws;

    private final Layout layout;
    private int wildPlaces;

    public RelaxedTalon(Layout layout) {
        this.layout = layout;
        this.draws = layout.draws;
    }

    public void relax(Relaxation relaxation) {
        limited = relaxation.limited() && layout.start.recycles != State.UNLIMITED;
        exact = layout.cardsAt(layout.start.places & (1 << relaxation.prefix()) - 1);
        if (draws.cards() == 1) {
            exact &= limited ? relaxation.band() : 0;
        }
        reserve = layout.start.talon & ~exact & relaxation.reserve();
        wild = layout.start.talon & ~exact & ~reserve;
        exactPlaces = layout.placesOf(exact);
        reservePlaces = layout.placesOf(reserve);
        wildPlaces = layout.start.places & ~(exactPlaces | reservePlaces);
    }

    public RuleFamily family() {
        return RuleFamily.of(draws.cards(), limited ? layout.start.recycles : State.UNLIMITED);
    }

    /** Whether every line of another game on this layout is a line of this one. */
    public boolean loosens(RelaxedTalon other) {
        return (exact & ~other.exact) == 0 && (other.wild & ~wild) == 0 && (other.limited || !limited);
    }

    /** Turns a state of this game or a stricter one into its <i>image</i>: the same cards as this game sees them. */
    public void project(State state) {
        state.talon &= ~wild;
        state.places &= ~wildPlaces;
        if (limited) {
            state.offset = Integer.bitCount(state.places & exactPlaces & state.drawn);
        } else {
            state.offset = draws.offset(state.offset, exactSize(state));
            state.recycles = State.UNLIMITED;
        }
        state.home = withoutWildTops(state.home);
    }

    /** How many exact cards remain. */
    public int exactSize(State state) {
        return Integer.bitCount(state.places & exactPlaces);
    }

    /** The index of an exact card. */
    public int index(State state, int card) {
        return layout.index(card, state.places & exactPlaces);
    }

    /** The indexes of those of some cards that are exact and in the talon. */
    public int indexes(State state, long cards) {
        return layout.indexes(cards & state.talon & exact, state.places & exactPlaces);
    }

    /** The exact cards at some indexes. */
    public long cardsAt(State state, int indexes) {
        return layout.cardsAtIndexes(indexes, state.places & exactPlaces);
    }

    /** The indexes of the exact cards that can be taken. */
    public int reach(State state) {
        int size = exactSize(state);
        return state.recycles == 0 ? draws.reachThisPass(state.offset, size) : draws.reach(state.offset, size);
    }

    /** Draws an exact card, with a recycle only if this pass does not reach it, and takes it out of the talon. */
    public void draw(State state, int card) {
        int index = index(state, card);
        int size = exactSize(state);
        int place = 1 << layout.place(card);
        state.talon ^= CardBits.bit(card);
        state.places ^= place;
        if (limited) {
            state.recycles -= ~draws.reachThisPass(state.offset, size) >>> index & 1;
            state.drawn = place - 1;
            state.offset = index;
        } else {
            state.offset = draws.offset(index, size - 1);
        }
    }

    /**
     * Whether this game counts passes, and taking a card leaves the draws of the others as they were. That is so at draw
     * 1, and on the last pass, since a card's absence regroups the stock only after a recycle.
     */
    public boolean hasFixedDraws(State state) {
        return limited && (draws.cards() == 1 || state.recycles == 0);
    }

    /**
     * The talon cards that can be taken without making another harder to reach. Taking any other card changes which
     * cards the draws turn up, or spends part of a pass.
     *
     * <ul>
     *   <li>A reserve card always qualifies.
     *   <li>With {@linkplain #hasFixedDraws fixed draws}, so does the top of the waste, and at draw 1 the next card of
     *       the stock.
     *   <li>Otherwise only the last exact card does, and only if drawing up to it loses nothing: under a limit when it
     *       is on top already, and without one when the offset is 0.
     * </ul>
     */
    public long freeToTake(State state) {
        int remaining = state.places & exactPlaces;
        int places;
        if (hasFixedDraws(state)) {
            int nextInStock = draws.cards() == 1 ? Integer.lowestOneBit(remaining & ~state.drawn) : 0;
            places = Integer.highestOneBit(remaining & state.drawn) | nextInStock;
        } else {
            places = state.offset == (limited ? Integer.bitCount(remaining) : 0) ? Integer.highestOneBit(remaining) : 0;
        }
        return state.talon & (reserve | layout.cardsAt(places));
    }

    /**
     * The cards that leave a pile whose other cards can only gain by it, so that their move allows a {@linkplain Conflicts
     * backjump}. Those are the locked cards, and under a pass limit the talon cards that are {@link #freeToTake}.
     */
    public long stackedCards(State state) {
        return limited ? state.locked | freeToTake(state) : state.locked;
    }

    /**
     * The {@link Conflicts} to add to a loss that a looser game has proved. A loss names the cards that were in the
     * way, and the search jumps back over a move whose card is not named. But a looser game treats some talon cards as
     * reserve or wild, and does not notice when those are in the way. So each of them that has been played here is named.
     */
    public int conflictsUnseenBy(RelaxedTalon looser, State state) {
        long seen = looser.limited ? looser.exact : 0;
        return limited ? Conflicts.of(exact & ~seen & ~state.talon & ~state.home) : 0;
    }

    /**
     * With {@linkplain #hasFixedDraws fixed draws}: the indexes that are reached no later than the first of some cards.
     * When those cards can go home safely, a line that draws past one is no better than one that sends it home on the way.
     */
    public int reachUpToFirst(State state, long cards) {
        int stops = indexes(state, cards) & reach(state);
        int thisPass = draws.reachThisPass(state.offset, exactSize(state));
        int ahead = stops & thisPass;
        // x ^ (x - 1) is the lowest bit of x and all below it, or every bit if x is empty.
        return ahead != 0 ? thisPass & (ahead ^ ahead - 1) : thisPass | stops ^ stops - 1;
    }

    /**
     * Takes back the wild cards that lie on top of foundations and are not safe. They are more use off the foundation,
     * and can go home again at the moment that a card needs them there.
     */
    public long withoutWildTops(long home) {
        long rest = home;
        for (long tops; (tops = CardBits.tops(rest) & wild) != 0 && (tops &= ~layout.safe(rest)) != 0; ) {
            rest ^= tops;
        }
        return rest;
    }
}
