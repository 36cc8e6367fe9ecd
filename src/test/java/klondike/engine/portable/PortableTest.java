package klondike.engine.portable;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;

class PortableTest {
    @Test
    void theRandomNumbersAreThoseThatJavaSpecifies() {
        SeededRandom ours = new SeededRandom(-7);
        Random java = new Random(-7);
        for (int i = 1; i < 3000; i++) {
            int bound = i % 3 == 0 ? (1 << 30) + i : 1 + i % 64;
            assertThat(ours.below(bound)).isEqualTo(java.nextInt(bound));
        }
    }

    @Test
    void theFunctionsAreRightToThirteenDigits() {
        for (double x = -40; x < 40; x += 0.0371) {
            assertThat(PortableMath.exp(x) / Math.exp(x)).isCloseTo(1, within(1e-13));
            assertThat(PortableMath.log(Math.exp(x))).isCloseTo(x, within(1e-13));
        }
    }
}
