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
import klondike.engine.state.RelaxedTalon;
import klondike.engine.state.State;

/**
 * Guesses which commitments lead to a win, by adding up the {@link Weights} of their features. It changes how soon a
 * verdict is reached, and never the verdict.
 */
final class MoveOrder {
    // Where the moving card comes from.
    private static final int FROM_HEAD = 0;
    private static final int FROM_TALON = 1;
    private static final int FROM_ELSEWHERE = 2;

    // The most pressing child that waits for a card to reach the tableau.
    private static final int NO_CHILD = 0;
    private static final int CHILD_FACE_DOWN = 1;
    private static final int CHILD_IN_TALON = 2;
    private static final int CHILD_IN_TALON_AWAITED_BY_HEAD = 3;
    private static final int CHILD_IS_HEAD = 4;

    // The most pressing king that waits for an empty column.
    private static final int NO_KING = 0;
    private static final int KING_FACE_DOWN = 1;
    private static final int KING_IN_TALON = 2;
    private static final int KING_IS_HEAD = 3;

    /** Stands in for the number of parents, 0 to 2, that are not in the tableau. */
    private static final int IS_KING = 3;

    private final Layout layout;
    private final RelaxedTalon talon;
    private final ParentSlots slots;
    private final OrderBias bias;

    /** {@link Weights#SIGHTED} or {@link Weights#BLIND}. */
    private final int sight;

    private long home;
    private long next;
    /** Whether the three sets of talon indexes below have been worked out for this member. */
    private boolean talonSurveyed;

    /** The cards that can go home, or can be laid down for a head that has no parent. */
    private int wanted;
    /** The wanted cards, and the others that can go to the tableau. */
    private int playable;
    /** The wanted cards, and those that are likely to be wanted in a later pass: aces, twos and heads' parents. */
    private int lasting;

    MoveOrder(Layout layout, RelaxedTalon talon, ParentSlots slots, OrderBias bias, boolean blind) {
        this.sight = blind ? Weights.BLIND : Weights.SIGHTED;
        this.layout = layout;
        this.talon = talon;
        this.slots = slots;
        this.bias = bias;
    }

    /** Prepares to score the commitments of a member, whose {@link ParentSlots} have just been surveyed. */
    void enter(long cardsHome, long nextHome) {
        home = cardsHome;
        next = nextHome;
        talonSurveyed = false;
    }

    int score(State state, long commitment) {
        int card = Commitment.card(commitment);
        boolean goesHome = Commitment.goesHome(commitment);
        int source = has(state.locked, card) ? FROM_HEAD : has(state.talon, card) ? FROM_TALON : FROM_ELSEWHERE;
        int score = bias.of(commitment)
                + Weights.DETOUR[sight][Math.min(Commitment.member(commitment), 3)]
                + Weights.HELPERS[sight][Math.min(Integer.bitCount(Commitment.helpers(commitment)), 3)]
                + (goesHome ? toHome(state, card, source) : toTableau(state, card, source));
        if (source == FROM_HEAD) {
            return score + fromColumn(state, card);
        }
        return source == FROM_TALON ? score + fromTalon(state, card, goesHome) : score;
    }

    private int toHome(State state, int card, int source) {
        int orphans = Long.bitCount(children(withTwins(bit(card))) & (state.locked | state.talon));
        return Weights.HOME_RANK[sight][source][CardBits.rank(card) / 3]
                + Weights.HOME_ORPHANS[sight][orphans][Whereabouts.of(bit(card ^ 1), state, home)]
                + Weights.HOME_SUCCESSOR[sight][source][Whereabouts.of(CardBits.successors(bit(card)), state, home)]
                + Weights.HOME_SAFE[sight][source][any(layout.safe(home) & bit(card))];
    }

    private int toTableau(State state, int card, int source) {
        long pair = withTwins(bit(card));
        int absentParents = has(CardBits.KINGS, card) ? IS_KING : Long.bitCount(parents(pair) & ~slots.visible);
        int twin = Whereabouts.of(bit(card ^ 1), state, home);
        int score = Weights.TABLEAU_RANK[sight][source][CardBits.rank(card) / 3]
                + Weights.COVERS_NEXT[sight][source][any(parents(pair) & next & slots.visible)]
                + Weights.COULD_GO_HOME[sight][source][any(next & bit(card))];
        if (source == FROM_HEAD) {
            return score
                    + Weights.HEAD_TWIN[sight][absentParents][twin]
                    + Weights.OVER_KIN[sight][any(layout.beneath(card) & pair)][
                            any(layout.beneath(card) & parents(pair))];
        }
        return score
                + Weights.PLACED_TWIN[sight][absentParents][twin]
                + Weights.AWAITED[sight][any(pair & slots.open)][waitingChild(state, children(pair))];
    }

