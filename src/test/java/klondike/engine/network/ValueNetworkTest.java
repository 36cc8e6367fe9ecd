package klondike.engine.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ValueNetworkTest {
    @ParameterizedTest
    @ValueSource(ints = {4, 48, 128})
    void thePackedSumsAreThoseOfPlainArithmetic(int units) {
        Random random = new Random(1);
        byte[] caseWeights = new byte[NetworkInputs.CASES * units];
        random.nextBytes(caseWeights);
        int[][] outputs = {
            random.ints(units + 1, -200, 200).toArray(),
            random.ints(units + 1, -200, 200).toArray()
        };
        ValueNetwork network = new ValueNetwork(caseWeights, outputs);
        for (int count = 200; count < 250; count++) {
            int[] cases = random.ints(count, 0, NetworkInputs.CASES).toArray();
            Aim aim = Aim.values()[count % 2];
            double logOdds = outputs[aim.ordinal()][units];
            for (int unit = 0; unit < units; unit++) {
                int sum = 0;
                for (int number : cases) {
                    sum += caseWeights[number * units + unit];
                }
                logOdds += Math.max(0, sum) * outputs[aim.ordinal()][unit];
            }
            assertThat(network.estimate(network.sums(new IntArrayList(cases)), aim))
                    .isCloseTo(1 / (1 + Math.exp(-logOdds / ValueNetwork.SCALE)), within(1e-9));
        }
    }
}
