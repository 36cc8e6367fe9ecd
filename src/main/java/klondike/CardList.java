package klondike;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * An immutable list of cards. Unlike a list from {@link List#of}, a part of it can be kept without being copied, and that
 * is most of what a move does to a pile.
 */
final class CardList extends AbstractList<Card> implements RandomAccess {
    /** The array is shared with other lists, and is never changed. This list is its cards from {@code start} on. */
    private final Card[] cards;

    private final int start;
    private final int size;

    private CardList(Card[] cards, int start, int size) {
        this.cards = cards;
        this.start = start;
        this.size = size;
    }

    static CardList of(Card card) {
        return new CardList(new Card[] {card}, 0, 1);
    }

    /** Returns the list itself if it is one of these, and otherwise a copy. No card may be null. */
    static CardList from(List<Card> list) {
        if (list instanceof CardList same) {
            return same;
        }
        Card[] cards = new Card[list.size()];
        int index = 0;
        for (Card card : list) {
            cards[index++] = Objects.requireNonNull(card, "card");
        }
        return new CardList(cards, 0, cards.length);
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Card get(int index) {
        return cards[start + Objects.checkIndex(index, size)];
    }

    @Override
    public CardList subList(int from, int to) {
        Objects.checkFromToIndex(from, to, size);
        return new CardList(cards, start + from, to - from);
    }

    @Override
    public int indexOf(Object card) {
        for (int i = 0; i < size; i++) {
            if (get(i).equals(card)) {
                return i;
            }
        }
        return -1;
    }

    @Override
    public boolean contains(Object card) {
        return indexOf(card) >= 0;
    }

    /** Returns this list followed by another. */
    CardList plus(CardList more) {
        Card[] joined = new Card[size + more.size];
        System.arraycopy(cards, start, joined, 0, size);
        System.arraycopy(more.cards, more.start, joined, size, more.size);
        return new CardList(joined, 0, joined.length);
    }
}
