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

    /**
     * Only one red queen can move onto KS. The one that covers the jacks wins, and the other loses. The two positions
     * look the same but have the jacks under different queens, so a player who cannot see them loses half of all the
     * games, whichever queen it prefers.
     */
    @Test
    void theCasualPlayerCannotTellWhichQueenCoversTheJacks() {
        String jacks = "<KH> <JC> <JD> <JH>";
        String deadEnd = "<KD> <KC> <QS> <QC>";
        String line = "KS | | | | | %s QH | %s QD | | | TH TD TC JS";
        int first = Difficulty.of(Fixtures.position(line.formatted(jacks, deadEnd)));
        int second = Difficulty.of(Fixtures.position(line.formatted(deadEnd, jacks)));

        // The choices are partly random. The margin is about two standard deviations of 200 coin tosses.
        assertEquals(Difficulty.MAX, first + second, 15, "lost " + first + " and " + second);
    }
}
