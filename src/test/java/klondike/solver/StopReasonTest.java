package klondike.solver;

import static org.assertj.core.api.Assertions.assertThat;

import klondike.Position;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;

/** A win names a limit only if that limit cut short the search for a shorter line. */
class StopReasonTest {
    private static final Position ENDGAME = Fixtures.position("KS | QH | | | | | | KH | QD KD | QS JH JD KC");

    @Test
    void aSearchThatRanToItsEndNamesNoLimit() {
        assertThat(((Result.Winnable) new Solver().solveShort(ENDGAME)).stop()).isEmpty();
        assertThat(((Result.Winnable) new Solver().solveShortest(ENDGAME, best -> {})).stop())
                .isEmpty();
    }

    @Test
    void shorteningThatRanOutOfMemorySaysSo() {
        Result result = new Solver(Limits.DEFAULT.withMemory(300_000)).solveShort(Fixtures.seed(42, 3));

        assertThat(((Result.Winnable) result).stop()).contains(Stop.MEMORY_LIMIT);
    }
}
