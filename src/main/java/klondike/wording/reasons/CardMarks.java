package klondike.wording.reasons;

import java.util.Collection;
import klondike.Card;

/** A set of cards that can only grow, as one bit for each. One explanation tests such sets millions of times. */
final class CardMarks {
    private long bits;

    static CardMarks of(Collection<Card> cards) {
        CardMarks marks = new CardMarks();
        cards.forEach(marks::add);
        return marks;
    }

    /** A card's number, from 0 to 51. */
    static int index(Card card) {
        return card.suit().ordinal() * Card.KING + card.rank() - 1;
    }

    void add(Card card) {
        bits |= 1L << index(card);
    }

    /** A copy with one more card. */
    CardMarks with(Card card) {
        CardMarks more = new CardMarks();
        more.bits = bits;
        more.add(card);
        return more;
    }

    boolean contains(Card card) {
        return (bits & 1L << index(card)) != 0;
    }

    boolean meets(CardMarks other) {
        return (bits & other.bits) != 0;
    }

    int size() {
        return Long.bitCount(bits);
    }
}
