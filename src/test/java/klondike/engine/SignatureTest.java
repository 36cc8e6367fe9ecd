package klondike.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import klondike.solver.Solver;
import klondike.testing.Fixtures;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A change that is meant to keep the search as it is must keep these totals. One that is not updates them. */
class SignatureTest {
    @ParameterizedTest
    @CsvSource({"1, 42428", "3, 192931"})
    void nodesForTheFirstThreeHundredSeeds(int draw, long nodes) {
        Solver solver = new Solver();
        assertThat(IntStream.rangeClosed(1, 300)
                        .mapToLong(
                                seed -> solver.solve(Fixtures.seed(seed, draw)).nodes())
                        .sum())
                .isEqualTo(nodes);
    }
}
