package klondike.deal;

import java.math.BigInteger;
import klondike.Position;
import klondike.Rules;

/**
 * A deal's number in a numbering.
 *
 * @param numbering the numbering
 * @param number the number, never negative
 */
public record Seed(Numbering numbering, BigInteger number) {
    /**
     * Makes a seed. In a 32-bit numbering, a negative number stands for the same bits, unsigned.
     *
     * @param numbering the numbering
     * @param number the number, never negative
     * @throws IllegalArgumentException if the number is out of the numbering's range
     */
    public Seed {
        number = numbering.canonical(number);
    }

    /**
     * {@return the one seed of {@link Numbering#EXACT} that deals an opening}
     *
     * @param opening the position before any move
     * @throws IllegalArgumentException if it is not an opening
     */
    public static Seed exact(Position opening) {
        if (!opening.isOpening()) {
            throw new IllegalArgumentException("only an opening has a number");
        }
        return new Seed(Numbering.EXACT, Dealers.exactNumber(opening));
    }

    /**
     * {@return the opening position}
     *
     * @param rules the rules that it is to be played by
     */
    public Position deal(Rules rules) {
        return numbering.shuffle(number, rules);
    }

    /** Returns the seed's name: {@code 42} in the default numbering, and like {@code pysol:24} in any other. */
    @Override
    public String toString() {
        // Most seeds fit in a long, which is much quicker to write than a BigInteger.
        String digits = number.bitLength() < Long.SIZE ? Long.toString(number.longValue()) : number.toString();
        return numbering == Numbering.DEFAULT ? digits : numbering + ":" + digits;
    }
}
