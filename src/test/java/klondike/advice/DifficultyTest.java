package klondike.advice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import klondike.Position;
import klondike.solver.Solver;
import klondike.solver.Verdict;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;

class DifficultyTest {
    @Test
    void ratingsRepeatAndALostDealHasTheHighest() {
        int lost = 0;
        for (int seed = 1; seed <= 60; seed++) {
            Position deal = Fixtures.seed(seed, 3);
            assertEquals(Difficulty.of(deal), Difficulty.of(deal));
            if (new Solver().solve(deal).verdict() == Verdict.UNWINNABLE) {
                assertEquals(Difficulty.MAX, Difficulty.of(deal));
                lost++;
            }
        }
        assertTrue(lost > 0);
    }
}
