package klondike.engine.network;

import static klondike.engine.network.Survey.ahead;
import static klondike.engine.network.Survey.count;
import static klondike.engine.network.Survey.flag;
import static klondike.engine.state.CardBits.any;
import static klondike.engine.state.CardBits.bit;
import static klondike.engine.state.CardBits.children;
import static klondike.engine.state.CardBits.has;
import static klondike.engine.state.CardBits.parents;
import static klondike.engine.state.CardBits.successors;
import static klondike.engine.state.CardBits.withTwins;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import klondike.engine.state.CardBits;
import klondike.engine.state.Layout;
import klondike.engine.state.RelaxedTalon;
import klondike.engine.state.State;

/**
 * The inputs that say how the order of the talon helps or hinders. They describe a card by:
 *
 * <ul>
 *   <li>its <i>need</i>: whether a head is waiting for it, or its foundation is;
 *   <li>its <i>ease</i>: how soon it is likely to have somewhere to go;
 *   <li>its <i>depth</i> in a pass: how many cards lie on it, up to 2, when the draw that turns it has been made.
 * </ul>
 */
final class TalonInputs {
    // Need.
    private static final int NOT_NEEDED = 0;
    private static final int NEEDED_BY_HEAD = 1;
    private static final int NEEDED_HOME = 2;

    // Ease, from the best to the worst.
    private static final int GOES_HOME = 0;
    private static final int HAS_PARENT = 1;
    private static final int WAITS_FOR_SEEN_CARDS = 2;
    private static final int WAITS_WITH_GOOD_ODDS = 3;
    private static final int WAITS_WITH_POOR_ODDS = 4;
    private static final int NO_PROSPECT = 5;
    private static final int UNSEEN_OR_NO_CARD = 6;

    /** In place of a depth in this pass, for a card that is in the waste. */
    private static final int PASSED = 3;

    /** The index at which a card stops being near the front, where few cards before it can leave and regroup it. */
    private static final int FRONT = 6;

    /** By the cards that lie on a card of the waste, in steps that grow. Deeper cards have 5, and the stock has 6. */
    private static final int[] WASTE_STEPS = {0, 1, 2, 3, 3, 4, 4, 4};

    private final Layout layout;
    private final RelaxedTalon talon;
    private final Survey survey;
    private final IntArrayList cases;

    // By index, with room for two past the end.
    private final int[] cards = new int[26];
    private final int[] eases = new int[26];
    private final int[] needs = new int[26];

    private int size;
    private int left;

    TalonInputs(Layout layout, RelaxedTalon talon, Survey survey, IntArrayList cases) {
        this.layout = layout;
        this.talon = talon;
        this.survey = survey;
        this.cases = cases;
    }

    void add(State state) {
        size = talon.exactSize(state);
        left = talon.limited ? Math.min(state.recycles, 2) : 0;
        cases.add(InputTable.TALON_SIZE.at(Integer.bitCount(state.places), left));
        if (talon.limited) {
            cases.add(InputTable.STOCK.at(Math.min(state.recycles, 4), size - state.offset));
        }
        // At draw 1 with unlimited passes the order does not matter, and no card is exact.
        if (size == 0) {
            return;
        }
        describeCards(state);
        long before = 0;
        int movable = 0;
        int needed = 0;
        for (int index = 0; index < size; index++) {
            if (eases[index] != UNSEEN_OR_NO_CARD) {
                addDraws(state, index, Math.min(Integer.bitCount(movable), 3));
                addNeighbours(state, index, before);
                before |= bit(cards[index]);
                movable |= flag(survey.movable, cards[index]) << index;
                needed |= any(needs[index]) << index;
            }
        }
        addCounts(movable, needed);
    }

