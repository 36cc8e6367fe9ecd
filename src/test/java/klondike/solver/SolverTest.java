package klondike.solver;

import static klondike.testing.Fixtures.position;
import static klondike.testing.Fixtures.seed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import klondike.Move;
import klondike.Position;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverTest {
    private static final Position HARD = seed(1110, 3);

    @ParameterizedTest
    @CsvSource({
        "1, 3, UNWINNABLE",
        "2, 3, WINNABLE",
        "219, 3, WINNABLE",
        "1816, 3, UNWINNABLE",
        "7285, 3, UNWINNABLE",
        "719, 1, UNWINNABLE",
        // Won only if a reserve card takes the place of a twin that has gone home.
        "3003629, 1, WINNABLE"
    })
    void knownSeeds(long seed, int draw, Verdict verdict) {
        assertThat(new Solver().solve(seed(seed, draw)).verdict()).isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource({
        // Three cards must come back from the foundations.
        "3, 9C | 9D 8C | 9H 8H QC | KC TC JC TH | KS KD JH TD QH | JS TS 8S 9S QS QD | 7H 7D 7C 7S 6S 6C 6D"
                + " | KH JD 5C 8D 6H 5S 5H 5D AH AD AC AS 2H 2D 2C 2S 3H 3D 3C 3S 4H 4D 4C 4S",
        // A card must go home and come straight back.
        "1, AC | 6C 2C | AD 5C 2H | AH AS 4H 3C | KH 5H 3H 3S 2S | KD 4D 3D 2D 4C 6S | KC KS 6D 5D 5S 6H 4S"
                + " | QC QD QH QS JC JD JH JS TC TD TH TS 9C 9D 9H 9S 8C 8D 8H 8S 7C 7D 7H 7S"
    })
    void dealsThatOtherSolversCallLost(int draw, String line) {
        assertThat(new Solver().solve(position(line).withRules(Fixtures.draw(draw))))
                .isInstanceOf(Result.Winnable.class);
    }

    @Test
    void aWonPositionNeedsNoMoves() {
        assertThat(new Solver().solve(position("| | | | | | | | | KS KH KD KC")))
                .isInstanceOfSatisfying(
                        Result.Winnable.class, win -> assertThat(win.moves()).isEmpty());
    }

    @Test
    void theNodeLimitGivesUnknownAndIsNeverPassed() {
        Result result = new Solver(Limits.DEFAULT.withMaxNodes(5_000)).solve(HARD);
        assertStopped(result, Stop.NODE_LIMIT);
        assertThat(result.nodes()).isEqualTo(5_000);
    }

    @Test
    void theTimeoutGivesUnknown() {
        assertStopped(new Solver(Limits.DEFAULT.withTimeout(Duration.ofNanos(1))).solve(HARD), Stop.TIMEOUT);
    }

    @Test
    void anInterruptGivesUnknownAndStaysSet() {
        Thread.currentThread().interrupt();
        Result result = new Solver().solve(HARD);
        assertThat(Thread.interrupted()).isTrue();
        assertStopped(result, Stop.INTERRUPTED);
    }

    private static void assertStopped(Result result, Stop stop) {
        assertThat(result)
                .isInstanceOfSatisfying(
                        Result.Unknown.class,
                        unknown -> assertThat(unknown.stop()).isEqualTo(stop));
    }

    @Test
    void aSharedSolverGivesEachThreadWhatAFreshOneWould() {
        Solver shared = new Solver();
        assertThat(IntStream.rangeClosed(1, 100)
                        .parallel()
                        .mapToObj(n -> shared.solve(seed(n, 3)).nodes())
                        .toList())
                .isEqualTo(IntStream.rangeClosed(1, 100)
                        .mapToObj(n -> new Solver().solve(seed(n, 3)).nodes())
                        .toList());
    }

    @Test
    void aLineThatDoesNotWinIsAnInternalErrorAndNoVerdict() {
        assertThatThrownBy(() -> Solver.verified(HARD, List.of(Move.DRAW)))
                .hasMessageContaining("does not put 52 cards home");
        assertThatThrownBy(() -> Solver.verified(HARD, List.of(Move.RECYCLE))).hasMessageContaining("illegal");
    }
}
