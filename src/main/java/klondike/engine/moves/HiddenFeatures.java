package klondike.engine.moves;

import static klondike.engine.state.CardBits.any;
import static klondike.engine.state.CardBits.bit;
import static klondike.engine.state.CardBits.children;
import static klondike.engine.state.CardBits.parents;
import static klondike.engine.state.CardBits.withTwins;

import klondike.engine.state.CardBits;
import klondike.engine.state.Layout;
import klondike.engine.state.ParentSlots;
import klondike.engine.state.State;

/**
 * The part of a commitment's score that depends on where the face-down cards lie. A player who cannot see them never
 * comes here. Most of it asks whether the move uses up a parent that a {@linkplain Layout#blocked blocked} card needs.
 */
final class HiddenFeatures {
    // Where the parent is that a card does not take.
    private static final int PARENT_VISIBLE = 0;
    private static final int PARENT_OFF_THE_TABLEAU = 1;
    private static final int PARENT_FACE_DOWN = 2;
    private static final int PARENT_UNDER_TWIN = 3;
    private static final int PARENT_UNDER_CARD = 4;
    private static final int PARENT_IS_COLUMN = 5;

    private final Layout layout;
    private final ParentSlots slots;
    private final Scorecard scorecard;

    HiddenFeatures(Layout layout, ParentSlots slots, Scorecard scorecard) {
        this.layout = layout;
        this.slots = slots;
        this.scorecard = scorecard;
    }

    int score(State state, long next, int card, boolean goesHome) {
        boolean isHead = CardBits.has(state.locked, card);
        int score = 0;
        if (!goesHome) {
            long twin = bit(card ^ 1);
            long underCard = isHead ? layout.beneath(card) : 0;
            int twinsNeed = any(twin & (state.locked | state.talon)) + need(state, twin);
            score += scorecard.weigh(
                    Features.RIVAL.at(need(state, bit(card)), twinsNeed, otherParent(state, card, underCard)));
        }
        if (isHead) {
            long under = layout.under(card);
            long stuckHeads = state.heads() & ~slots.placeable;
            score += scorecard.weigh(Features.TURNS.at(
                    any(under & (slots.placeable | next)), any(children(withTwins(under)) & stuckHeads)));
        }
        return score;
    }

    private int otherParent(State state, int card, long underCard) {
        long parents = parents(withTwins(bit(card)));
        long hidden = parents & state.down;
        if (hidden == 0) {
            return (parents & CardBits.ALL) == 0
                    ? PARENT_IS_COLUMN
                    : (parents & ~slots.visible) == 0 ? PARENT_VISIBLE : PARENT_OFF_THE_TABLEAU;
        }
        if ((hidden & underCard) != 0) {
            return PARENT_UNDER_CARD;
        }
        return CardBits.has(state.locked, card ^ 1) && (hidden & layout.beneath(card ^ 1)) != 0
                ? PARENT_UNDER_TWIN
                : PARENT_FACE_DOWN;
    }

    /** How much a card needs a parent: 0 if it is not locked, 1 if it is, and 2 if it is blocked too. */
    private int need(State state, long card) {
        return any(card & state.locked) + any(card & state.locked & layout.blocked());
    }
}
