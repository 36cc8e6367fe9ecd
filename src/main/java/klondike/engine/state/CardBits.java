package klondike.engine.state;

import java.util.List;
import klondike.Card;
import klondike.Suit;

/**
 * Cards as bit numbers, and sets of cards as {@code long}s.
 *
 * <p>A card is numbered {@code 4 * rank + 2 * chain + twin}, with the ace as rank 0. The two cards of one rank and
 * colour are <i>twins</i>, and form a <i>class</i>. A card's <i>parents</i> are the two that it may lie on. Colours
 * alternate down a run, so the classes fall into two <i>chains</i> that never mix: red aces, black twos, red threes and
 * so on, and the opposite. The numbering keeps each chain in the same two bits of every rank, so the parents of any
 * set of classes are that set shifted left by 4:
 *
 * <pre>
 * bit   11 10  9  8    7  6  5  4    3  2  1  0
 * card  3S 3C 3D 3H   2D 2H 2S 2C   AS AC AD AH
 * </pre>
 */
public final class CardBits {
    public static final int COUNT = 52;
    public static final long ALL = (1L << COUNT) - 1;
    static final long ACES = 0xFL;
    public static final long KINGS = ACES << 48;

    /** The lower twin of every class. Counts per class are kept in these bits. */
    private static final long FIRST_TWINS = 0x5555555555555555L;

    private static final long FIRST_CHAIN = 0x3333333333333333L;
    private static final long HEARTS = 0x1414141414141L;
    private static final long CLUBS = 0x4141414141414L;
    private static final Suit[] SUITS = {Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS, Suit.SPADES};

    private CardBits() {}

    /** A card's bit number. */
    public static int of(Card card) {
        int rank = card.rank() - 1;
        int suit = switch (card.suit()) {
            case HEARTS -> 0;
            case DIAMONDS -> 1;
            case CLUBS -> 2;
            case SPADES -> 3;
        };
        return 4 * rank + (suit ^ (rank & 1) << 1);
    }

    public static Card toCard(int card) {
        return new Card(rank(card) + 1, SUITS[suit(card)]);
    }

    /** 0 for an ace, 12 for a king. */
    public static int rank(int card) {
        return card >> 2;
    }

    private static int suit(int card) {
        return card & 3 ^ card >> 1 & 2;
    }

    public static long bit(int card) {
        return 1L << card;
    }

    public static boolean has(long set, int card) {
        return (set >>> card & 1) != 0;
    }

    /** 1 if the set has a member and 0 if not, without a branch: a number or its negation has the sign bit. */
    public static int any(long set) {
        return (int) ((set | -set) >>> 63);
    }

    public static int lowest(long set) {
        return Long.numberOfTrailingZeros(set);
    }

    public static int highest(long set) {
        return 63 - Long.numberOfLeadingZeros(set);
    }

    /** All cards of the ranks {@code low..high}, counting the ace as 1. */
    public static long ranks(int low, int high) {
        return (1L << 4 * high) - (1L << 4 * (low - 1));
    }

    /** A card and the lower cards of its suit: the foundation that it tops. */
    public static long suitUpTo(int card) {
        int suit = suit(card);
        return (suit < 2 ? HEARTS : CLUBS) << (suit & 1) & (2L << card) - 1;
    }

    /** One bit for each class that has at least one card in the set. */
    public static long atLeastOne(long set) {
        return (set | set >>> 1) & FIRST_TWINS;
    }

    /** One bit for each class that has both twins in the set. */
    public static long both(long set) {
        return set & set >>> 1 & FIRST_TWINS;
    }

    /** Turns one bit per class into both twins: times three copies each bit to its empty left neighbour. */
    public static long twins(long classes) {
        return classes * 3;
    }

    /** The cards of a set together with their twins. */
    public static long withTwins(long set) {
        return twins(atLeastOne(set));
    }

    /** The classes that these may lie on. Above the kings are four bits that stand for an empty column. */
    public static long parents(long classes) {
        return classes << 4;
    }

    /** The classes that may lie on these. */
    public static long children(long classes) {
        return classes >>> 4;
    }

    /** The next higher card in the suit of each. A suit changes chain at every rank. */
    public static long successors(long set) {
        return swapChains(set) << 4;
    }

    /** The next card for each foundation. */
    public static long next(long home) {
        return (successors(home) | ACES) & ~home & ALL;
    }

    /** How many cards are home when these are the next cards of the foundations that are not complete. */
    public static int countBelow(long next) {
        int cards = COUNT;
        for (long rest = next; rest != 0; rest &= rest - 1) {
            cards -= Card.KING - rank(lowest(rest));
        }
        return cards;
    }

    /** The top card of each foundation. */
    public static long tops(long home) {
        return home & ~(swapChains(home) >>> 4);
    }

    /**
     * The <i>safe</i> cards: those that can go home, once they are next, with no risk to a win. A card is safe when
     * both cards of the other colour are home two ranks below it, and both of its own colour three ranks below. Then any
     * card that could lie on it can go home instead (Blake and Gent, JAIR 85, 2026, Theorem 1). Both of those classes
     * are in the other chain, 8 and 12 bits down; the lowest ranks have no such classes to wait for.
     *
     * <p>That keeps the most cards home too, and so any goal. Call the card, its children, their children and the lower cards
     * of their suits <i>low</i>. Only a low card can lie on a low card, and each is home or follows one that is. Send the card
     * home, and copy any line, with two changes: leave out each move of a low card that is home in the copy, and where the line lays a
     * card on one that is home in the copy, send it home, after the one card that can still lie on it. The copy is always the
     * line's position with some low cards home instead of in the tableau. So every other move stays legal, no card is turned later, and
     * whatever is home in the line is home in the copy.
     */
    public static long safe(long home) {
        long complete = swapChains(twins(both(home)));
        return (complete << 8 | 0xFF) & (complete << 12 | 0xFFF);
    }

    /** The four foundation heights, in four bits each. */
    public static int heights(long home) {
        return Long.bitCount(home & HEARTS)
                | Long.bitCount(home & HEARTS << 1) << 4
                | Long.bitCount(home & CLUBS) << 8
                | Long.bitCount(home & CLUBS << 1) << 12;
    }

    /** The cards at home, from their {@link #heights}. */
    public static long home(int heights) {
        return below(heights) & HEARTS
                | below(heights >> 4) & HEARTS << 1
                | below(heights >> 8) & CLUBS
                | below(heights >> 12) & CLUBS << 1;
    }

    /** All cards of the lowest ranks, as many ranks as the low four bits of {@code height} say. */
    private static long below(int height) {
        return (1L << 4 * (height & 15)) - 1;
    }

    /** The twin of each card. */
    public static long swapTwins(long set) {
        return (set & FIRST_TWINS) << 1 | set >>> 1 & FIRST_TWINS;
    }

    private static long swapChains(long set) {
        return (set & FIRST_CHAIN) << 2 | set >>> 2 & FIRST_CHAIN;
    }

    /** Some cards as a set. */
    public static long of(List<Card> cards) {
        long set = 0;
        for (Card card : cards) {
            set |= bit(of(card));
        }
        return set;
    }

    /** The cards of a set, in the order of the pack. */
    public static List<Card> toCards(long set) {
        return Card.pack().stream().filter(card -> has(set, of(card))).toList();
    }
}
