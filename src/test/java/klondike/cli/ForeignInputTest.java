package klondike.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ForeignInputTest {
    @Test
    void allThatSolvePrintsCanBePastedIntoReplay() {
        String printed = Run.of("solve", "pysol:24", "--draw", 1, "--boards").out();
        assertThat(Run.withInput(printed, "replay", "-").out()).contains("valid, won");
    }

    @Test
    void replayNamesTheNotationAndRewritesItAsOurLog() {
        assertThat(Run.withInput("5C F5 6H F6", "replay", "-", "--deal", "klondike-solver:2", "--draw", 3)
                        .out())
                .contains("valid", "klondike-solver notation");
        assertThat(Run.withInput("5C F5 6H F6", "replay", "-", "--deal", "klondike-solver:2", "--draw", 3, "--log", "-")
                        .out())
                .startsWith("# klondike-solver:2\ndeal: JH | ")
                .contains("AC 5>F\nAH 6>F\n");
    }

    @Test
    void theNumberingAppliesToRangesAndToBareSeedsInAList() {
        assertThat(Run.of("batch", "--seeds", "24", "--numbering", "pysol", "--draw", 3)
                        .out())
                .contains("\npysol:24,3,");
        assertThat(Run.withInput("24\rsolvitaire:5\r", "batch", "--deals", "-", "--numbering", "pysol", "--draw", 3)
                        .out())
                .contains("\npysol:24,3,", "\n5,3,");
    }

    @Test
    void aRangeThatIsNoRandomSampleGetsAWarning() {
        assertThat(Run.of("rate", "--seeds", "exact:1..2").err()).contains("not a random sample");
        assertThat(Run.of("rate", "--seeds", "pysol:1..2", "--draw", 3).err()).doesNotContain("not a random sample");
    }

    @Test
    void aListMayMixBoardsOfSeveralLinesWithOtherDeals() {
        StringBuilder list = new StringBuilder();
        for (String format : List.of("pysol", "pysol", "board", "board", "json", "digits")) {
            list.append(Run.of("deal", 1, "--format", format).out().replace("], ", "],\n"));
        }
        Run run = Run.withInput(list + "Talon: AS\nKS\n1\n", "batch", "--deals", "-", "--draw", 3);
        assertThat(run.verdicts()).hasSize(7).allMatch(row -> row.startsWith("9D | 4C AS |") || row.startsWith("1,"));
        assertThat(run.err()).contains("line " + (list.toString().lines().count() + 1) + ": a board has 7 columns");
    }

    @Test
    void movesThatAreLegalOnlyAtDrawOneSaySo() {
        String log = Run.of("solve", 42, "--draw", 1, "--log", "-").out();
        assertThat(Run.withInput(log.replace("draw: 1", ""), "replay", "-").err())
                .contains("--draw 1");
        assertThat(Run.withInput("deal: 42\nKS 1>F", "replay", "-").err()).isEmpty();
    }

    @Test
    void anUnreadableLogHasItsJsonObject() {
        Run run = Run.withInput("deal: 42\nnonsense", "replay", "-", "--json");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).startsWith("{\"file\":\"-\",\"valid\":false,\"error\":\"standard input: line 2");
    }

    @Test
    void aLogOfAMillionMovesIsCheckedInASmallHeap(@TempDir Path folder) throws Exception {
        Path log = Files.writeString(
                folder.resolve("long.log"), "deal: 42\n" + ("draw\n".repeat(8) + "recycle\n").repeat(111_112));
        Process check = Run.process(List.of("-Xmx40m"), "check", log, "--memory", "128m")
                .start();
        assertThat(check.waitFor()).isZero();
        assertThat(Run.of("check", log, "--memory", "64m").err()).contains("memory limit; raise --memory");
    }

    @Test
    void aBadLineInAListCostsOnlyItsOwnRow() {
        Run run = Run.withInput("1\n1.13E+155\ngreenfelt:2\n", "batch", "--deals", "-");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.verdicts()).hasSize(2);
        assertThat(run.err()).contains("line 2", "spreadsheet");
    }
}
