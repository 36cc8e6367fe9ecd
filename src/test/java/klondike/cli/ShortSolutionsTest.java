package klondike.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import klondike.Game;
import klondike.format.GameReader;
import org.junit.jupiter.api.Test;

class ShortSolutionsTest {
    private static final String ENDGAME = "KS | <JD> QH | KH | | | | | KD | QD | QS JH TD KC";

    @Test
    void quickGivesTheFirstLineAndTheDefaultAShorterOne() {
        assertTrue(moves(Run.of("solve", 42, "--log", "-")) < moves(Run.of("solve", 42, "--quick", "--log", "-")));
    }

    @Test
    void shortestSaysThatItIsProved() {
        Run run = Run.of("solve", ENDGAME, "--shortest");
        assertTrue(run.out().contains("shortest"), run.out());
        assertEquals(7, moves(Run.of("solve", ENDGAME, "--shortest", "--log", "-")));
    }

    @Test
    void aBatchShortensItsLinesOnRequest() {
        assertTrue(firstRowMoves(Run.of("batch", "--seeds", "42..42", "--shorten"))
                < firstRowMoves(Run.of("batch", "--seeds", "42..42")));
    }

    private static int moves(Run solve) {
        Game game = new GameReader().replay(solve.out()).game();
        assertTrue(game.position().isWon());
        return game.moveCount();
    }

    private static int firstRowMoves(Run batch) {
        return Integer.parseInt(batch.out().lines().toList().get(1).split(",", -1)[3]);
    }
}
