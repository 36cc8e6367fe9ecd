package klondike.engine.state;

/**
 * What counts as a win for a search: so many cards home. A search has its goal from its {@link Layout}.
 *
 * <p>A whole win meets every goal, so a state whose rest plays itself needs no asking. Any argument that holds only for a
 * whole win must call {@link #requireWholeWin}, since a loss is not replayed and a goal that was ignored would go unnoticed.
 */
public record Goal(int cardsHome) {
    public static final Goal WHOLE_WIN = new Goal(CardBits.COUNT);

    /** Whether a state meets this goal short of a whole win, when these cards are the next for its foundations. */
    public boolean isMetEarly(long next) {
        return cardsHome < CardBits.COUNT && CardBits.countBelow(next) >= cardsHome;
    }

    /** How many cards must still go home. */
    public int cardsLeft(long home) {
        return Math.max(0, cardsHome - Long.bitCount(home));
    }

    /** Whether every line that meets this goal meets another too, so that a state which is dead for that one is for this. */
    public boolean implies(Goal other) {
        return cardsHome >= other.cardsHome;
    }

    public void requireWholeWin() {
        if (!implies(WHOLE_WIN)) {
            throw new UnsupportedOperationException("this search knows no goal but a whole win, and was given " + this);
        }
    }
}
