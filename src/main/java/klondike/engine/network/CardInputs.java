package klondike.engine.network;

import static klondike.engine.network.Survey.ahead;
import static klondike.engine.network.Survey.count;
import static klondike.engine.network.Survey.flag;
import static klondike.engine.state.CardBits.any;
import static klondike.engine.state.CardBits.lowest;
import static klondike.engine.state.CardBits.rank;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import klondike.engine.state.CardBits;
import klondike.engine.state.Layout;
import klondike.engine.state.State;

/** The inputs that say where each card is, together with its twin, its parents and the lower cards of its suit. */
final class CardInputs {
    // A card's place in detail. A card that is home has 0.
    private static final int FREE = 1;
    private static final int HEAD_ON_NOTHING = 2;
    private static final int HEAD_ON_ONE_OR_TWO = 3;
    private static final int HEAD_ON_MORE = 4;
    private static final int UNSEEN = 5;
    private static final int IN_REACH = 6;

    /** By the place in detail, the plain place: all heads are alike, and so are the two kinds out of reach, 7 and 8. */
    private static final int[] PLAIN = {0, 1, 2, 2, 2, 3, 4, 5, 5};

    private static final int CLASSES = CardBits.COUNT / 2;

    private final Layout layout;
    private final Survey survey;
    private final IntArrayList cases;

    /** By card: its place in detail. */
    private final int[] places = new int[CardBits.COUNT];

    /** By class, which is half of a card's number: the plain places of its twins. Its parents are two classes up. */
    private final int[] twinPlaces = new int[CLASSES];

    CardInputs(Layout layout, Survey survey, IntArrayList cases) {
        this.layout = layout;
        this.survey = survey;
        this.cases = cases;
    }

    void add(State state) {
        findPlaces(state);
        addClasses(state);
        for (long rest = CardBits.ALL & ~state.home; rest != 0; rest &= rest - 1) {
            long ahead = ahead(lowest(rest), state);
            if (Long.bitCount(ahead) <= 6) {
                cases.add(InputTable.SUIT.at(
                        places[lowest(rest)],
                        Long.bitCount(ahead),
                        count(ahead & state.down, 2),
                        count(ahead & survey.outOfReach, 2)));
            }
        }
        for (long rest = state.heads(); rest != 0; rest &= rest - 1) {
            addHead(state, lowest(rest));
        }
    }

    private void findPlaces(State state) {
        for (int card = 0; card < places.length; card++) {
            places[card] = FREE * flag(survey.slots.visible, card)
                    + UNSEEN * flag(state.down, card)
                    + IN_REACH * flag(state.talon, card)
                    + flag(survey.outOfReach, card)
                    + flag(survey.farOutOfReach, card);
        }
        for (long rest = state.heads(); rest != 0; rest &= rest - 1) {
            int depth = Long.bitCount(layout.beneath(lowest(rest)));
            places[lowest(rest)] = depth == 0 ? HEAD_ON_NOTHING : depth <= 2 ? HEAD_ON_ONE_OR_TWO : HEAD_ON_MORE;
        }
    }

    private void addClasses(State state) {
        long allHome = CardBits.both(state.home);
        for (int index = CLASSES - 1; index >= 0; index--) {
            int card = 2 * index;
            twinPlaces[index] = pair(PLAIN[places[card]], PLAIN[places[card + 1]]);
            if (CardBits.has(allHome, card)) {
                continue;
            }
            cases.add(InputTable.CLASS.at(rank(card), pair(places[card], places[card + 1])));
            if (index >= 2 && index + 2 < CLASSES) {
                cases.add(InputTable.PARENTS.at(
                        twinPlaces[index], twinPlaces[index + 2], flag(survey.slots.open, card + 4), rank(card) / 6));
            }
        }
    }

    private void addHead(State state, int head) {
        int depth = count(layout.beneath(head), 6);
        long ahead = ahead(head, state);
        long parents = CardBits.parents(CardBits.withTwins(CardBits.bit(head)));
        if (!CardBits.has(CardBits.KINGS, head)) {
            cases.add(InputTable.HEAD_PARENTS.at(depth, twinPlaces[head / 2 + 2], PLAIN[places[head ^ 1]]));
        }
        cases.add(InputTable.HEAD_RANK.at(depth, rank(head), flag(survey.movable, head) + flag(survey.next, head)));
        cases.add(InputTable.HEAD_SUIT.at(depth, count(ahead, 5), count(ahead & state.down, 3)));
        cases.add(InputTable.HEAD_PROSPECT.at(
                depth,
                flag(survey.placeableByTalon, head),
                flag(survey.homeBySeen, head),
                any(parents & survey.outOfReach),
                any(ahead & survey.outOfReach)));
    }

    /** Numbers the pairs of numbers without regard to their order: (0, 0), (1, 0), (1, 1), (2, 0) and so on. */
    private static int pair(int one, int other) {
        int larger = Math.max(one, other);
        return larger * (larger + 1) / 2 + Math.min(one, other);
    }
}
