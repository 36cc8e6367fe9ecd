package klondike.proof.patterns;

import java.util.List;
import klondike.Card;
import klondike.Suit;

/**
 * Sets of cards as {@code long}s. A single card is a set of one. Each rank has four bits, in which the two cards of one
 * colour, the <i>twins</i>, are side by side. The colours change places from one rank to the next, so that the cards
 * that a card may lie on, its <i>parents</i>, are always four bits above it and its twin:
 *
 * <pre>
 * bit   11 10  9  8    7  6  5  4    3  2  1  0
 * card  3S 3C 3D 3H   2D 2H 2S 2C   AS AC AD AH
 * </pre>
 */
public final class CardSets {
    public static final long PACK = (1L << 52) - 1;
    static final long KINGS = 0xFL << 48;

    /** The suits in the order of a proof's text. */
    public static final List<Suit> SUITS = List.of(Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES);

    private static final List<Suit> ORDER_OF_ACES = List.of(Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS, Suit.SPADES);
    private static final long FIRST_TWINS = 0x5555555555555L;

    // By a card's bit: the card; it and the lower cards of its suit; and what must be home for it to be safe.
    private static final Card[] CARDS = new Card[52];
    private static final long[] UP_TO = new long[52];
    private static final long[] SAFE_AFTER = new long[52];

    /** The cards of each of the {@link #SUITS}. */
    private static final long[] WHOLE_SUITS = new long[SUITS.size()];

    static {
        for (Card card : Card.pack()) {
            int bit = bit(of(card));
            CARDS[bit] = card;
            UP_TO[bit] = upTo(card.rank(), card.suit());
            WHOLE_SUITS[SUITS.indexOf(card.suit())] |= of(card);
            for (Suit other : SUITS) {
                boolean sameColour = other.isRed() == card.suit().isRed();
                SAFE_AFTER[bit] |= other == card.suit() ? 0 : upTo(card.rank() - (sameColour ? 3 : 2), other);
            }
        }
    }

    private CardSets() {}

    public static long of(Card card) {
        int colourSwap = card.rank() % 2 == 0 ? 2 : 0;
        return 1L << 4 * (card.rank() - 1) + (ORDER_OF_ACES.indexOf(card.suit()) ^ colourSwap);
    }

    public static long of(List<Card> cards) {
        long set = 0;
        for (Card card : cards) {
            set |= of(card);
        }
        return set;
    }

    public static Card card(long card) {
        return CARDS[bit(card)];
    }

    /** The cards of a foundation of this height. */
    public static long upTo(int rank, Suit suit) {
        return rank < 1 ? 0 : upTo(rank - 1, suit) | of(new Card(rank, suit));
    }

    /** A card, and the lower cards of its suit. */
    static long upTo(long card) {
        return UP_TO[bit(card)];
    }

    /** All cards of one of the {@link #SUITS}. */
    public static long suit(int index) {
        return WHOLE_SUITS[index];
    }

    /** Whether the other colour is home to two ranks below a card, and the other suit of its own colour to three. */
    static boolean isSafe(long card, long home) {
        return (SAFE_AFTER[bit(card)] & ~home) == 0;
    }

    /** The two cards that a card may lie on; none for a king. */
    static long parents(long card) {
        return bothTwins(atLeastOne(card) << 4) & PACK;
    }

    /** The lowest pair of twins that has fewer visible cards than there are free cards to lie on it; none if all fit. */
    static long lowestShortage(long visible, long free) {
        long shortages = atLeastOne(free) << 4 & ~atLeastOne(visible) | both(free) << 4 & ~both(visible);
        return bothTwins(Long.lowestOneBit(shortages & PACK));
    }

    /** The first bit of each pair of twins of which the set has one or both. */
    private static long atLeastOne(long set) {
        return (set | set >>> 1) & FIRST_TWINS;
    }

    private static long both(long set) {
        return set & set >>> 1 & FIRST_TWINS;
    }

    private static long bothTwins(long firstBits) {
        return firstBits | firstBits << 1;
    }

    private static int bit(long card) {
        return Long.numberOfTrailingZeros(card);
    }
}
