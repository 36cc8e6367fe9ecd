package klondike.engine.moves;

import static klondike.engine.state.CardBits.any;
import static klondike.engine.state.CardBits.bit;
import static klondike.engine.state.CardBits.children;
import static klondike.engine.state.CardBits.has;
import static klondike.engine.state.CardBits.parents;
import static klondike.engine.state.CardBits.withTwins;

import klondike.engine.state.CardBits;
import klondike.engine.state.Layout;
import klondike.engine.state.ParentSlots;
import klondike.engine.state.State;

/**
 * The part of a commitment's score that only a blind player uses. It asks whether a card is face down, which a player
 * knows, and never where. In the solver these features save no nodes.
 */
final class BlindFeatures {
    /** Stands in for the number of parents, 0 to 2, that are not in the tableau. */
    private static final int IS_KING = 3;

    private final Layout layout;
    private final ParentSlots slots;
    private final Scorecard scorecard;

    BlindFeatures(Layout layout, ParentSlots slots, Scorecard scorecard) {
        this.layout = layout;
        this.slots = slots;
        this.scorecard = scorecard;
    }

    int score(State state, long home, long next, long commitment, int source) {
        int card = Commitment.card(commitment);
        long pair = withTwins(bit(card));
        int twin = Whereabouts.of(bit(card ^ 1), state, home);
        int score = scorecard.weigh(Features.DETOUR.at(Math.min(Commitment.member(commitment), 3)));
        if (Commitment.goesHome(commitment)) {
            int orphans = Long.bitCount(children(pair) & (state.locked | state.talon));
            return score
                    + scorecard.weigh(Features.HOME_ORPHANS.at(orphans, twin))
                    + scorecard.weigh(Features.HOME_SAFE.at(source, any(layout.safe(home) & bit(card))));
        }
        int absentParents = has(CardBits.KINGS, card) ? IS_KING : Long.bitCount(parents(pair) & ~slots.visible);
        return score
                + scorecard.weigh((source == MoveOrder.FROM_HEAD ? Features.HEAD_TWIN : Features.PLACED_TWIN)
                        .at(absentParents, twin))
                + scorecard.weigh(Features.COVERS_NEXT.at(source, any(parents(pair) & next & slots.visible)))
                + scorecard.weigh(Features.COULD_GO_HOME.at(source, any(next & bit(card))));
    }
}
