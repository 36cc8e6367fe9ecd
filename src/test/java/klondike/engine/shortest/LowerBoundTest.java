package klondike.engine.shortest;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import klondike.engine.state.Goal;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;

class LowerBoundTest {
    @Test
    void aGoalShortOfAWholeWinIsRefusedAndNotIgnored() {
        StartTables start = new StartTables(Fixtures.seed(3, 3));
        start.layout.goal = new Goal(51);
        assertThatThrownBy(() -> new LowerBound(start)).isInstanceOf(UnsupportedOperationException.class);
    }
}
