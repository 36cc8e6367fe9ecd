package klondike.solver;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HeapCapTest {
    private static final long HEAP = Runtime.getRuntime().maxMemory();

    private static boolean grants(long limit, long bytes) {
        return Limits.DEFAULT.withMemory(limit).newMemoryBudget().tryTake(bytes);
    }

    @Test
    void theTablesGetAtMostSixtyPerCentOfTheHeapWhateverTheLimit() {
        assertThat(grants(Long.MAX_VALUE, HEAP / 100 * 59)).isTrue();
        assertThat(grants(Long.MAX_VALUE, HEAP / 100 * 61)).isFalse();
    }

    @Test
    void aLimitBelowThatIsKept() {
        assertThat(grants(1000, 1000)).isTrue();
        assertThat(grants(1000, 1001)).isFalse();
    }
}
