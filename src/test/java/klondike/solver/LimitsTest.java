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
    void limitsAreEqualIfAllThreeAre() {
        Limits limits = Limits.DEFAULT.withMaxNodes(5).withMemory(9);

        assertThat(Limits.DEFAULT.withMemory(9).withMaxNodes(5))
                .isEqualTo(limits)
                .hasSameHashCodeAs(limits);
        assertThat(limits)
                .isNotIn(limits.withMaxNodes(6), limits.withMemory(10), limits.withTimeout(Duration.ofSeconds(1)));
    }

    @Test
    void theTextNamesEachLimit() {
        Limits limits = Limits.DEFAULT.withMaxNodes(5).withMemory(9);

        assertThat(limits).hasToString("Limits[maxNodes=5, timeout=none, memory=9]");
        assertThat(limits.withTimeout(Duration.ofSeconds(30)))
                .hasToString("Limits[maxNodes=5, timeout=PT30S, memory=9]");
    }

    @Test
    void aLimitOfZeroIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Limits.DEFAULT.withMaxNodes(0));
        assertThatIllegalArgumentException().isThrownBy(() -> Limits.DEFAULT.withTimeout(Duration.ZERO));
        assertThatIllegalArgumentException().isThrownBy(() -> Limits.DEFAULT.withMemory(0));
    }
}
