package klondike.engine.moves;

import static klondike.engine.state.CardBits.any;
import static klondike.engine.state.CardBits.bit;
import static klondike.engine.state.CardBits.children;
import static klondike.engine.state.CardBits.parents;
import static klondike.engine.state.CardBits.withTwins;

import klondike.engine.state.CardBits;
import klondike.engine.state.DrawRule;
import klondike.engine.state.ParentSlots;
import klondike.engine.state.RelaxedTalon;
import klondike.engine.state.State;

/**
 * The part of a talon card's score that depends on the draws: which useful cards its move brings into reach, and which
 * it puts out of reach. The sets here are sets of talon indexes.
 */
final class TalonFeatures {
    private final RelaxedTalon talon;
    private final DrawRule draws;
    private final ParentSlots slots;
    private final Scorecard scorecard;

    /** Whether the sets below have been worked out for this member. */
    private boolean surveyed;

    /** The cards that can go home, or can be laid down for a head that has no parent. */
    private int wanted;
    /** The wanted cards, and the others that can go to the tableau. */
    private int playable;
    /** The wanted cards, and those that are likely to be wanted in a later pass: aces, twos and heads' parents. */
    private int lasting;
    /** Under a pass limit: the cards that can go home now, or after one more. */
    private int soonHome;

    TalonFeatures(RelaxedTalon talon, ParentSlots slots, Scorecard scorecard) {
        this.talon = talon;
        this.draws = talon.draws;
        this.slots = slots;
        this.scorecard = scorecard;
    }

    /** Forgets the member that was last scored. */
    void forget() {
        surveyed = false;
    }

    int score(State state, long next, int card, boolean goesHome) {
        if (!surveyed) {
            survey(state, next);
        }
        int size = talon.exactSize(state);
        int index = talon.index(state, card);
        int self = 1 << index;
        boolean recycles = talon.limited && (draws.reachThisPass(state.offset, size) & self) == 0;
        int left = recycles ? state.recycles - 1 : state.recycles;
        int offset = draws.offset(index, size - 1);
        int before = talon.reach(state) & ~self;
        int after = spread(left == 0 ? draws.reachThisPass(index, size - 1) : draws.reach(offset, size - 1), index);
        int score = weigh(Features.OFFSET.at(any(~draws.reach(0, size) & self), any(offset)))
                + weigh(Features.PLAYABLE.at(upToTwo(playable & before), upToTwo(playable & after)));
        if (!isThorough()) {
            return score;
        }
        int nextPassAfter = spread(draws.reach(0, size - 1), index);
        int stranded = wanted & ~before & ~self;
        int followers =
                talon.indexes(state, goesHome ? CardBits.successors(bit(card)) : children(withTwins(bit(card))));
        score += weigh(Features.BEHIND.at(Math.min((size - index + 1) / 3, 6)))
                + weigh(Features.WANTED.at(upToTwo(wanted & before), upToTwo(wanted & after)))
                + weigh(Features.LASTING.at(
                        upToTwo(lasting & draws.reach(0, size) & ~self), upToTwo(lasting & nextPassAfter)))
                + weigh(Features.STRANDED.at(upToTwo(stranded & self - 1), upToTwo(stranded >>> index)))
                + weigh(Features.FOLLOWER.at(any(followers) + any(followers & after)));
        return talon.limited
                ? score + underLimit(state, card, index, recycles, Math.min(left, 2), nextPassAfter)
                : score;
    }

    /** The finer features pay for their time only where a wrong choice is costly: for a blind player, or under a limit. */
    private boolean isThorough() {
        return talon.limited || !scorecard.isSighted();
    }

    private int underLimit(State state, int card, int index, boolean recycles, int left, int nextPassAfter) {
        int size = talon.exactSize(state);
        int earlier = (1 << index) - 1;
        int ahead = -1 << state.offset >> 1 & (1 << size) - 1;
        int passed = recycles ? ahead | earlier : ahead & earlier;
        int thisPass = draws.reachThisPass(state.offset, size);
        int shown = recycles ? thisPass | draws.reachThisPass(0, size) & earlier : thisPass & earlier;
        int under = 1 << index >>> 1;
        int lowerInWaste = talon.indexes(state, CardBits.suitUpTo(card)) & earlier;
        return weigh(Features.DRAWS.at(
                        left, recycles ? 1 : 0, Math.min(Integer.bitCount(shown) + (state.offset == 0 ? 1 : 0), 8)))
                + weigh(Features.SKIPPED.at(left, upToTwo(shown & wanted), upToTwo(shown & playable & ~wanted)))
                + weigh(Features.SKIPPED_LOW.at(left, Math.min(Integer.bitCount(passed & soonHome), 3)))
                + weigh(Features.UNCOVERS.at(
                        left, any(under) + any(under & playable) + any(under & wanted), any(lowerInWaste)))
                + weigh(Features.REGROUPS.at(
                        left, upToTwo(lasting & nextPassAfter & earlier), upToTwo(lasting & nextPassAfter & ~earlier)));
    }

    private void survey(State state, long next) {
        playable = talon.indexes(state, next | slots.placeable);
        if (isThorough()) {
            long awaited = parents(withTwins(state.heads() & ~slots.placeable));
            wanted = talon.indexes(state, next | awaited & slots.placeable);
            lasting = wanted | talon.indexes(state, (awaited | CardBits.ranks(1, 2)) & ~next);
            soonHome = talon.limited ? talon.indexes(state, next | CardBits.successors(next)) : 0;
        }
        surveyed = true;
    }

    /** Turns indexes in the talon after a card has left into indexes in the talon before. */
    private static int spread(int indexes, int gap) {
        return indexes + (indexes >>> gap << gap);
    }

    private static int upToTwo(int set) {
        return Math.min(Integer.bitCount(set), 2);
    }

    private int weigh(int featureCase) {
        return scorecard.weigh(featureCase);
    }
}
