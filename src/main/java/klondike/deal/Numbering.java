package klondike.deal;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import klondike.Position;
import klondike.Rules;
import klondike.deal.pack.Pack;

/** A way of making a deal from a number, which is called its seed. A seed gives the same deal in every release. */
public enum Numbering {
    /** Solvitaire's {@code --random N}, 0 to 4294967295. Published win rates use it. */
    SOLVITAIRE(0, LastSeeds.UNSIGNED_INT),
    /** Klondike-Solver's {@code /G N}, 0 to 4294967295. */
    KLONDIKE_SOLVER(0, LastSeeds.UNSIGNED_INT),
    /** The game numbers of greenfelt.net and MinimalKlondike, 0 to 4294967295. They repeat after 2147483646. */
    GREENFELT(0, LastSeeds.UNSIGNED_INT),
    /** The seeds in the log of Microsoft Solitaire Collection, 0 to 52! - 1. */
    MICROSOFT(0, LastSeeds.PERMUTATIONS),
    /** lonelybot's {@code exact} numbers, 0 to 52! - 1. Every opening has just one: see {@link Seed#exact}. */
    EXACT(0, LastSeeds.PERMUTATIONS),
    /** PySolFC's game numbers, 1 to 10^20. */
    PYSOL(1, BigInteger.TEN.pow(20)),
    /** PySolFC's game numbers that start with {@code ms}, 1 to 2^33 - 1. Below 32000, they are its plain numbers' deals. */
    PYSOL_MS(1, BigInteger.valueOf((1L << 33) - 1)),
    /** KPatience's deal numbers, 1 to 2147483647. */
    KPAT(1, BigInteger.valueOf(Integer.MAX_VALUE));

    /** The numbering of a bare seed: {@link #SOLVITAIRE}. */
    public static final Numbering DEFAULT = SOLVITAIRE;

    /** The largest seeds. They are in a class of their own because an enum's constants cannot use its static fields. */
    private static final class LastSeeds {
        static final BigInteger UNSIGNED_INT = BigInteger.valueOf(0xFFFFFFFFL);
        static final BigInteger PERMUTATIONS = factorial(Pack.SIZE).subtract(BigInteger.ONE);

        private static BigInteger factorial(int n) {
            return n == 0 ? BigInteger.ONE : factorial(n - 1).multiply(BigInteger.valueOf(n));
        }
    }

    private final BigInteger first;
    private final BigInteger last;
    private final String label = name().toLowerCase(Locale.ROOT).replace('_', '-');

    Numbering(int first, BigInteger last) {
        this.first = BigInteger.valueOf(first);
        this.last = last;
    }

    /**
     * {@return the numbering that {@link #toString} calls by this name}
     *
     * @param name the name, in any letter case
     * @throws IllegalArgumentException if there is none
     */
    public static Numbering named(String name) {
        Objects.requireNonNull(name, "name");
        for (Numbering numbering : values()) {
            if (numbering.toString().equalsIgnoreCase(name)) {
                return numbering;
            }
        }
        throw new IllegalArgumentException("there is no numbering '" + name + "'; choose from "
                + Arrays.stream(values()).map(Numbering::toString).collect(Collectors.joining(", ")));
    }

    /**
     * {@return the opening position of a seed}
     *
     * @param seed the seed
     * @param rules the rules that it is to be played by
     * @throws IllegalArgumentException if the seed is out of range
     */
    public Position deal(long seed, Rules rules) {
        return new Seed(this, BigInteger.valueOf(seed)).deal(rules);
    }

    /** {@return whether consecutive seeds give unrelated deals, so that a range of them is a random sample} */
    public boolean isRandom() {
        return this != MICROSOFT && this != EXACT;
    }

    BigInteger last() {
        return last;
    }

    Position shuffle(BigInteger seed, Rules rules) {
        return switch (this) {
            case SOLVITAIRE -> Dealers.solvitaire(seed.intValue(), rules);
            case KLONDIKE_SOLVER -> Dealers.klondikeSolver(seed.intValue(), rules);
            case GREENFELT -> Dealers.greenFelt(seed.longValue(), rules);
            case MICROSOFT -> Dealers.microsoft(seed, rules);
            case EXACT -> Dealers.exact(seed, rules);
            case PYSOL -> Dealers.pysol(seed, rules);
            case PYSOL_MS -> Dealers.pysolMs(seed.longValue(), rules);
            case KPAT -> Dealers.kpat(seed.longValue(), rules);
        };
    }

    /** Checks the range of a seed, and returns it as it is written in a name. A negative 32-bit seed stands for the same bits, unsigned. */
    BigInteger canonical(BigInteger seed) {
        if (last.equals(LastSeeds.UNSIGNED_INT) && seed.signum() < 0 && seed.bitLength() < Integer.SIZE) {
            return BigInteger.valueOf(Integer.toUnsignedLong(seed.intValue()));
        }
        if (seed.compareTo(first) < 0 || seed.compareTo(last) > 0) {
            throw new IllegalArgumentException(
                    "seed " + seed + " is out of range: " + this + " seeds are " + first + " to " + last);
        }
        return seed;
    }

    /** Returns the name that goes before the colon in {@code solvitaire:24}. */
    @Override
    public String toString() {
        return label;
    }
}
