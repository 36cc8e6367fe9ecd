package klondike.engine.shortest;

import java.util.List;
import klondike.Move;
import klondike.engine.state.CardBits;

/**
 * Guesses which stages of a layer lead to short wins; a lower score is better. It only steers a beam, so no proof
 * depends on it. The weights were fitted on seeds above 3,000,000.
 */
final class BeamHeuristic {
    private static final int MOVE = 16;

    /** The bound's detours are too few, and more so where it counts many. */
    private static final int DETOUR = 8;

    private static final int FIXED_CARD = 2;
    private static final int LOOSE_CARD = 4;
    private static final int FIXED_KING = -10;
    private static final int LOW_TALON_CARD = 4;
    private static final long LOW_CARDS = CardBits.ranks(1, 4);

    private final StartTables start;
    private final int pull;

    /** For each card, how many others first move after it in a known win. */
    private final int[] urgency = new int[CardBits.COUNT];

    /** Makes a guess that favours, as strongly as {@code pull} says, moving the cards in the order of a known win. */
    BeamHeuristic(StartTables start, List<Move> win, int pull) {
        this.start = start;
        this.pull = pull;
        int left = CardBits.COUNT;
        for (Move move : win) {
            if (move instanceof Move.Transfer transfer && urgency[CardBits.of(transfer.card())] == 0) {
                urgency[CardBits.of(transfer.card())] = left--;
            }
        }
    }

    int score(CostedState stage, int movesLeft) {
        long fixed = start.fixed[stage.shape];
        long talon = start.talonCards(stage.places);
        int detours = movesLeft - stage.plainMovesLeft();
        int score = MOVE * (stage.cost + movesLeft)
                + DETOUR * detours
                + FIXED_CARD * Long.bitCount(fixed)
                + LOOSE_CARD * Long.bitCount(stage.loose)
                + FIXED_KING * Long.bitCount(fixed & CardBits.KINGS)
                + LOW_TALON_CARD * Long.bitCount(talon & LOW_CARDS);
        for (long unmoved = pull == 0 ? 0 : fixed | talon; unmoved != 0; unmoved &= unmoved - 1) {
            score += pull * urgency[CardBits.lowest(unmoved)];
        }
        return score;
    }
}
