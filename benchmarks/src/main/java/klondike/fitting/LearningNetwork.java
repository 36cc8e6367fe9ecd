package klondike.fitting;

import static klondike.engine.network.ValueNetwork.UNITS;

import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import klondike.engine.network.NetworkInputs;
import klondike.engine.network.ValueNetwork;

/** A {@link ValueNetwork} with unrounded weights, which learns by stochastic gradient descent on the cross-entropy. */
final class LearningNetwork {
    /** The spread of the first weights. They must differ, or all units would learn the same. */
    private static final float FIRST_CASE_WEIGHT = 0.005f;

    /** Half of the units start out speaking for a win by this much, and half against. */
    private static final float FIRST_UNIT_WEIGHT = 0.2f;

    /** The units' weights are in every example, so they take smaller steps than the cases' do. */
    private static final float UNIT_RATE = 0.3f;

    private final float[] caseWeights = new float[NetworkInputs.CASES * UNITS];
    private final float[] unitWeights = new float[UNITS];
    private float bias;

    /** Which cases have held in some example. The others are stored as zeros, which take no room in a jar. */
    private final boolean[] met = new boolean[NetworkInputs.CASES];

    private final float[] units = new float[UNITS];
    private final float[] steps = new float[UNITS];

    LearningNetwork(Random random) {
        for (int i = 0; i < caseWeights.length; i++) {
            caseWeights[i] = FIRST_CASE_WEIGHT * (float) random.nextGaussian();
        }
        for (int unit = 0; unit < UNITS; unit++) {
            unitWeights[unit] = unit % 2 == 0 ? FIRST_UNIT_WEIGHT : -FIRST_UNIT_WEIGHT;
        }
    }

    /** Moves the answer for the cases of one state a little towards a target. */
    void learn(int[] cases, double target, float rate) {
        Arrays.fill(units, 0);
        for (int number : cases) {
            met[number] = true;
            for (int unit = 0; unit < UNITS; unit++) {
                units[unit] += caseWeights[number * UNITS + unit];
            }
        }
        float logOdds = bias;
        for (int unit = 0; unit < UNITS; unit++) {
            units[unit] = Math.max(0, units[unit]);
            logOdds += units[unit] * unitWeights[unit];
        }
        float step = rate * (float) (target - ValueNetwork.chance(logOdds));
        bias += step;
        for (int unit = 0; unit < UNITS; unit++) {
            steps[unit] = units[unit] > 0 ? step * unitWeights[unit] : 0;
            unitWeights[unit] += UNIT_RATE * step * units[unit];
        }
        for (int number : cases) {
            for (int unit = 0; unit < UNITS; unit++) {
                caseWeights[number * UNITS + unit] += steps[unit];
            }
        }
    }

    /** The network as the engine would load it now. */
    ValueNetwork rounded() {
        return new ValueNetwork(roundedCaseWeights(), unitWeights, bias);
    }

    void write(DataOutputStream file, String command) throws IOException {
        ValueNetwork.write(file, command, roundedCaseWeights(), unitWeights, bias);
    }

    private byte[] roundedCaseWeights() {
        byte[] rounded = new byte[caseWeights.length];
        for (int i = 0; i < rounded.length; i++) {
            int weight = met[i / UNITS] ? Math.round(ValueNetwork.SCALE * caseWeights[i]) : 0;
            rounded[i] = (byte) Math.max(Byte.MIN_VALUE, Math.min(Byte.MAX_VALUE, weight));
        }
        return rounded;
    }
}
