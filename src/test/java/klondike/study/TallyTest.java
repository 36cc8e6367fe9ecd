package klondike.study;

import static org.assertj.core.api.Assertions.assertThat;

import klondike.solver.Verdict;
import org.junit.jupiter.api.Test;

class TallyTest {
    private static final Tally SOME = new Tally(5, 2, 1);

    @Test
    void eachVerdictAddsToItsOwnCount() {
        assertThat(SOME.plus(Verdict.WINNABLE)).isEqualTo(new Tally(6, 2, 1));
        assertThat(SOME.plus(Verdict.UNWINNABLE)).isEqualTo(new Tally(5, 3, 1));
        assertThat(SOME.plus(Verdict.UNKNOWN)).isEqualTo(new Tally(5, 2, 2));
        assertThat(SOME.plus(new Tally(10, 20, 30))).isEqualTo(new Tally(15, 22, 31));
    }

    @Test
    void theRateIsOfAllDealsEvenTheUnknownOnes() {
        assertThat(SOME.rate()).isEqualTo(0.625);
        assertThat(Tally.EMPTY.rate()).isZero();
    }
}
