package klondike.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import klondike.engine.budget.MemoryBudget;
import klondike.engine.state.Layout;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;

class TranspositionTableTest {
    private static TranspositionTable table(MemoryBudget memory) {
        Layout layout = new Layout();
        layout.load(Fixtures.seed(1, 3));
        return new TranspositionTable(layout, memory, 16);
    }

    @Test
    void aDeadOffsetSettlesThoseThatReachLess() {
        TranspositionTable table = table(new MemoryBudget(0));
        table.put(7, 4, Outcome.DEAD);
        assertThat(Lookup.outcome(table.get(7, 0))).isEqualTo(Outcome.DEAD);
        assertThat(Lookup.outcome(table.get(7, 7))).isEqualTo(Outcome.DEAD);
        assertThat(Lookup.outcome(table.get(7, 1))).isEqualTo(Outcome.OPEN);
        assertThat(Lookup.outcome(table.get(7, 5))).isEqualTo(Outcome.OPEN);
    }

    @Test
    void anOpenStateComesWithTheTalonCardsThatHaveLost() {
        TranspositionTable table = table(new MemoryBudget(0));
        table.put(7, 23, Outcome.DEAD);
        assertThat(Lookup.refuted(table.get(7, 1))).isEqualTo(0b110_100_100_100_100_100_100_100);
        assertThat(Lookup.refuted(table.get(8, 1))).isZero();
    }

    @Test
    void aWonOffsetSettlesThoseThatReachMore() {
        TranspositionTable table = table(new MemoryBudget(0));
        table.put(7, 4, Outcome.WIN);
        assertThat(Lookup.outcome(table.get(7, 1))).isEqualTo(Outcome.WIN);
        assertThat(Lookup.outcome(table.get(7, 7))).isEqualTo(Outcome.OPEN);
        assertThat(Lookup.outcome(table.get(7, 0))).isEqualTo(Outcome.OPEN);
    }

    @Test
    void itGrowsWithinItsBudgetThenEvictsAndGivesTheMemoryBack() {
        MemoryBudget memory = new MemoryBudget(2048);
        TranspositionTable table = table(memory);
        LongStream.range(0, 1000).forEach(key -> table.put(key, 0, Outcome.DEAD));
        assertThat(LongStream.range(0, 2000).filter(key -> Lookup.outcome(table.get(key, 0)) == Outcome.DEAD))
                .hasSize(192)
                .allMatch(key -> key < 1000);
        table.clear();
        assertThat(memory.tryTake(2048)).isTrue();
        assertThat(LongStream.range(0, 1000)).allMatch(key -> Lookup.outcome(table.get(key, 0)) == Outcome.OPEN);
    }
}
