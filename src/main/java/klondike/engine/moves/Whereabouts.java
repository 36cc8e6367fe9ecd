package klondike.engine.moves;

import static klondike.engine.state.CardBits.any;

import klondike.engine.state.State;

/** Where a card is, as a category of the {@link MoveOrder}. The values index the tables of {@link Weights}. */
final class Whereabouts {
    static final int HOME = 0;
    static final int FREE_OR_WILD = 1;
    static final int HEAD = 2;
    static final int FACE_DOWN = 3;
    static final int TALON = 4;

    private Whereabouts() {}

    /**
     * The category of a card, given as a set of one; an empty set counts as home. A face-down card is also locked, and
     * a locked card is also not home, so each term adds only the distance from the category before. That needs no branch.
     */
    static int of(long card, State state, long home) {
        return HOME
                + (FREE_OR_WILD - HOME) * any(card & ~home)
                + (HEAD - FREE_OR_WILD) * any(card & state.locked)
                + (FACE_DOWN - HEAD) * any(card & state.down)
                + (TALON - FREE_OR_WILD) * any(card & state.talon);
    }
}
