package klondike.engine.portable;

import java.util.Collections;
import java.util.List;

/** Random numbers that depend on the seed alone. The generator is the 48-bit linear congruential one that Java specifies. */
public final class SeededRandom {
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final long MASK = (1L << 48) - 1;

    private long state;

    public SeededRandom(long seed) {
        state = (seed ^ MULTIPLIER) & MASK;
    }

    /** One of the numbers from 0 up to the bound, which is left out, each as likely as the others. */
    public int below(int bound) {
        if (Integer.bitCount(bound) == 1) {
            // The generator's high bits are better than its low ones.
            return (int) (bound * (long) next() >> 31);
        }
        int bits;
        do {
            // The range's last stretch is too short to hold every remainder, so it is skipped. Only its end overflows.
            bits = next();
        } while (bits - bits % bound + (bound - 1) < 0);
        return bits % bound;
    }

    private int next() {
        state = state * MULTIPLIER + 0xB & MASK;
        return (int) (state >>> 17);
    }

    /** Shuffles the first few numbers of an array. */
    public void shuffle(int[] numbers, int count) {
        for (int i = count - 1; i >= 0; i--) {
            int other = below(i + 1);
            int held = numbers[i];
            numbers[i] = numbers[other];
            numbers[other] = held;
        }
    }

    public void shuffle(List<?> list) {
        for (int i = list.size() - 1; i > 0; i--) {
            Collections.swap(list, i, below(i + 1));
        }
    }
}
