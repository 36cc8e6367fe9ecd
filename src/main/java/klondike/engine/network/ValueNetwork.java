package klondike.engine.network;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import klondike.engine.portable.PortableMath;
import klondike.engine.state.RuleFamily;

/**
 * A neural network with one hidden layer. Each case of the {@link NetworkInputs} has a weight for each of 16 hidden units.
 * A unit adds up its weights for the cases that hold, and counts as 0 if the sum is negative. The units' weighted sum is the
 * log-odds of the answer. Immutable.
 *
 * <p>Nearly all of the work is those first sums. Their weights are small integers, so four share a {@code long}, and one
 * addition serves four units:
 *
 * <pre>
 * | unit 3: 16 bits | unit 2: 16 bits | unit 1: 16 bits | unit 0: 16 bits |
 * </pre>
 */
public final class ValueNetwork {
    public static final int UNITS = 16;

    /** The weights of the cases are stored as whole multiples of one over this. */
    public static final int SCALE = 64;

    private static final int UNITS_PER_LONG = 4;
    private static final int LONGS = UNITS / UNITS_PER_LONG;

    /** Each sum starts in the middle of its 16 bits, so that a negative one borrows nothing from its neighbour. */
    private static final int MIDDLE = 0x8000;

    private static final long MIDDLES = 0x8000_8000_8000_8000L;

    private static final Map<String, ValueNetwork> LOADED = new ConcurrentHashMap<>();

    private final long[] packed = new long[NetworkInputs.CASES * LONGS];
    private final float[] unitWeights;
    private final float bias;

    /**
     * Makes a network.
     *
     * @param caseWeights for each case in turn, its weight for each unit
     * @param unitWeights what each unit adds to the log-odds
     * @param bias the log-odds when every unit is 0
     */
    public ValueNetwork(byte[] caseWeights, float[] unitWeights, float bias) {
        for (int i = 0; i < caseWeights.length; i++) {
            packed[i / UNITS_PER_LONG] += (long) caseWeights[i] << i % UNITS_PER_LONG * Short.SIZE;
        }
        this.unitWeights = unitWeights.clone();
        this.bias = bias;
    }

    /** The name of the network for a family of rules that estimates the win, or else the cards home. */
    public static String name(RuleFamily family, boolean forCardsHome) {
        return family.fileName + (forCardsHome ? "-vegas" : "");
    }

    /** The network of that name which the trainer in {@code benchmarks/} has written. */
    public static ValueNetwork named(String name) {
        return LOADED.computeIfAbsent(name, missing -> read(name, RuleFamily.open(name + ".network")));
    }

    /** Takes a network's file from a platform that fetches each when it is first needed, and has none among its resources. */
    public static void supply(String name, InputStream file) {
        LOADED.put(name, read(name, file));
    }

    /** Writes the arguments of the constructor as a network's file, after the command that fitted them. */
    public static void write(DataOutputStream file, String command, byte[] caseWeights, float[] unitWeights, float bias)
            throws IOException {
        file.writeUTF(command + "\n");
        file.writeInt(NetworkInputs.CASES);
        file.write(caseWeights);
        for (float weight : unitWeights) {
            file.writeFloat(weight);
        }
        file.writeFloat(bias);
    }

    private static ValueNetwork read(String name, InputStream bytes) {
        try (DataInputStream file = new DataInputStream(bytes)) {
            file.skipBytes(file.readUnsignedShort());
            if (file.readInt() != NetworkInputs.CASES) {
                throw new IllegalStateException("the network " + name + " was trained for other inputs");
            }
            byte[] caseWeights = new byte[NetworkInputs.CASES * UNITS];
            file.readFully(caseWeights);
            float[] unitWeights = new float[UNITS];
            for (int unit = 0; unit < UNITS; unit++) {
                unitWeights[unit] = file.readFloat();
            }
            return new ValueNetwork(caseWeights, unitWeights, file.readFloat());
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** The answer for the cases that hold in a state, between 0 and 1. It is the same on every machine. */
    public double estimate(IntArrayList cases) {
        long sums0 = MIDDLES;
        long sums1 = MIDDLES;
        long sums2 = MIDDLES;
        long sums3 = MIDDLES;
        int[] numbers = cases.elements();
        for (int i = 0, count = cases.size(); i < count; i++) {
            int first = numbers[i] * LONGS;
            sums0 += packed[first];
            sums1 += packed[first + 1];
            sums2 += packed[first + 2];
            sums3 += packed[first + 3];
        }
        return chance(bias + (weigh(sums0, 0) + weigh(sums1, 4) + weigh(sums2, 8) + weigh(sums3, 12)) / SCALE);
    }

    /** The chance that has these log-odds. */
    public static double chance(double logOdds) {
        return 1 / (1 + PortableMath.exp(-logOdds));
    }

    private float weigh(long sums, int firstUnit) {
        float total = 0;
        for (int i = 0; i < UNITS_PER_LONG; i++) {
            int sum = (int) (sums >>> i * Short.SIZE & 0xFFFF) - MIDDLE;
            total += Math.max(0, sum) * unitWeights[firstUnit + i];
        }
        return total;
    }
}
