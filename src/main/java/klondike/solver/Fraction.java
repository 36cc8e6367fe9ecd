package klondike.solver;

import java.math.BigInteger;

/**
 * An exact chance, in its lowest terms.
 *
 * @param wins how many games are won
 * @param outOf out of how many
 */
public record Fraction(long wins, long outOf) {
    /**
     * Makes a fraction, and reduces it.
     *
     * @param wins how many games are won
     * @param outOf out of how many
     * @throws IllegalArgumentException unless it is from 0 to 1
     */
    public Fraction {
        if (wins < 0 || outOf < Math.max(1, wins)) {
            throw new IllegalArgumentException(wins + " in " + outOf + " is not a chance");
        }
        long common = BigInteger.valueOf(wins).gcd(BigInteger.valueOf(outOf)).longValue();
        wins /= common;
        outOf /= common;
    }

    /** {@return the chance, from 0 to 1} */
    public double value() {
        return (double) wins / outOf;
    }

    /** Returns the chance in words, such as {@code 1 in 3}. */
    @Override
    public String toString() {
        return wins + " in " + outOf;
    }
}
