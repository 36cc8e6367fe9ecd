package klondike.engine.network;

import static klondike.engine.network.ValueNetwork.UNITS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ValueNetworkTest {
    @Test
    void thePackedSumsAreThoseOfPlainArithmetic() {
        Random random = new Random(1);
        byte[] caseWeights = new byte[NetworkInputs.CASES * UNITS];
        random.nextBytes(caseWeights);
        float[] unitWeights = new float[UNITS];
        for (int unit = 0; unit < UNITS; unit++) {
            unitWeights[unit] = (random.nextFloat() - 0.5f) / 20;
        }
        ValueNetwork network = new ValueNetwork(caseWeights, unitWeights, 0.25f);

        for (int trial = 0; trial < 50; trial++) {
            int[] cases = random.ints(250, 0, NetworkInputs.CASES).toArray();
            double logOdds = 0.25;
            for (int unit = 0; unit < UNITS; unit++) {
                int sum = 0;
                for (int number : cases) {
                    sum += caseWeights[number * UNITS + unit];
                }
                logOdds += Math.max(0, sum) * unitWeights[unit] / ValueNetwork.SCALE;
            }
            assertThat(network.estimate(new IntArrayList(cases))).isCloseTo(1 / (1 + Math.exp(-logOdds)), within(1e-5));
        }
    }
}
