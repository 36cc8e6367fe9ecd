package klondike;

import java.util.List;
import java.util.Optional;

/**
 * A column of the tableau.
 *
 * @param faceDown the face-down cards, deepest first
 * @param faceUp the face-up cards that lie on them, deepest first
 */
public record Column(List<Card> faceDown, List<Card> faceUp) {
    /**
     * Makes a column from copies of the lists. {@link Position#of} checks that it is valid.
     *
     * @param faceDown the face-down cards, deepest first
     * @param faceUp the face-up cards that lie on them, deepest first
     */
    public Column {
        faceDown = CardList.from(faceDown);
        faceUp = CardList.from(faceUp);
    }

    /** {@return whether the column has no cards} */
    public boolean isEmpty() {
        return faceUp.isEmpty() && faceDown.isEmpty();
    }

    /** {@return the uncovered card, if there is one} */
    public Optional<Card> top() {
        return faceUp.isEmpty() ? Optional.empty() : Optional.of(faceUp.get(faceUp.size() - 1));
    }

    /**
     * {@return whether a card may be laid here: it fits on the top card, or is a king and the column is empty}
     *
     * @param card the card, or the deepest card of a run
     */
    public boolean accepts(Card card) {
        return faceUp.isEmpty() ? card.rank() == Card.KING : card.fitsOn(faceUp.get(faceUp.size() - 1));
    }

    /** Returns a face-up card and the cards that lie on it. They form a run: a descending sequence of alternating colours. */
    List<Card> runFrom(Card card) {
        return faceUp.subList(faceUp.indexOf(card), faceUp.size());
    }

    /** Returns this column without its top cards. If that uncovers a face-down card, the card is turned. */
    Column without(int count) {
        if (count < faceUp.size() || faceDown.isEmpty()) {
            return new Column(faceDown, faceUp.subList(0, faceUp.size() - count));
        }
        int last = faceDown.size() - 1;
        return new Column(faceDown.subList(0, last), faceDown.subList(last, last + 1));
    }

    /** Returns this column with a run laid on it. */
    Column with(List<Card> run) {
        return new Column(faceDown, CardList.from(faceUp).plus(CardList.from(run)));
    }
}
