package klondike.engine.shortest;

import java.util.List;
import klondike.Move;
import klondike.engine.state.CardBits;

/**
 * Guesses which states lead to short wins, so that a beam search can keep those and drop the rest. A lower score is
 * better. A bad guess can make a line longer, but no proof depends on it.
 */
final class BeamHeuristic {
    /** The score of one move, which sets the scale of the {@link BeamWeights}. */
    private static final int MOVE = 16;

    private static final long LOW_CARDS = CardBits.ranks(1, 4);

    private final StartTables start;
    private final BeamWeights weights;
    private final int guidance;

    /** For each card, how early it first moves in a known win: 52 for the first card to move, 51 for the next. */
    private final int[] urgency = new int[CardBits.COUNT];

    /**
     * Makes a heuristic that favours moving the cards in the same order as a known win. The higher {@code guidance} is,
     * the more that counts; at 0 the known win is ignored.
     */
    BeamHeuristic(StartTables start, BeamWeights weights, List<Move> win, int guidance) {
        this.start = start;
        this.weights = weights;
        this.guidance = guidance;
        int left = CardBits.COUNT;
        for (Move move : win) {
            if (move instanceof Move.Transfer transfer && urgency[CardBits.of(transfer.card())] == 0) {
                urgency[CardBits.of(transfer.card())] = left--;
            }
        }
    }

    int score(CostedState state, int movesLeft) {
        if (!start.goal.isWholeWin()) {
            // The weights are fitted to whole wins. The bound for a lesser goal leaves out much, so it counts double.
            return MOVE * (state.cost + 2 * movesLeft);
        }
        long locked = start.locked[state.depths];
        long talon = start.talonCards(state.places);
        int detours = movesLeft - state.plainMovesLeft();
        int score = MOVE * (state.cost + movesLeft)
                + weights.detour * detours
                + weights.lockedCard * Long.bitCount(locked)
                + weights.freeCard * Long.bitCount(state.free)
                + weights.lockedKing * Long.bitCount(locked & CardBits.KINGS)
                + weights.lowTalonCard * Long.bitCount(talon & LOW_CARDS);
        for (long unmoved = guidance == 0 ? 0 : locked | talon; unmoved != 0; unmoved &= unmoved - 1) {
            score += guidance * urgency[CardBits.lowest(unmoved)];
        }
        return score;
    }
}
