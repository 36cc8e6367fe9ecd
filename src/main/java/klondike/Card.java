package klondike;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/**
 * A playing card.
 *
 * @param rank 1 (ace) to 13 (king)
 * @param suit the suit
 */
public record Card(int rank, Suit suit) {
    /** The lowest rank. */
    public static final int ACE = 1;

    /** The highest rank. */
    public static final int KING = 13;

    private static final String RANK_LETTERS = "A23456789TJQK";
    private static final List<Card> PACK = newPack();

    /**
     * Makes a card.
     *
     * @param rank 1 (ace) to 13 (king)
     * @param suit the suit
     * @throws IllegalArgumentException if the rank is not 1 to 13
     */
    public Card {
        Objects.requireNonNull(suit, "suit");
        if (rank < ACE || rank > KING) {
            throw new IllegalArgumentException("a rank is 1 to 13, not " + rank);
        }
    }

    /** {@return all 52 cards: the spades from ace to king, then hearts, diamonds and clubs} */
    public static List<Card> pack() {
        return PACK;
    }

    /**
     * {@return the card with this name, as {@link #toString} writes it} Either letter case is accepted, and so is
     * {@code 10} for ten.
     *
     * @param name a rank and a suit, such as {@code AS}, {@code 7h}, {@code TD} or {@code 10D}
     * @throws IllegalArgumentException if it is not the name of a card
     */
    public static Card parse(String name) {
        String letters = name.toUpperCase(Locale.ROOT).replace("10", "T");
        int rank = letters.length() == 2 ? RANK_LETTERS.indexOf(letters.charAt(0)) + 1 : 0;
        for (Suit suit : Suit.values()) {
            if (rank >= ACE && suit.letter() == letters.charAt(1)) {
                return new Card(rank, suit);
            }
        }
        throw new IllegalArgumentException("'" + name + "' is not a card");
    }

    /**
     * {@return whether this card may lie on another in the tableau: one rank lower, and of the other colour}
     *
     * @param parent the card underneath
     */
    public boolean fitsOn(Card parent) {
        return rank + 1 == parent.rank && suit.isRed() != parent.suit.isRed();
    }

    /** The card's place in {@link #pack()}. */
    int index() {
        return suit.ordinal() * KING + rank - 1;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Card card && rank == card.rank && suit == card.suit;
    }

    /** Avoids the suit's own hash code, which differs between runs and would change the order of hashed collections. */
    @Override
    public int hashCode() {
        return index();
    }

    /** Returns the card as rank and suit letters, such as {@code AS} or {@code TD}. */
    @Override
    public String toString() {
        return "" + RANK_LETTERS.charAt(rank - 1) + suit.letter();
    }

    private static List<Card> newPack() {
        List<Card> pack = new ArrayList<>();
        for (Suit suit : Suit.values()) {
            for (int rank = ACE; rank <= KING; rank++) {
                pack.add(new Card(rank, suit));
            }
        }
        return List.copyOf(pack);
    }
}
