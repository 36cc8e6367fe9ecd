package klondike.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import klondike.Position;
import klondike.engine.budget.Budget;
import klondike.engine.budget.MemoryBudget;
import klondike.engine.search.Outcome;
import klondike.engine.search.Schedule;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;

class MemoryPermitTest {
    /** It is lost, and takes thousands of nodes: far more than tables that cannot grow will hold. */
    private static final Position HARD = Fixtures.seed(22, 3);

    private final MemoryBudget none = new MemoryBudget(0);

    @Test
    void aCrampedSearchWaitsWhileAnotherHasThePermit() {
        assertThat(none.tryTakePermit()).isTrue();
        Budget budget = new Budget(Long.MAX_VALUE, TimeUnit.MILLISECONDS.toNanos(300));
        assertThat(new Engine(none, 8, Schedule::of).decide(HARD, budget).outcome())
                .isEqualTo(Outcome.OPEN);
        assertThat(budget.nodes()).isLessThan(10_000);
    }

    @Test
    void aSearchThatWaitedStartsAgainWhenThePermitIsFree() throws Exception {
        assertThat(none.tryTakePermit()).isTrue();
        Budget budget = new Budget(50_000, Long.MAX_VALUE);
        Thread search = new Thread(() -> new Engine(none, 8, Schedule::of).decide(HARD, budget));
        search.start();
        while (search.isAlive() && search.getState() != Thread.State.TIMED_WAITING) {
            Thread.sleep(1);
        }
        none.releasePermit();
        search.join();
        assertThat(budget.nodes()).isEqualTo(50_000);
    }

    @Test
    void thePermitIsGivenBackWhenTheSearchEnds() {
        Budget budget = new Budget(50_000, Long.MAX_VALUE);
        new Engine(none, 8, Schedule::of).decide(HARD, budget);
        assertThat(budget.nodes()).isEqualTo(50_000);
        assertThat(none.tryTakePermit()).isTrue();
    }
}
