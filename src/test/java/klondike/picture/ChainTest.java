package klondike.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class ChainTest {
    /** The rows of the best chain from row 0 to row 40, in a strip that shows some edges clearly and one a little. */
    private static List<Integer> rows(int faintRow, float faint, int... clear) {
        float[] logOdds = new float[50];
        Arrays.fill(logOdds, -9);
        Arrays.stream(clear).forEach(row -> logOdds[row] = 9);
        logOdds[faintRow] = faint;
        Chain best = Arrays.stream(Chain.best(logOdds, List.of(new Chain(0, 0, null)), 1, 3, 7))
                .map(byRow -> byRow[40])
                .filter(Objects::nonNull)
                .max(Comparator.comparingDouble(Chain::score))
                .orElseThrow();
        List<Integer> rows = new ArrayList<>();
        for (Chain link = best; link != null; link = link.before()) {
            rows.add(0, link.row());
        }
        return rows;
    }

    @Test
    void anEdgeThatHardlyShowsIsFoundWhereTheSpacingCallsForIt() {
        assertThat(rows(20, -3, 0, 10, 30)).containsExactly(0, 10, 20, 30, 40);
    }

    @Test
    void aLineOutOfStepIsPassedOver() {
        assertThat(rows(14, 3, 0, 10, 20, 30)).containsExactly(0, 10, 20, 30, 40);
    }

    @Test
    void clearEdgesNeedNotBeEven() {
        assertThat(rows(49, -9, 0, 5, 10, 25)).containsExactly(0, 5, 10, 25, 40);
    }
}
