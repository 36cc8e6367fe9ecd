package klondike.engine.shortest;

import static org.assertj.core.api.Assertions.assertThat;

import klondike.Position;
import klondike.Rules;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;

class CostedStateTest {
    @Test
    void countsOnlyTheRecyclesThatAreLeft() {
        Position position = Fixtures.seed(1, 3).withRules(Rules.DRAW_THREE.withPasses(3));
        while (position.passesLeft().getAsInt() == 3) {
            position = position.play(position.drawOrRecycle());
        }
        assertThat(new CostedState(new StartTables(position)).recyclesLeft).isEqualTo(1);
    }
}
