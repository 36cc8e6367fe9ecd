package klondike.engine.shortest;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import klondike.engine.state.GoalBits;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;

class LowerBoundTest {
    @Test
    void aGoalShortOfAWholeWinIsRefusedAndNotIgnored() {
        StartTables start = new StartTables(Fixtures.seed(3, 3));
        start.layout.goal = GoalBits.cardsHome(51);
        assertThatThrownBy(() -> new LowerBound(start)).isInstanceOf(UnsupportedOperationException.class);
    }
}
