package klondike.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ForeignInputTest {
    @Test
    void allThatSolvePrintsCanBePastedIntoReplay() {
        String printed = Run.of("solve", "pysol:24", "--draw", 1, "--boards").out();
        assertThat(Run.withInput(printed, "replay", "-").out()).contains("valid, won");
    }

    @Test
    void replayNamesTheNotationAndRewritesItAsOurLog() {
        assertThat(Run.withInput("5C F5 6H F6", "replay", "-", "--deal", "klondike-solver:2")
                        .out())
                .contains("valid", "klondike-solver notation");
        assertThat(Run.withInput("5C F5 6H F6", "replay", "-", "--deal", "klondike-solver:2", "--log", "-")
                        .out())
                .startsWith("# klondike-solver:2\ndeal: JH | ")
                .contains("AC 5>F\nAH 6>F\n");
    }

    @Test
    void theNumberingAppliesToRangesAndToBareSeedsInAList() {
        assertThat(Run.of("batch", "--seeds", "24", "--numbering", "pysol").out())
                .contains("\npysol:24,3,");
        assertThat(Run.withInput("24\rsolvitaire:5\r", "batch", "--deals", "-", "--numbering", "pysol")
                        .out())
                .contains("\npysol:24,3,", "\n5,3,");
    }

    @Test
    void aRangeThatIsNoRandomSampleGetsAWarning() {
        assertThat(Run.of("rate", "--seeds", "exact:1..2").err()).contains("not a random sample");
        assertThat(Run.of("rate", "--seeds", "pysol:1..2").err()).doesNotContain("not a random sample");
    }

    @Test
    void aBadLineInAListCostsOnlyItsOwnRow() {
        Run run = Run.withInput("1\n1.13E+155\ngreenfelt:2\n", "batch", "--deals", "-");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.verdicts()).hasSize(2);
        assertThat(run.err()).contains("line 2", "spreadsheet");
    }
}
