package klondike.fitting;

import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import klondike.engine.network.Aim;
import klondike.engine.network.NetworkInputs;
import klondike.engine.network.ValueNetwork;
import klondike.engine.portable.PortableMath;

/** A {@link ValueNetwork} with unrounded weights, which learns by stochastic gradient descent on the cross-entropy. */
final class LearningNetwork {
    /** The spread of the first weights. They must differ, or all units would learn the same. */
    private static final float FIRST_CASE_WEIGHT = 0.005f;

    /** Half of the units start out speaking for a good result, and half against. This is the length of those weights as a vector. */
    private static final double FIRST_OUTPUT = 0.8;

    /** The outputs' weights are in every example, so they take smaller steps than the cases' do. */
    private static final float OUTPUT_RATE = 0.3f;

    /** A case that holds in less than this share of the examples takes larger steps, so that it is learned in time. */
    private static final float USUAL_SHARE = 0.05f;

    private static final float MOST_BOOST = 4;

    /** Times the root of the number of units, this is how finely the cases' weights are stored. Finer ones take more room in a jar. */
    private static final int FINENESS = 14;

    /**
     * In a file, a case that holds in a quarter of this share of the examples is rounded twice as coarsely, one in a sixteenth four
     * times, and so on. That takes a fifth less room in a jar, and such a case seldom adds its error to a sum.
     */
    private static final double FINE_SHARE = 0.07;

    private final float[][] caseWeights;

    /** By aim: the weight of each unit, and then the bias. */
    private final float[][] outputs;

    /** By case: the examples in which it has held. One with none is stored as zeros, which take no room in a jar. */
    private final long[] held = new long[NetworkInputs.CASES];

    private long examples;

    /** Stands in for a row, to make up a group of four. */
    private final float[] zeros;

    private final float[] units;
    private final float[] steps;

    LearningNetwork(int unitCount, Random random) {
        zeros = new float[unitCount];
        units = new float[unitCount];
        steps = new float[unitCount];
        caseWeights = new float[NetworkInputs.CASES][unitCount];
        outputs = new float[Aim.values().length][unitCount + 1];
        for (int unit = 0; unit < unitCount; unit++) {
            for (float[] row : caseWeights) {
                row[unit] = FIRST_CASE_WEIGHT * (float) random.nextGaussian();
            }
            for (float[] output : outputs) {
                output[unit] = (float) ((unit % 2 == 0 ? FIRST_OUTPUT : -FIRST_OUTPUT) / Math.sqrt(unitCount));
            }
        }
    }

    /** Moves the answers for the cases of one state a little towards a target for each aim. */
    void learn(int[] cases, double[] targets, float rate) {
        Arrays.fill(units, 0);
        for (int i = 0; i < cases.length; i += 4) {
            add(units, row(cases, i), row(cases, i + 1), row(cases, i + 2), row(cases, i + 3));
        }
        for (int unit = 0; unit < units.length; unit++) {
            units[unit] = Math.max(0, units[unit]);
        }
        Arrays.fill(steps, 0);
        for (int aim = 0; aim < outputs.length; aim++) {
            learnOutput(outputs[aim], targets[aim], rate);
        }
        examples++;
        for (int number : cases) {
            float boost = (float) Math.sqrt(USUAL_SHARE * examples / ++held[number]);
            addScaled(caseWeights[number], steps, Math.min(boost, MOST_BOOST));
        }
    }

    /** Corrects one output, and adds to {@link #steps} the way that it wants each unit to go. */
    private void learnOutput(float[] output, double target, float rate) {
        float logOdds = output[units.length];
        for (int unit = 0; unit < units.length; unit++) {
            logOdds += units[unit] * output[unit];
        }
        float step = rate * (float) (target - PortableMath.chance(logOdds));
        output[units.length] += step;
        for (int unit = 0; unit < units.length; unit++) {
            steps[unit] += Math.signum(units[unit]) * step * output[unit];
            output[unit] += OUTPUT_RATE * step * units[unit];
        }
    }

    private float[] row(int[] cases, int index) {
        return index < cases.length ? caseWeights[cases[index]] : zeros;
    }

    private static void add(float[] sums, float[] first, float[] second, float[] third, float[] fourth) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += first[i] + second[i] + (third[i] + fourth[i]);
        }
    }

    private static void addScaled(float[] row, float[] change, float factor) {
        for (int i = 0; i < row.length; i++) {
            row[i] += factor * change[i];
        }
    }

    /** The network as the engine would load it now. */
    ValueNetwork rounded() {
        return new ValueNetwork(roundedCaseWeights(0), roundedOutputs());
    }

    void write(DataOutputStream file, String command) throws IOException {
        ValueNetwork.write(file, command, roundedCaseWeights(FINE_SHARE), roundedOutputs());
    }

    private float caseScale() {
        return FINENESS * (float) Math.sqrt(units.length);
    }

    private byte[] roundedCaseWeights(double fineShare) {
        byte[] rounded = new byte[caseWeights.length * units.length];
        float scale = caseScale();
        for (int number = 0; number < caseWeights.length; number++) {
            int step = Math.max(1, Integer.highestOneBit((int)
                    Math.sqrt(fineShare * examples / Math.max(1, held[number]))));
            for (int unit = 0; unit < units.length && held[number] > 0; unit++) {
                int weight = step * Math.round(scale * caseWeights[number][unit] / step);
                rounded[number * units.length + unit] =
                        (byte) Math.max(Byte.MIN_VALUE, Math.min(Byte.MAX_VALUE, weight));
            }
        }
        return rounded;
    }

    private int[][] roundedOutputs() {
        int[][] rounded = new int[outputs.length][units.length + 1];
        for (int aim = 0; aim < outputs.length; aim++) {
            float[] output = outputs[aim];
            Arrays.setAll(
                    rounded[aim],
                    i -> Math.round(ValueNetwork.SCALE * output[i] / (i < units.length ? caseScale() : 1)));
        }
        return rounded;
    }
}
