package klondike.deal.pack;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import klondike.Card;
import klondike.Column;
import klondike.Pile;
import klondike.Position;
import klondike.Rules;
import klondike.Suit;

/** A mutable pack of 52 cards, which can be shuffled, dealt as an opening in several orders, and gathered from one. */
public final class Pack {
    public static final int SIZE = 52;
    private static final int TABLEAU = 28;
    private static final int COLUMNS = Pile.COLUMNS.size();

    private final List<Card> cards;

    /** Takes 52 cards. Laying them out checks that they are all different. */
    public Pack(List<Card> cards) {
        this.cards = new ArrayList<>(cards);
    }

    /** The four aces in this order of suits, then the twos, and so on. */
    public static Pack byRank(Suit... suits) {
        return of(i -> new Card(i / suits.length + 1, suits[i % suits.length]));
    }

    /** Ace to king of the first suit, then of the second, and so on. */
    public static Pack bySuit(Suit... suits) {
        return of(i -> new Card(i % Card.KING + 1, suits[i / Card.KING]));
    }

    private static Pack of(IntFunction<Card> cardAt) {
        Card[] cards = new Card[SIZE];
        Arrays.setAll(cards, cardAt);
        return new Pack(Arrays.asList(cards));
    }

    public List<Card> cards() {
        return Collections.unmodifiableList(cards);
    }

    public void swap(int i, int j) {
        Collections.swap(cards, i, j);
    }

    public Pack reverse() {
        Collections.reverse(cards);
        return this;
    }

    /** Deals the first 28 cards in rows from the left. */
    public Position dealInRows(Rules rules) {
        return deal(Pack::inRows, rules);
    }

    /** Deals the first 28 cards a whole column at a time. */
    public Position dealInColumns(Rules rules) {
        return deal(Pack::inColumns, rules);
    }

    /** Deals the first 28 cards, last one first, in rows from the right. */
    public Position dealBackwards(Rules rules) {
        return deal((column, row) -> TABLEAU - 1 - fromTheRight(column, row, COLUMNS), rules);
    }

    /** Deals from the end of the pack in rows from the right: all the face-down cards, then the seven face-up ones. */
    public Position dealAsPysol(Rules rules) {
        return reverse()
                .deal(
                        (column, row) -> row == column ? TABLEAU - 1 - column : fromTheRight(column, row, COLUMNS - 1),
                        rules);
    }

    /** Says which card of the pack goes to each place in the tableau. The last 24 are always the stock, next card first. */
    public interface DealingOrder {
        int index(int column, int row);
    }

    public static int inColumns(int column, int row) {
        return column * (column + 1) / 2 + row;
    }

    public static int inRows(int column, int row) {
        return rowStart(row, COLUMNS) + column - row;
    }

    private static int fromTheRight(int column, int row, int firstRowLength) {
        return rowStart(row, firstRowLength) + COLUMNS - 1 - column;
    }

    /** Counts the cards that are dealt before a row, when each row is one card shorter than the row before. */
    private static int rowStart(int row, int firstRowLength) {
        return row * firstRowLength - row * (row - 1) / 2;
    }

    private Position deal(DealingOrder order, Rules rules) {
        List<List<Card>> columns = new ArrayList<>();
        for (int column = 0; column < COLUMNS; column++) {
            Card[] pile = new Card[column + 1];
            for (int row = 0; row <= column; row++) {
                pile[row] = cards.get(order.index(column, row));
            }
            columns.add(Arrays.asList(pile));
        }
        return Position.opening(columns, cards.subList(TABLEAU, SIZE), rules);
    }

    /** The pack that lays out as this opening, when it is dealt in some order. */
    public static Pack gather(Position opening, DealingOrder order) {
        Card[] tableau = new Card[TABLEAU];
        for (int column = 0; column < COLUMNS; column++) {
            Column pile = opening.columns().get(column);
            for (int row = 0; row < column; row++) {
                tableau[order.index(column, row)] = pile.faceDown().get(row);
            }
            tableau[order.index(column, column)] = pile.top().orElseThrow();
        }
        return of(i -> i < TABLEAU ? tableau[i] : opening.stock().get(i - TABLEAU));
    }
}
