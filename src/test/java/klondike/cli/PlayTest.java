package klondike.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayTest {
    @TempDir
    Path folder;

    @Test
    void aSolutionPipedInWinsAndIsLoggedUnchanged() {
        String solution = Run.of("solve", 42, "--quick", "--log", "-").out();
        assertEquals(solution, Run.withInput(solution, "play", 42, "--log", "-").out());
        assertTrue(Run.withInput(solution, "play", 42).out().contains("You won!"));
    }

    @Test
    void aRefusalGoesToStandardErrorAndPlayGoesOn() {
        Run run = Run.withInput("AD 6>1\nnonsense\n\nad>f\nundo\nredo\nhint\nboard\nquit\ndraw\n", "play", 42);
        assertEquals(0, run.status());
        assertEquals(
                List.of("klondike: line 1", "klondike: line 2"),
                run.err().lines().map(line -> line.substring(0, 16)).toList());
        assertTrue(run.out().contains("Hint: ") && run.out().endsWith("unfinished, score 15, 1 move\n"), run.out());
    }

    @Test
    void aLogIsCarriedOnWithItsHistory() throws IOException {
        Path log = folder.resolve("game.log");
        Run.withInput("AD>F\ndraw\n", "play", 42, "--draw", 1, "--log", log);
        Run.withInput("undo\nundo\nredo\n", "play", log, "--log", log);
        assertEquals("deal: 42\ndraw: 1\nAD 6>F\nresult: unfinished\nscore: 15\nmoves: 1\n", Files.readString(log));
        assertTrue(Files.notExists(folder.resolve("game.1.log")));
    }

    @Test
    void anotherGameInTheLogIsKept() throws IOException {
        Path log = Files.writeString(folder.resolve("game.log"), "deal: 7\ndraw\n");
        Run.withInput("draw\nnew\nnew\n", "play", 42, "--log", log);
        assertEquals("deal: 7\ndraw\n", Files.readString(folder.resolve("game.1.log")));
        assertTrue(Files.readString(folder.resolve("game.2.log")).startsWith("deal: 42\ndraw: 3\ndraw\n"));
        assertTrue(Files.readString(log).endsWith("moves: 0\n"));
    }

    @Test
    void aLostDealIsPassedOverOnRequest() {
        assertTrue(Run.of("play", 1, "--winnable").out().startsWith("Deal 2, draw 3"));
    }

    @Test
    void theGameEndsWhenNobodyReadsIt() throws IOException {
        Path log = folder.resolve("game.log");
        OutputStream closed = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException("Broken pipe");
            }
        };
        assertEquals(
                0, Run.run("board\ndraw\n", closed, "play", 42, "--log", log).status());
        assertTrue(Files.readString(log).endsWith("moves: 0\n"));
    }

    @Test
    void watchingNeedsAScreen() {
        Run run = Run.of("solve", 42, "--watch");
        assertEquals(2, run.status());
        assertTrue(run.err().contains("needs a terminal"));
    }

    @Test
    void aRestartKeepsTheSavedGame() throws IOException {
        Path log = Files.copy(Path.of("deals/lost.log"), folder.resolve("game.log"));
        Run.withInput("restart\n", "play", log, "--log", log);
        assertEquals(-1, Files.mismatch(Path.of("deals/lost.log"), folder.resolve("game.1.log")));
    }

    @Test
    void headersOfAnotherGameAreReportedAndNumberedWordsTaken() {
        Run run = Run.withInput("deal: 7\ndraw: 1\ndeal: 42\n1. AD>F\n2. undo\n", "play", 42);
        assertEquals(2, run.err().lines().count(), run.err());
        assertTrue(run.out().endsWith("0 moves\n"), run.out());
    }

    @Test
    void aLostGameGoesBackToItsLastWinnablePosition() {
        String out = Run.withInput("peek\nback\npeek\nback\nredo\n", "play", "deals/lost.log")
                .out();
        assertThat(out)
                .containsSubsequence(
                        "Go back (b)",
                        "Took back 67 moves, to before 4D W>7, which was bad luck. You can win from here.",
                        "Hint: turn the stock once, then 2C from the waste to its foundation.",
                        "The game can still be won, peeking",
                        "no need to go back",
                        "4D W>7")
                .endsWith("22 moves\n");
    }

    @Test
    void aGameThatWasNeverWinnableStaysWhereItIs() {
        assertThat(Run.withInput("draw\nb\n", "play", 1).out())
                .contains("could not be won from the start")
                .endsWith("1 move\n");
        assertThat(Run.withInput("back\n", "play", "deals/lost.log", "--max-nodes", 1)
                        .out())
                .contains("The search ended")
                .endsWith("88 moves\n");
    }

    @Test
    void aDifficultyPicksTheDealThatDealWouldList() {
        String seed = Run.of("deal", 1, "--winnable", 1, "--difficulty", "10..40")
                .out()
                .strip();
        assertThat(Run.of("play", 1, "--difficulty", "10..40").out()).startsWith("Deal " + seed + ", draw 3");
        assertEquals(2, Run.of("play", "--difficulty", "40..10").status());
    }

    @Test
    void aDifficultyThatNoDealHasIsGivenUp() {
        Run run = Run.of("play", 1, "--draw", 24, "--passes", 1, "--difficulty", "0..0");
        assertEquals(2, run.status());
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("none of 10,000 deals is known to be winnable with a difficulty of 0 to 0");
    }
}
