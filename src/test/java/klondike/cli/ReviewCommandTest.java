package klondike.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewCommandTest {
    /** Drawing past TS on the only pass buries it under cards that have nowhere to go. */
    private static final String BLUNDER =
            "deal: | | | | | | | | TS QS JS KS | 9S KH KD KC\ndraw: 1\npasses: 1\nback: no\ndraw\ndraw\n";

    @TempDir
    Path folder;

    @Test
    void aSoundMoveThatLostIsBadLuck() {
        assertThat(Run.of("replay", "deals/lost.log", "--review").out().replace('\n', ' '))
                .contains(
                        "100% |",
                        "Luckiest: ",
                        "Unluckiest: ",
                        "In hindsight, the game was lost at move 22, 4D W>7. That was bad luck")
                .doesNotContain("Move 22");
    }

    @Test
    void aLogWithUnknownCardsHasNoHindsightAndVegasSaysWhatIsMeasured() {
        String log = Run.withInput("AS>F\n4C\n", "play", "9D AS JC 6D JH AH JD", "--scoring", "vegas", "--log", "-")
                .out();
        assertThat(Run.withInput(log, "replay", "-", "--review").out())
                .contains("not the Vegas score", "From an estimated")
                .doesNotContain("hindsight");
    }

    @Test
    void theSheetGradesDecisions() {
        assertThat(Run.withInput(BLUNDER, "replay", "-", "--review", "--csv")
                        .out()
                        .lines())
                .satisfiesExactly(
                        header -> assertThat(header).endsWith(",chance,givenAway,luck,mistakes"),
                        row -> assertThat(row).endsWith(",1"));
    }

    @Test
    void rateReadsTheSheet() throws IOException {
        Path sheet = Files.writeString(
                folder.resolve("grades.csv"),
                Run.of("replay", "deals/won.log", "deals/lost.log", "--csv").out());
        assertThat(Run.of("rate", "--from", sheet, "--json").out())
                .contains("\"won\":1", "\"lost\":1", "\"rate\":0.5", "\"low\":0.09");
    }

    @Test
    void theGameShowsIt() {
        assertThat(Run.withInput("AD>F\nv\n", "play", 42).out())
                .contains("100% |", "From an estimated")
                .doesNotContain("hindsight");
    }

    @Test
    void aTypedPositionIsShownAndAWrongOneGetsAnExample() {
        assertThat(Run.of("hint", "KS | ?? QH | | | | | | ?? KD | ?? | QS JH TD KC")
                        .err())
                .contains("Foundations: QS JH TD KC");
        String error = Run.of("hint", "KS | QH").err();
        assertThat(Run.of("hint", error.split("as in '", -1)[1].split("'", -1)[0])
                        .status())
                .isZero();
    }
}
