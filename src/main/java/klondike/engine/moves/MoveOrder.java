package klondike.engine.moves;

import static klondike.engine.state.CardBits.any;
import static klondike.engine.state.CardBits.bit;
import static klondike.engine.state.CardBits.children;
import static klondike.engine.state.CardBits.has;
import static klondike.engine.state.CardBits.withTwins;

import klondike.engine.state.CardBits;
import klondike.engine.state.Layout;
import klondike.engine.state.ParentSlots;
import klondike.engine.state.RelaxedTalon;
import klondike.engine.state.State;

/**
 * Guesses which commitments lead to a win, by adding up the {@link Weights} of their {@link Features}. It changes how
 * soon a verdict is reached, and never the verdict.
 *
 * <p>The features here are those that pay for their time in any search. The solver adds {@link HiddenFeatures}, and a
 * blind player, who cannot take a move back, adds {@link BlindFeatures}. A game with wild cards is searched mostly where it loses, and
 * forgives most mistakes where it wins, so it gets only a rough score.
 */
final class MoveOrder {
    // Where the moving card comes from.
    static final int FROM_HEAD = 0;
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

    private final Layout layout;
    private final RelaxedTalon talon;
    private final ParentSlots slots;
    private final Scorecard scorecard;
    private final TalonFeatures talonFeatures;
    private final HiddenFeatures hiddenFeatures;
    private final BlindFeatures blindFeatures;

    private long home;
    private long next;

    MoveOrder(Layout layout, RelaxedTalon talon, ParentSlots slots, Scorecard scorecard) {
        this.layout = layout;
        this.talon = talon;
        this.slots = slots;
        this.scorecard = scorecard;
        this.talonFeatures = new TalonFeatures(talon, slots, scorecard);
        this.hiddenFeatures = new HiddenFeatures(layout, slots, scorecard);
        this.blindFeatures = new BlindFeatures(layout, slots, scorecard);
    }

    /** Prepares to score the commitments of a member, whose {@link ParentSlots} have just been surveyed. */
    void enter(long cardsHome, long nextHome) {
        home = cardsHome;
        next = nextHome;
        talonFeatures.forget();
    }

    int score(State state, long commitment) {
        int card = Commitment.card(commitment);
        boolean goesHome = Commitment.goesHome(commitment);
        int source = has(state.locked, card) ? FROM_HEAD : has(state.talon, card) ? FROM_TALON : FROM_ELSEWHERE;
        int helpers = Math.min(Integer.bitCount(Commitment.helpers(commitment)), 3);
        if (talon.wild != 0) {
            int detail =
                    source == FROM_HEAD ? Math.min(Long.bitCount(layout.beneath(card)), 6) : CardBits.rank(card) / 2;
            return weigh(Features.ROUGH.at(goesHome ? 1 : 0, source, detail))
                    + weigh(Features.ROUGH_HELPERS.at(helpers));
        }
        int score = weigh(Features.HELPERS.at(helpers))
                + (goesHome ? toHome(state, card, source) : toTableau(state, card, source));
        if (source == FROM_HEAD) {
            score += fromColumn(state, card);
        } else if (source == FROM_TALON) {
            score += talonFeatures.score(state, next, card, goesHome);
        }
        return score
                + (scorecard.isSighted()
                        ? hiddenFeatures.score(state, next, card, goesHome)
                        : blindFeatures.score(state, home, next, commitment, source));
    }

    private int toHome(State state, int card, int source) {
        return weigh(Features.HOME_RANK.at(source, CardBits.rank(card) / 3))
                + weigh(Features.HOME_SUCCESSOR.at(
                        source, Whereabouts.of(CardBits.successors(bit(card)), state, home)));
    }

    private int toTableau(State state, int card, int source) {
        int score = weigh(Features.TABLEAU_RANK.at(source, CardBits.rank(card) / 3));
        if (source == FROM_HEAD) {
            return score;
        }
        long pair = withTwins(bit(card));
        return score + weigh(Features.AWAITED.at(any(pair & slots.open), waitingChild(state, children(pair))));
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
        int depth = Long.bitCount(layout.beneath(card));
        int score = weigh(Features.DEPTH.at(Math.min(depth, 6)));
        return depth > 0
                ? score
                : score + weigh(Features.EMPTIES.at(any(slots.open & ~CardBits.ALL), waitingKing(state)));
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

    private int weigh(int featureCase) {
        return scorecard.weigh(featureCase);
    }
}
