package klondike.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class LimitsTest {
    @Test
    void eachLimitIsSetWithoutChangingTheOthers() {
        Duration timeout = Duration.ofSeconds(7);
        Limits forwards = Limits.DEFAULT.withMaxNodes(5).withTimeout(timeout).withMemory(9);
        Limits backwards = Limits.DEFAULT.withMemory(9).withTimeout(timeout).withMaxNodes(5);

        for (Limits limits : new Limits[] {forwards, backwards}) {
            assertThat(limits.maxNodes()).isEqualTo(5);
            assertThat(limits.timeout()).contains(timeout);
            assertThat(limits.memory()).isEqualTo(9);
        }
        assertThat(Limits.DEFAULT.timeout()).isEmpty();
    }

    @Test
    void aLimitOfZeroIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Limits.DEFAULT.withMaxNodes(0));
        assertThatIllegalArgumentException().isThrownBy(() -> Limits.DEFAULT.withTimeout(Duration.ZERO));
        assertThatIllegalArgumentException().isThrownBy(() -> Limits.DEFAULT.withMemory(0));
    }
}
