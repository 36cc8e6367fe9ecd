package klondike.engine.state;

import klondike.Card;
import klondike.Goal;
import klondike.Position;

/**
 * A {@link Goal} in {@link CardBits}: what counts as a win for a search, which has it from its {@link Layout}. It is met when
 * the named cards and enough cards in all are home, or else when one of some face-down cards is turned.
 *
 * <p>Every goal is <i>monotone</i>: a state with more cards home, or more turned, meets it too. The solver's shortcuts need
 * no more than that, since each one copies a line in a way that sends no card home later and turns none later. So a whole win
 * meets every goal. Any argument that holds only for a whole win must call {@link #requireWholeWin}, since a loss is not
 * replayed and a goal that was ignored would go unnoticed.
 *
 * @param cards the cards that must be home, with the lower ones of their suits; none if any cards will do
 * @param count how many cards must be home
 * @param turning the face-down cards of which turning any one meets the goal
 */
public record GoalBits(long cards, int count, long turning) {
    public static final GoalBits WHOLE_WIN = cardsHome(CardBits.COUNT);

    public static GoalBits cardsHome(int count) {
        return new GoalBits(0, count, 0);
    }

    /** The goal of a position, given its face-down cards. */
    static GoalBits of(Position position, long down) {
        Goal goal = position.rules().goal();
        long cards = 0;
        for (Card card : goal.cards()) {
            cards |= CardBits.suitUpTo(CardBits.of(card));
        }
        return new GoalBits(cards, goal.count(position), goal.equals(Goal.PROGRESS) ? down : 0);
    }

    public boolean isWholeWin() {
        return count == CardBits.COUNT;
    }

    /** Whether the cards home meet this goal short of a whole win, when these cards are the next for the foundations. */
    public boolean isMetEarly(long next) {
        return !isWholeWin() && (next & cards) == 0 && CardBits.countBelow(next) >= count;
    }

    /** Whether a card has been turned that meets this goal, when these are still face down. */
    public boolean isMetByTurning(long down) {
        return (turning & ~down) != 0;
    }

    /** How many cards must still go home, unless one is turned. */
    public int cardsLeft(long home) {
        return Math.max(Long.bitCount(cards & ~home), count - Long.bitCount(home));
    }

    /** The cards whose going home brings this goal nearer. */
    public long useful() {
        return cards == 0 ? CardBits.ALL : cards;
    }

    /** Whether every line that meets this goal meets another too, so that a state which is dead for that one is for this. */
    public boolean implies(GoalBits other) {
        return count >= other.count && (other.cards & ~cards) == 0 && (turning & ~other.turning) == 0;
    }

    public void requireWholeWin() {
        if (!isWholeWin()) {
            throw new UnsupportedOperationException("this search knows no goal but a whole win, and was given " + this);
        }
    }
}
