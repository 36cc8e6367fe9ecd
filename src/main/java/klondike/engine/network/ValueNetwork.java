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
 * A neural network with one hidden layer. Each case of the {@link NetworkInputs} has a weight for each hidden unit. A unit adds
 * up its weights for the cases that hold, and counts as 0 if the sum is negative. For each {@link Aim}, a weighted sum of the
 * units is the log-odds of the answer. All the sums are of integers, so answers are the same on every machine. Immutable.
 */
public final class ValueNetwork {
    /** The log-odds are summed as whole multiples of one over this. */
    public static final int SCALE = 1 << 20;

    private static final Map<String, ValueNetwork> LOADED = new ConcurrentHashMap<>();

    private final FirstLayer firstLayer;
    private final int[][] outputs;

    /**
     * Makes a network.
     *
     * @param caseWeights for each case in turn, its weight for each unit
     * @param outputs for each aim, what each unit adds to the log-odds, and then the log-odds when every unit is 0
     */
    public ValueNetwork(byte[] caseWeights, int[][] outputs) {
        this.firstLayer = new FirstLayer(caseWeights);
        this.outputs = outputs;
    }

    /** The network that the trainer in {@code benchmarks/} has written for a family of rules. */
    public static ValueNetwork trained(RuleFamily family) {
        return LOADED.computeIfAbsent(family.fileName + ".network", name -> read(name, RuleFamily.open(name)));
    }

    /** Takes a network's file from a platform that fetches each when it is first needed, and has none among its resources. */
    public static void supply(String name, InputStream file) {
        LOADED.put(name, read(name, file));
    }

    /** Writes the arguments of the constructor as a network's file, after the command that fitted them. */
    public static void write(DataOutputStream file, String command, byte[] caseWeights, int[][] outputs)
            throws IOException {
        file.writeUTF(command + "\n");
        file.writeInt(NetworkInputs.CASES);
        file.writeInt(caseWeights.length / NetworkInputs.CASES);
        file.write(caseWeights);
        for (int[] output : outputs) {
            for (int weight : output) {
                file.writeInt(weight);
            }
        }
    }

    private static ValueNetwork read(String name, InputStream bytes) {
        try (DataInputStream file = new DataInputStream(bytes)) {
            file.skipBytes(file.readUnsignedShort());
            if (file.readInt() != NetworkInputs.CASES) {
                throw new IllegalStateException(name + " was trained for other inputs");
            }
            int units = file.readInt();
            byte[] caseWeights = new byte[NetworkInputs.CASES * units];
            file.readFully(caseWeights);
            int[][] outputs = new int[Aim.values().length][units + 1];
            for (int[] output : outputs) {
                for (int i = 0; i < output.length; i++) {
                    output[i] = file.readInt();
                }
            }
            return new ValueNetwork(caseWeights, outputs);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** What the hidden units make of the cases that hold in a state. It serves every aim. */
    public long[] sums(IntArrayList cases) {
        return firstLayer.sums(cases);
    }

    /** The answer for some {@link #sums}, between 0 and 1. */
    public double estimate(long[] sums, Aim aim) {
        int[] weights = outputs[aim.ordinal()];
        long logOdds = FirstLayer.weigh(sums, weights) + weights[weights.length - 1];
        return PortableMath.chance((double) logOdds / SCALE);
    }
}
