package klondike.deal;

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
            state[i] = 1812433253 * fold(state[i - 1]) + i;
        }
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

    private static int fold(int word) {
        return word ^ word >>> 30;
    }
}
