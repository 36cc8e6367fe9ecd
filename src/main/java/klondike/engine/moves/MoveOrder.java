package klondike.engine.moves;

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
public final class MoveOrder {

    private final Layout layout;
    private final RelaxedTalon talon;
    private final ParentSlots hosts;
    private final OrderBias bias;

    private final int sight;

    private long home;
    private long next;
    /** Whether the three sets of talon indexes below have been worked out for this member. */
    private boolean talonSurveyed;

    private int playable;
    private int wanted;
    private int lasting;

    MoveOrder(Layout layout, RelaxedTalon talon, ParentSlots hosts, OrderBias bias, boolean blind) {
        this.sight = blind ? Weights.BLIND : Weights.SIGHTED;
        this.layout = layout;
        this.talon = talon;
        this.hosts = hosts;
        this.bias = bias;
    }

    /** Turns to a member, for which the hosts have just been surveyed. */
    void enter(long cardsHome, long nextHome) {
        home = cardsHome;
        next = nextHome;
        talonSurveyed = false;
    }

    int score(State state, long commitment) {
        int card = Commitment.card(commitment);
        boolean goesHome = Commitment.goesHome(commitment);
        int source = has(state.locked, card) ? 0 : has(state.talon, card) ? 1 : 2;
        int score = bias.of(commitment)
                + Weights.DETOUR[sight][Math.min(Commitment.member(commitment), 3)]
                + Weights.HELPERS[sight][Math.min(Integer.bitCount(Commitment.helpers(commitment)), 3)]
                + (goesHome ? toHome(state, card, source) : toTableau(state, card, source));
        if (source == 0) {
            return score + fromColumn(state, card);
        }
        return source == 1 ? score + fromTalon(state, card, goesHome) : score;
    }

    private int toHome(State state, int card, int source) {
        int orphans = Long.bitCount(children(withTwins(bit(card))) & (state.locked | state.talon));
        return Weights.HOME_RANK[sight][source][CardBits.rank(card) / 3]
                + Weights.HOME_ORPHANS[sight][orphans][whereabouts(state, bit(card ^ 1))]
                + Weights.HOME_SUCCESSOR[sight][source][whereabouts(state, CardBits.successors(bit(card)))]
                + Weights.HOME_SAFE[sight][source][any(CardBits.safe(home) & bit(card))];
    }

    private int toTableau(State state, int card, int source) {
        long pair = withTwins(bit(card));
        int absentParents = has(CardBits.KINGS, card) ? 3 : Long.bitCount(parents(pair) & ~hosts.visible);
        int twin = whereabouts(state, bit(card ^ 1));
        int score = Weights.TABLEAU_RANK[sight][source][CardBits.rank(card) / 3]
                + Weights.COVERS_NEXT[sight][source][any(parents(pair) & next & hosts.visible)]
                + Weights.COULD_GO_HOME[sight][source][any(next & bit(card))];
        if (source == 0) {
            return score
                    + Weights.HEAD_TWIN[sight][absentParents][twin]
                    + Weights.OVER_KIN[sight][any(layout.beneath(card) & pair)][
                            any(layout.beneath(card) & parents(pair))];
        }
        return score
                + Weights.PLACED_TWIN[sight][absentParents][twin]
                + Weights.AWAITED[sight][any(pair & hosts.open)][waiting(state, children(pair))];
    }

    /** 4 if a child is a head; 3 if a head waits behind a child in the talon; else 2 in the talon, 1 face down. */
    private int waiting(State state, long children) {
        if ((children & state.heads()) != 0) {
            return 4;
        }
        if ((children & (state.talon | talon.wild & ~home)) != 0) {
            return 2 + any(children(children) & state.heads());
        }
        return any(children & state.down);
    }

    private int fromColumn(State state, int card) {
        long under = layout.under(card);
        int score = Weights.DEPTH[sight][Math.min(Long.bitCount(layout.beneath(card)), 6)];
        if (under != 0) {
            long heads = state.heads() & ~hosts.placeable;
            return score
                    + Weights.TURNS[sight][any(under & (hosts.placeable | next))][
                            any(children(withTwins(under)) & heads)];
        }
        long kings = CardBits.KINGS;
        int king = (kings & state.heads()) != 0
                ? 3
                : (kings & (state.talon | hosts.spare)) != 0 ? 2 : any(kings & state.down);
        return score + Weights.EMPTIES[sight][any(hosts.open & ~CardBits.ALL)][king];
    }

    private int fromTalon(State state, int card, boolean goesHome) {
        if (!talonSurveyed) {
            surveyTalon(state);
        }
        int size = talon.exactSize(state);
        int index = layout.index(card, state.places);
        int offset = layout.offset(index, size - 1);
        int before = layout.reach(state.offset, size) & ~(1 << index);
        int after = spread(layout.reach(offset, size - 1), index);
        int afterRecycle = spread(layout.reach(0, size - 1), index);
        int beforeRecycle = layout.reach(0, size) & ~(1 << index);
        int stranded = wanted & ~before & ~(1 << index);
        long freed = goesHome ? CardBits.successors(bit(card)) : children(withTwins(bit(card)));
        int followers = layout.indexes(freed & state.talon & talon.exact, state.places);
        return Weights.BEHIND[sight][Math.min((size - index + 1) / 3, 6)]
                + Weights.OFFSET[sight][any(~layout.reach(0, size) & 1 << index)][any(offset)]
                + Weights.WANTED[sight][upToTwo(wanted & before)][upToTwo(wanted & after)]
                + Weights.PLAYABLE[sight][upToTwo(playable & before)][upToTwo(playable & after)]
                + Weights.LASTING[sight][upToTwo(lasting & beforeRecycle)][upToTwo(lasting & afterRecycle)]
                + Weights.STRANDED[sight][upToTwo(stranded & (1 << index) - 1)][upToTwo(stranded >>> index)]
                + Weights.FOLLOWER[sight][any(followers) + any(followers & after)];
    }

    /** A card is wanted if it can go home, or can be laid down for a head that has no parent. */
    private void surveyTalon(State state) {
        long exact = state.talon & talon.exact;
        long awaited = parents(withTwins(state.heads() & ~hosts.placeable));
        wanted = layout.indexes(exact & (next | awaited & hosts.placeable), state.places);
        playable = wanted | layout.indexes(exact & hosts.placeable & ~(next | awaited), state.places);
        lasting = wanted | layout.indexes(exact & (awaited | CardBits.ranks(1, 2)) & ~next, state.places);
        talonSurveyed = true;
    }

    /** Turns indexes in the talon after a card has left into indexes in the talon before. */
    private static int spread(int indexes, int gap) {
        return indexes + (indexes >>> gap << gap);
    }

    private int whereabouts(State state, long card) {
        return any(card & ~home) + any(card & state.locked) + any(card & state.down) + 3 * any(card & state.talon);
    }

    private static int any(long set) {
        return (int) ((set | -set) >>> 63);
    }

    private static int upToTwo(int set) {
        return Math.min(Integer.bitCount(set), 2);
    }
}
