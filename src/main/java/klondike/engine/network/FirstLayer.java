package klondike.engine.network;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Adds up, for each hidden unit of a {@link ValueNetwork}, its weights for the cases that hold. This is nearly all of the
 * network's work. Immutable.
 *
 * <p>The weights are small integers, so four share a {@code long}, and one addition serves four units:
 *
 * <pre>
 * | unit 3: 16 bits | unit 2: 16 bits | unit 1: 16 bits | unit 0: 16 bits |
 * </pre>
 *
 * That holds in WebAssembly too. The JIT compiler goes further, and adds several {@code long}s with one vector instruction.
 *
 * <p>The sums start afresh for each state. Chess engines update theirs by what a move changed, but here a move shifts the talon,
 * and changes so many cases that finding them costs more than it saves.
 */
public final class FirstLayer {
    private static final int UNITS_PER_LONG = 4;

    /** Each sum starts in the middle of its 16 bits, so that a negative one borrows nothing from its neighbour. */
    private static final int MIDDLE = 0x8000;

    private static final long MIDDLES = 0x8000_8000_8000_8000L;

    /** By case: its weights. */
    private final long[][] rows = new long[NetworkInputs.CASES][];

    /** The row of every case that counts for nothing. Most cannot arise under the rules of any one network. */
    private final long[] zeros;

    /** Packs the weights of each case in turn, which has one for each of a multiple of four units. */
    public FirstLayer(byte[] weights) {
        int units = weights.length / rows.length;
        zeros = new long[units / UNITS_PER_LONG];
        for (int number = 0; number < rows.length; number++) {
            long[] row = pack(weights, number * units, units);
            rows[number] = Arrays.equals(row, zeros) ? zeros : row;
        }
    }

    private static long[] pack(byte[] weights, int first, int units) {
        long[] row = new long[units / UNITS_PER_LONG];
        for (int i = 0, at = first; i < row.length; i++, at += UNITS_PER_LONG) {
            row[i] = weights[at]
                    + ((long) weights[at + 1] << 16)
                    + ((long) weights[at + 2] << 32)
                    + ((long) weights[at + 3] << 48);
        }
        return row;
    }

    /** The packed sums of all the units. */
    public long[] sums(IntArrayList cases) {
        long[] sums = new long[zeros.length];
        Arrays.fill(sums, MIDDLES);
        int[] numbers = cases.elements();
        int next = 0;
        for (; next + 4 <= cases.size(); next += 4) {
            add(sums, rows[numbers[next]], rows[numbers[next + 1]], rows[numbers[next + 2]], rows[numbers[next + 3]]);
        }
        for (; next < cases.size(); next++) {
            add(sums, rows[numbers[next]], zeros, zeros, zeros);
        }
        return sums;
    }

    /** Four rows share one loop, since entering a loop costs as much as a short row does. */
    private static void add(long[] sums, long[] first, long[] second, long[] third, long[] fourth) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += first[i] + second[i] + third[i] + fourth[i];
        }
    }

    /** Unpacks the sums, counts the negative ones as 0, and adds them up with a weight for each unit. */
    static long weigh(long[] sums, int[] weights) {
        long total = 0;
        for (int i = 0; i < sums.length; i++) {
            for (int unit = 0; unit < UNITS_PER_LONG; unit++) {
                int sum = (int) (sums[i] >>> shift(unit) & 0xFFFF) - MIDDLE;
                total += (long) Math.max(0, sum) * weights[UNITS_PER_LONG * i + unit];
            }
        }
        return total;
    }

    private static int shift(int unit) {
        return unit % UNITS_PER_LONG * Short.SIZE;
    }
}
