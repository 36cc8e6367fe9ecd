package klondike.deal;

import java.math.BigInteger;
import java.util.Iterator;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import klondike.Rules;
import klondike.deal.text.SeedText;

/**
 * Consecutive seeds of one numbering.
 *
 * @param numbering the numbering
 * @param first the first seed
 * @param last the last seed, included
 */
public record SeedRange(Numbering numbering, BigInteger first, BigInteger last) {
    private static final Pattern SEED = Pattern.compile("(?:([^:]*+):)?(-?\\d{1,100})");
    private static final Pattern GROUPED_DIGITS = Pattern.compile("\\d[-_. ]");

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
        Objects.requireNonNull(numbering, "numbering");
        String[] ends = text.split("\\.\\.", 2);
        Seed first = parseEnd(ends[0], numbering, text);
        Seed last = parseEnd(ends[ends.length - 1], first.numbering(), text);
        if (last.numbering() != first.numbering()) {
            throw new IllegalArgumentException("the ends of '" + text + "' are in different numberings");
        }
        return new SeedRange(first.numbering(), first.number(), last.number());
    }

    private static Seed parseEnd(String end, Numbering numbering, String range) {
        // The last end of pysol:ms1..ms9 or pysol:#1..#9 repeats the mark, but not the name.
        boolean pysol = numbering == Numbering.PYSOL || numbering == Numbering.PYSOL_MS;
        boolean marked = end.startsWith("#") || end.startsWith("ms");
        Matcher seed = SEED.matcher(SeedText.standard(pysol && marked ? "pysol:" + end : end));
        // Digits in groups are refused here, or the mistyped range pysol:1-100 would be the one seed 1100.
        if (!seed.matches() || GROUPED_DIGITS.matcher(end).find()) {
            throw new IllegalArgumentException("'" + range + "' is not a range of seeds such as 1..10000");
        }
        return new Seed(
                seed.group(1) == null ? numbering : Numbering.named(seed.group(1)), new BigInteger(seed.group(2)));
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
        Objects.requireNonNull(rules, "rules");
        return Stream.iterate(first, seed -> seed.compareTo(last) <= 0, seed -> seed.add(BigInteger.ONE))
                .map(seed -> Deal.of(new Seed(numbering, seed), rules))
                .iterator();
    }
}
