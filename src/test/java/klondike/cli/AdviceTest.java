package klondike.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import klondike.PlayerView;
import klondike.advice.Difficulty;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AdviceTest {
    @TempDir
    Path folder;

    @Test
    void aTypedPositionGetsTheSameHintAsTheDealThatLooksLikeIt() {
        String typed = PlayerView.of(Fixtures.seed(42, 3)).toString();
        Run hint = Run.of("hint", typed, "--json");
        assertEquals(Run.of("hint", 42, "--json"), hint);
        assertTrue(hint.out().contains("\"chance\""), hint.out());
    }

    @Test
    void solveRefusesUnknownCards() {
        Run run = Run.of("solve", PlayerView.of(Fixtures.seed(42, 3)));
        assertEquals(2, run.status());
        assertTrue(run.err().contains("<??>"), run.err());
    }

    @Test
    void aPeekThatRunsOutIsUndecided() {
        assertEquals(3, Run.of("hint", 42, "--peek", "--max-nodes", 1).status());
    }

    @Test
    void blindGamesAreLoggedAndTheirLossesExplained() throws IOException {
        Run batch = Run.of("batch", "--seeds", "1..12", "--blind", "--effort", 4, "--difficulty", "--logs", folder);
        List<String> rows = batch.out().lines().toList();
        assertEquals("deal,draw,verdict,moves,nodes,millis,blind,difficulty", rows.get(0));

        Set<String> endings = new HashSet<>();
        for (String row : rows.subList(1, rows.size())) {
            String[] cells = row.split(",", -1);
            String ending = cells[6].equals("won")
                    ? "The game was won."
                    : cells[2].equals("winnable") ? "The game was lost at move" : "could not be won from the start";
            Run replay = Run.of("replay", folder.resolve(cells[0] + "-draw3.log"), "--analyse");
            assertTrue(replay.out().contains(ending), row + replay);
            endings.add(ending);
        }
        assertEquals(3, endings.size());

        Path csv = Files.writeString(folder.resolve("blind.csv"), batch.out());
        assertEquals(
                Run.of("rate", "--seeds", "1..12", "--blind", "--effort", 4).out(),
                Run.of("rate", "--from", csv, "--blind").out());
    }

    @Test
    void winnableDealsCanBePickedByDifficulty() {
        List<String> seeds = Run.of("deal", 1, "--winnable", 3, "--difficulty", "10..40")
                .out()
                .lines()
                .toList();
        assertEquals(3, seeds.size());
        for (String seed : seeds) {
            int difficulty = Difficulty.of(Fixtures.seed(Long.parseLong(seed), 3));
            assertTrue(10 <= difficulty && difficulty <= 40, seed);
        }
    }

    @Test
    void unknownCardsMayBeInJson() {
        String json = Run.of("deal", 42, "--format", "json").out().replaceAll("\"\\w+[shdc]\"(?!\\s*:)", "\"<??>\"");
        assertTrue(json.contains("<??>"));
        assertEquals(Run.of("hint", 42), Run.withInput(json, "hint", "-"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"--passes=3", "--unseen-stock"})
    void aHintOnAnUnseenStockNamesNoneOfItsCards(String option) {
        // No card can move in this opening, so the advice has to be a draw.
        String opening = "2S 2H 2D 2C 4S 4H 4D";
        assertEquals(
                "  1. draw     # shows an unseen card",
                Run.of("hint", opening, option, "--effort", 4)
                        .out()
                        .lines()
                        .findFirst()
                        .orElseThrow());
        assertEquals(
                Run.of("hint", "9D AS JC 6D JH AH JD", option, "--effort", 4).out(),
                Run.of("hint", 1, option, "--effort", 4).out());
    }

    @Test
    void aHintSaysWhenItWasCutShort() {
        assertTrue(Run.of("hint", 2, "--timeout", "1ms", "--effort", 5000).out().contains("cut short"));
        Run json = Run.of("hint", 2, "--timeout", "1ms", "--effort", 5000, "--json");
        assertTrue(json.out().endsWith(",\"cutShort\":true}\n"), json.out());
        assertEquals(
                Run.of("hint", 2, "--effort", 4, "--json"),
                Run.of("hint", 2, "--effort", 4, "--timeout", "1h", "--json"));
    }

    @Test
    void theAnalysisOfAWinnableGameSaysHowToGoOn() {
        String log = "deal: 42\nAD>F\n";
        String advice = Run.withInput(log, "hint", "-", "--peek").out().replaceFirst("The game can still.*\n", "");
        String out = Run.withInput(log, "replay", "-", "--analyse").out();
        assertTrue(out.endsWith("The game can still be won.\nThis keeps the win:\n" + advice), out);
    }
}
