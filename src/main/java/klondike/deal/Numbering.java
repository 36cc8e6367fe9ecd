package klondike.deal;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import klondike.Position;
import klondike.Rules;

/** A way of turning numbers into deals. A seed gives the same deal in every release. */
public enum Numbering {
    /** Solvitaire's {@code --random N}, 0 to 4294967295. Published win rates use it. */
    SOLVITAIRE;

    /** The numbering of a bare seed: {@link #SOLVITAIRE}. */
    public static final Numbering DEFAULT = SOLVITAIRE;

    /**
     * {@return the numbering that {@link #toString} calls by this name}
     *
     * @param name the name, in any letter case
     * @throws IllegalArgumentException if there is none
     */
    public static Numbering named(String name) {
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

    BigInteger last() {
        return BigInteger.valueOf(0xFFFFFFFFL);
    }

    Position shuffle(BigInteger seed, Rules rules) {
        return Dealers.solvitaire(seed.intValue(), rules);
    }

    /** The seed as it is written in a name. A negative 32-bit seed stands for the same bits, unsigned. */
    BigInteger canonical(BigInteger seed) {
        if (seed.signum() < 0 && seed.bitLength() < Integer.SIZE) {
            return BigInteger.valueOf(Integer.toUnsignedLong(seed.intValue()));
        }
        if (seed.signum() < 0 || seed.bitLength() > Integer.SIZE) {
            throw new IllegalArgumentException(
                    "seed " + seed + " is out of range: " + this + " seeds are 0 to 4294967295");
        }
        return seed;
    }

    /** Returns the name that goes before the colon in {@code solvitaire:24}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
