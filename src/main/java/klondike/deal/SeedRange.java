package klondike.deal;

import java.math.BigInteger;
import java.util.Iterator;
import java.util.stream.Stream;
import klondike.Rules;

/**
 * Consecutive seeds of one numbering.
 *
 * @param numbering the numbering
 * @param first the first seed
 * @param last the last seed, included
 */
public record SeedRange(Numbering numbering, BigInteger first, BigInteger last) {
    /**
     * Makes a range.
     *
     * @param numbering the numbering
     * @param first the first seed
     * @param last the last seed, included
     * @throws IllegalArgumentException if an end is outside the numbering, or the last comes before the first
     */
    public SeedRange {
        first = numbering.canonical(first);
        last = numbering.canonical(last);
        if (first.compareTo(last) > 0) {
            throw new IllegalArgumentException("the range " + first + ".." + last + " runs backwards");
        }
    }

    /**
     * {@return a range of the default numbering}
     *
     * @param first the first seed
     * @param last the last seed, included
     * @throws IllegalArgumentException if an end is outside the numbering, or the last comes before the first
     */
    public static SeedRange of(long first, long last) {
        return new SeedRange(Numbering.DEFAULT, BigInteger.valueOf(first), BigInteger.valueOf(last));
    }

    /**
     * {@return the seeds from one to the end of its numbering}
     *
     * @param first the first seed
     */
    public static SeedRange from(Seed first) {
        return new SeedRange(
                first.numbering(), first.number(), first.numbering().last());
    }

    /**
     * {@return the range that a text such as {@code 1..10000} names; a single number is a range of one}
     *
     * @param text the text
     * @param numbering the numbering of its seeds, unless the text names one, as in {@code pysol:1..100}
     * @throws IllegalArgumentException if it is not a valid range
     */
    public static SeedRange parse(String text, Numbering numbering) {
        int colon = text.indexOf(':');
        if (colon >= 0) {
            return parse(text.substring(colon + 1), Numbering.named(text.substring(0, colon)));
        }
        if (!text.matches("-?\\d{1,100}(\\.\\.-?\\d{1,100})?")) {
            throw new IllegalArgumentException("'" + text + "' is not a range of seeds such as 1..10000");
        }
        String[] ends = text.split("\\.\\.", -1);
        return new SeedRange(numbering, new BigInteger(ends[0]), new BigInteger(ends[ends.length - 1]));
    }

    /** {@return how many seeds there are} */
    public BigInteger size() {
        return last.subtract(first).add(BigInteger.ONE);
    }

    /**
     * {@return the deals in order, each dealt only when it is reached}
     *
     * @param rules the rules that they are to be played by
     */
    public Iterator<Deal> deals(Rules rules) {
        return Stream.iterate(first, seed -> seed.compareTo(last) <= 0, seed -> seed.add(BigInteger.ONE))
                .map(seed -> Deal.of(new Seed(numbering, seed), rules))
                .iterator();
    }
}
