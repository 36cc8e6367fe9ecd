package klondike.engine.search;

import static klondike.engine.state.State.UNLIMITED;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import klondike.Rules;
import klondike.engine.budget.MemoryBudget;
import klondike.engine.state.Layout;
import klondike.engine.state.Relaxation;
import klondike.engine.state.RelaxedTalon;
import klondike.engine.state.State;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;

class TranspositionTableTest {
    private static TranspositionTable table(MemoryBudget memory) {
        return table(memory, Rules.DRAW_THREE);
    }

    private static TranspositionTable table(MemoryBudget memory, Rules rules) {
        Layout layout = new Layout();
        layout.load(Fixtures.seed(1, 3).withRules(rules));
        RelaxedTalon talon = new RelaxedTalon(layout);
        talon.relax(Relaxation.REAL);
        return new TranspositionTable(talon, memory, 16);
    }

    @Test
    void aDeadStateSettlesThoseWithFewerRecyclesButNotThoseWithMore() {
        TranspositionTable table = table(new MemoryBudget(0), Rules.DRAW_THREE.withPasses(20));
        long key = State.keyBits(0xFFFFFF);
        table.put(key, 0, 17, Outcome.DEAD, 0);
        assertThat(Lookup.outcome(table.get(key, 3, 17))).isEqualTo(Outcome.DEAD);
        assertThat(Lookup.outcome(table.get(key, 0, 1))).isEqualTo(Outcome.DEAD);
        assertThat(Lookup.outcome(table.get(key, 24, 18))).isEqualTo(Outcome.OPEN);
    }

    @Test
    void aDeadStateSettlesThoseWithFewerReserveCardsLeft() {
        TranspositionTable table = table(new MemoryBudget(0), Rules.DRAW_ONE);
        table.put(State.keyBits(0b0111), 0, UNLIMITED, Outcome.DEAD, 0);
        assertThat(Lookup.outcome(table.get(State.keyBits(0b0101), 0, UNLIMITED)))
                .isEqualTo(Outcome.DEAD);
        assertThat(Lookup.outcome(table.get(State.keyBits(0b1101), 0, UNLIMITED)))
                .isEqualTo(Outcome.OPEN);
    }

    @Test
    void aDeadOffsetSettlesThoseThatReachLess() {
        TranspositionTable table = table(new MemoryBudget(0));
        table.put(7, 4, UNLIMITED, Outcome.DEAD, 0);
        assertThat(Lookup.outcome(table.get(7, 0, UNLIMITED))).isEqualTo(Outcome.DEAD);
        assertThat(Lookup.outcome(table.get(7, 7, UNLIMITED))).isEqualTo(Outcome.DEAD);
        assertThat(Lookup.outcome(table.get(7, 1, UNLIMITED))).isEqualTo(Outcome.OPEN);
        assertThat(Lookup.outcome(table.get(7, 5, UNLIMITED))).isEqualTo(Outcome.OPEN);
    }

    @Test
    void anOpenStateComesWithTheTalonCardsThatHaveLost() {
        TranspositionTable table = table(new MemoryBudget(0));
        table.put(7, 23, UNLIMITED, Outcome.DEAD, 0);
        assertThat(Lookup.refuted(table.get(7, 1, UNLIMITED))).isEqualTo(0b110_100_100_100_100_100_100_100);
        assertThat(Lookup.refuted(table.get(8, 1, UNLIMITED))).isZero();
    }

    @Test
    void aWonOffsetSettlesThoseThatReachMore() {
        TranspositionTable table = table(new MemoryBudget(0));
        table.put(7, 4, UNLIMITED, Outcome.WIN, 0);
        assertThat(Lookup.outcome(table.get(7, 1, UNLIMITED))).isEqualTo(Outcome.WIN);
        assertThat(Lookup.outcome(table.get(7, 7, UNLIMITED))).isEqualTo(Outcome.OPEN);
        assertThat(Lookup.outcome(table.get(7, 0, UNLIMITED))).isEqualTo(Outcome.OPEN);
    }

    @Test
    void itGrowsWithinItsBudgetThenEvictsAndGivesTheMemoryBack() {
        MemoryBudget memory = new MemoryBudget(3072);
        TranspositionTable table = table(memory);
        LongStream.range(0, 1000).forEach(key -> table.put(key, 0, UNLIMITED, Outcome.DEAD, 0));
        assertThat(LongStream.range(0, 2000)
                        .filter(key -> Lookup.outcome(table.get(key, 0, UNLIMITED)) == Outcome.DEAD))
                .hasSize(192)
                .allMatch(key -> key < 1000);
        table.clear();
        assertThat(memory.tryTake(3072)).isTrue();
        assertThat(LongStream.range(0, 1000))
                .allMatch(key -> Lookup.outcome(table.get(key, 0, UNLIMITED)) == Outcome.OPEN);
    }
}
