package klondike.deal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import klondike.Card;
import klondike.Pile;
import klondike.Position;
import klondike.Rules;
import klondike.Suit;

/** A pack in the dealer's hands: its starting orders, and the ways to lay it out. */
final class Pack {
    static final int SIZE = 52;

    private static final int TABLEAU = 28;
    private static final int COLUMNS = Pile.COLUMNS.size();

    private final List<Card> cards = new ArrayList<>(SIZE);

    private Pack() {}

    /** The four aces in this order of suits, then the twos, and so on. */
    static Pack byRank(Suit... suits) {
        Pack pack = new Pack();
        for (int i = 0; i < SIZE; i++) {
            pack.cards.add(new Card(i / suits.length + 1, suits[i % suits.length]));
        }
        return pack;
    }

    void swap(int i, int j) {
        Collections.swap(cards, i, j);
    }

    /** Deals the first 28 cards, last one first, in rows from the right. */
    Position dealBackwards(Rules rules) {
        List<List<Card>> columns = emptyColumns();
        int next = TABLEAU;
        for (int row = 0; row < COLUMNS; row++) {
            for (int column = COLUMNS - 1; column >= row; column--) {
                columns.get(column).add(cards.get(--next));
            }
        }
        return Position.opening(columns, cards.subList(TABLEAU, SIZE), rules);
    }

    private static List<List<Card>> emptyColumns() {
        List<List<Card>> columns = new ArrayList<>();
        for (int column = 0; column < COLUMNS; column++) {
            columns.add(new ArrayList<>());
        }
        return columns;
    }
}
