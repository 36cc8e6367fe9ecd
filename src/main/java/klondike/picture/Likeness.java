package klondike.picture;

import java.util.Comparator;
import klondike.Card;
import klondike.Suit;
import klondike.engine.portable.PortableMath;

/** What one card of a picture looks like, before any rule is applied. */
final class Likeness {
    /** The chance of each rank from the ace up, and last that it is no face at all. */
    private final double[] ranks;

    private final double[] suits;

    Likeness(double[] ranks, double[] suits) {
        this.ranks = ranks;
        this.suits = suits;
    }

    double chanceOf(Card card) {
        return ranks[card.rank() - 1] * suits[card.suit().ordinal()];
    }

    /** The chance that it is one of the two cards of a rank and a colour. */
    double chanceOf(int rank, boolean isRed) {
        double red = suits[Suit.HEARTS.ordinal()] + suits[Suit.DIAMONDS.ordinal()];
        double black = suits[Suit.SPADES.ordinal()] + suits[Suit.CLUBS.ordinal()];
        return ranks[rank - 1] * (isRed ? red : black);
    }

    /** The logarithm of a card's chance, so that the cards of a whole table can be added up. */
    double score(Card card) {
        return PortableMath.log(chanceOf(card));
    }

    Card likeliest() {
        return Card.pack().stream()
                .max(Comparator.comparingDouble(this::chanceOf))
                .orElseThrow();
    }

    /** The chance of the likeliest card. */
    double sureness() {
        return chanceOf(likeliest());
    }

    boolean isFace() {
        return ranks[Card.KING] < 0.5;
    }
}