    private void describeCards(State state) {
        long second = successors(survey.next);
        long third = successors(second);
        long bySeenCards = survey.placeableByTalon | survey.homeBySeen & (second | third);
        long goodOdds = CardBits.twins(CardBits.both(children(state.down))) | second;
        long poorOdds = withTwins(children(state.down)) | third | successors(third);
        for (int index = 0, rest = state.places; rest != 0; index++, rest &= rest - 1) {
            int card = layout.cardAt(Integer.numberOfTrailingZeros(rest));
            cards[index] = card;
            needs[index] = has(survey.awaited, card)
                    ? NEEDED_BY_HEAD
                    : has(survey.next | second, card) ? NEEDED_HOME : NOT_NEEDED;
            if (has(state.down, card)) {
                eases[index] = UNSEEN_OR_NO_CARD;
            } else if (has(survey.movable, card)) {
                eases[index] = has(survey.next, card) ? GOES_HOME : HAS_PARENT;
            } else if (has(bySeenCards, card)) {
                eases[index] = WAITS_FOR_SEEN_CARDS;
            } else {
                eases[index] = has(goodOdds, card)
                        ? WAITS_WITH_GOOD_ODDS
                        : has(poorOdds, card) ? WAITS_WITH_POOR_ODDS : NO_PROSPECT;
            }
        }
        eases[size] = UNSEEN_OR_NO_CARD;
        eases[size + 1] = UNSEEN_OR_NO_CARD;
    }

    private void addDraws(State state, int index, int movableBefore) {
        int need = needs[index];
        int ease = eases[index];
        int depth = depth(index, 0);
        int above = state.offset - 1 - index;
        int inWaste = above < 0 ? 6 : above < WASTE_STEPS.length ? WASTE_STEPS[above] : 5;
        cases.add(InputTable.DRAWN.at(left, need, ease, depth, above < 0 ? depth(index, state.offset) : PASSED));
        cases.add(InputTable.ALONG.at(need, ease, depth, index / 3));
        cases.add(InputTable.REGROUPED.at(left, need, depth, movableBefore, ease <= HAS_PARENT ? 1 : 0));
        cases.add(InputTable.WASTE_RANK.at(left, CardBits.rank(cards[index]), inWaste));
        cases.add(InputTable.WASTE_EASE.at(left, need, ease, inWaste));
    }

    /** A card's depth in a pass that goes on from a waste of some size. */
    private int depth(int index, int wasteSize) {
        int draw = talon.draws.cards();
        return Math.min(Math.min(draw - 1 - (index - wasteSize) % draw, size - 1 - index), 2);
    }

    private void addNeighbours(State state, int index, long before) {
        int card = cards[index];
        int coverEase = eases[index + 1];
        int nearFront = index < FRONT ? 1 : 0;
        long parents = parents(withTwins(bit(card)));
        long ahead = ahead(card, state);
        cases.add(InputTable.COVER.at(needs[index], eases[index], coverEase, survey.reach >> index & 3, nearFront));
        cases.add(InputTable.BURIES.at(
                left,
                any(ahead & before),
                count(parents & before, 2),
                count(parents & state.down, 2),
                Math.min(Long.bitCount(ahead) / 2, 3)));
        if (index % 3 == 0) {
            cases.add(InputTable.GROUP.at(eases[index], coverEase, eases[index + 2], nearFront));
        }
        int kinship = coverEase == UNSEEN_OR_NO_CARD ? -1 : kinship(card, cards[index + 1]);
        if (kinship >= 0) {
            cases.add(InputTable.COVER_KIN.at(left, kinship, Math.min(coverEase, 3), depth(index, 0)));
        }
    }

    /** 0 if a card must go home before its cover, 1 if it is its parent, 2 if it can follow it at once, and otherwise -1. */
    private static int kinship(int card, int cover) {
        long pair = withTwins(bit(cover));
        if (has(CardBits.suitUpTo(cover), card)) {
            return 0;
        }
        return has(parents(pair), card) ? 1 : has(children(pair) | successors(bit(cover)), card) ? 2 : -1;
    }

    /** Both arguments are sets of indexes. */
    private void addCounts(int movable, int needed) {
        int inReach = movable & survey.reach;
        int outOfReach = movable & ~survey.reach;
        int nextPass = talon.draws.reach(0, size);
        cases.add(InputTable.IN_REACH.at(
                left, count(inReach & needed, 3), count(inReach & ~needed, 3), count(outOfReach & needed, 3)));
        cases.add(InputTable.NEXT_PASS.at(
                left, count(inReach & nextPass, 3), count(inReach & ~nextPass, 3), count(outOfReach & ~needed, 3)));
    }
}
