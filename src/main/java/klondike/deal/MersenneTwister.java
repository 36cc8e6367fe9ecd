package klondike.deal;

import java.math.BigInteger;

/**
 * MT19937, the standard 32-bit Mersenne Twister. It is written out here because the small random-number libraries lack
 * its integer seeding, and a seed must give the same deal for ever.
 */
final class MersenneTwister {
    private static final int SIZE = 624;
    private static final int MIDDLE = 397;

    private final int[] state = new int[SIZE];
    private int cursor;

    /** Integer seeding, as in C++'s {@code std::mt19937}. */
    MersenneTwister(int seed) {
        state[0] = seed;
        for (int i = 1; i < SIZE; i++) {
            state[i] = 1812433253 * mixHighBits(state[i - 1]) + i;
        }
    }

    /** Array seeding with the number's 32-bit words, lowest first, as in Python's {@code random.seed}. */
    MersenneTwister(BigInteger seed) {
        this(19650218);
        int words = Math.max(1, (seed.bitLength() + Integer.SIZE - 1) / Integer.SIZE);
        int i = 1;
        for (int n = 0; n < SIZE; n++, i = nextIndex(i)) {
            int word = n % words;
            state[i] = (state[i] ^ 1664525 * mixHighBits(state[i - 1]))
                    + seed.shiftRight(word * Integer.SIZE).intValue()
                    + word;
        }
        for (int n = 1; n < SIZE; n++, i = nextIndex(i)) {
            state[i] = (state[i] ^ 1566083941 * mixHighBits(state[i - 1])) - i;
        }
        state[0] = 0x80000000;
    }

    private int nextIndex(int i) {
        if (i + 1 < SIZE) {
            return i + 1;
        }
        state[0] = state[i];
        return 1;
    }

    /** A fraction of 53 bits from two outputs, as in Python's {@code random.random}. */
    double nextDouble() {
        return ((next() >>> 5 << 26) + (next() >>> 6)) * 0x1p-53;
    }

    /** The next output, from 0 to 2^32 - 1. */
    long next() {
        int joined = state[cursor] & 0x80000000 | state[(cursor + 1) % SIZE] & 0x7FFFFFFF;
        int y = state[(cursor + MIDDLE) % SIZE] ^ joined >>> 1 ^ (joined & 1) * 0x9908B0DF;
        state[cursor] = y;
        cursor = (cursor + 1) % SIZE;
        y ^= y >>> 11;
        y ^= y << 7 & 0x9D2C5680;
        y ^= y << 15 & 0xEFC60000;
        return Integer.toUnsignedLong(y ^ y >>> 18);
    }

    private static int mixHighBits(int word) {
        return word ^ word >>> 30;
    }
}
