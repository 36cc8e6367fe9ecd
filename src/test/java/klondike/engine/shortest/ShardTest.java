package klondike.engine.shortest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import klondike.testing.Fixtures;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShardTest {
    private final StartTables start = new StartTables(Fixtures.seed(1, 3));

    /** The cheap state has six cards in the waste, so it needs a recycle to have three. The talon has 24 cards. */
    @ParameterizedTest
    @CsvSource({"1,9,1,1", "1,9,2,2", "1,3,0,1", "1,3,1,2", "24,3,24,1"})
    void aCheapStateDropsAnotherOnlyIfItKeepsEnoughRecycles(
            int cheapRecycles, int dearWaste, int dearRecycles, int kept) {
        CostedState cheap = state(6, cheapRecycles, 10);
        CostedState dear = state(dearWaste, dearRecycles, 50);
        assertThat(statesKept(cheap, dear)).isEqualTo(kept);
        assertThat(statesKept(dear, cheap)).isEqualTo(kept);
    }

    private CostedState state(int waste, int recyclesLeft, int cost) {
        CostedState state = new CostedState(start);
        state.waste = waste;
        state.recyclesLeft = recyclesLeft;
        state.cost = cost;
        return state;
    }

    private int statesKept(CostedState first, CostedState second) {
        PackedStates both = new PackedStates();
        Shard shard = new Shard(start);
        for (CostedState state : List.of(first, second)) {
            both.add(state.key(), state.crossings(), state.recyclesLeft, state.cost, 0);
            shard.add(both, both.size() - 1, 0);
        }
        return (int)
                shard.scores.intStream().filter(score -> score != Shard.DROPPED).count();
    }
}