    private int waitingChild(State state, long children) {
        if ((children & state.heads()) != 0) {
            return CHILD_IS_HEAD;
        }
        if ((children & (state.talon | talon.wild & ~home)) != 0) {
            return (children(children) & state.heads()) != 0 ? CHILD_IN_TALON_AWAITED_BY_HEAD : CHILD_IN_TALON;
        }
        return (children & state.down) != 0 ? CHILD_FACE_DOWN : NO_CHILD;
    }

    private int fromColumn(State state, int card) {
        long under = layout.under(card);
        int score = Weights.DEPTH[sight][Math.min(Long.bitCount(layout.beneath(card)), 6)];
        if (under != 0) {
            long heads = state.heads() & ~slots.placeable;
            return score
                    + Weights.TURNS[sight][any(under & (slots.placeable | next))][
                            any(children(withTwins(under)) & heads)];
        }
        return score + Weights.EMPTIES[sight][any(slots.open & ~CardBits.ALL)][waitingKing(state)];
    }

    private int waitingKing(State state) {
        if ((CardBits.KINGS & state.heads()) != 0) {
            return KING_IS_HEAD;
        }
        if ((CardBits.KINGS & (state.talon | slots.spare)) != 0) {
            return KING_IN_TALON;
        }
        return (CardBits.KINGS & state.down) != 0 ? KING_FACE_DOWN : NO_KING;
    }

    private int fromTalon(State state, int card, boolean goesHome) {
        if (!talonSurveyed) {
            surveyTalon(state);
        }
        int size = talon.exactSize(state);
        int index = talon.index(state, card);
        int offset = talon.draws.offset(index, size - 1);
        int before = talon.draws.reach(state.offset, size) & ~(1 << index);
        int after = spread(talon.draws.reach(offset, size - 1), index);
        int afterRecycle = spread(talon.draws.reach(0, size - 1), index);
        int beforeRecycle = talon.draws.reach(0, size) & ~(1 << index);
        int stranded = wanted & ~before & ~(1 << index);
        long freed = goesHome ? CardBits.successors(bit(card)) : children(withTwins(bit(card)));
        int followers = talon.indexes(state, freed & state.talon & talon.exact);
        int passed = (talon.draws.reachThisPass(state.offset, size) >>> index & 1) != 0
                ? index + 1 - state.offset
                : 7 + size - state.offset + index + 1;
        return (talon.limited ? 20 - 6 * passed : Weights.BEHIND[sight][Math.min((size - index + 1) / 3, 6)])
                + Weights.OFFSET[sight][any(~talon.draws.reach(0, size) & 1 << index)][any(offset)]
                + Weights.WANTED[sight][upToTwo(wanted & before)][upToTwo(wanted & after)]
                + Weights.PLAYABLE[sight][upToTwo(playable & before)][upToTwo(playable & after)]
                + Weights.LASTING[sight][upToTwo(lasting & beforeRecycle)][upToTwo(lasting & afterRecycle)]
                + Weights.STRANDED[sight][upToTwo(stranded & (1 << index) - 1)][upToTwo(stranded >>> index)]
                + Weights.FOLLOWER[sight][any(followers) + any(followers & after)];
    }

    private void surveyTalon(State state) {
        long exact = state.talon & talon.exact;
        long awaited = parents(withTwins(state.heads() & ~slots.placeable));
        wanted = talon.indexes(state, exact & (next | awaited & slots.placeable));
        playable = wanted | talon.indexes(state, exact & slots.placeable & ~(next | awaited));
        lasting = wanted | talon.indexes(state, exact & (awaited | CardBits.ranks(1, 2)) & ~next);
        talonSurveyed = true;
    }

    /** Turns indexes in the talon after a card has left into indexes in the talon before. */
    private static int spread(int indexes, int gap) {
        return indexes + (indexes >>> gap << gap);
    }

    private static int upToTwo(int set) {
        return Math.min(Integer.bitCount(set), 2);
    }
}
