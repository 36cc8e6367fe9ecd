package klondike.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the blind player of a study knew and scored. No test here depends on how well it plays. */
class BlindStudiesTest {
    private static final String KNOWN = "knowing the order of the stock\n";
    private static final String UNSEEN = "knowing only the stock cards that have been drawn";

    @TempDir
    Path folder;

    /** Runs a command line with {@code --blind}, and then these arguments. */
    private static Run blind(String line, Object... more) {
        return Run.of(Stream.concat(Stream.of((line + " --blind").split(" +")), Stream.of(more))
                .toArray());
    }

    /** Rates a file whose lines are given with slashes between them. */
    private Run rate(String lines, String flags, Object... more) throws IOException {
        Path file = Files.writeString(folder.resolve("in.csv"), lines.replace('/', '\n') + "\n");
        return blind(
                "rate " + flags,
                Stream.concat(Stream.of("--from", file), Stream.of(more)).toArray());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--unseen-stock| blind,stock| Draw 3, unseen stock, 2 deals| true| false",
                "--passes 1| blind| Draw 3, 1 pass, 2 deals| true| false",
                "--scoring standard| blind,scoring,score| Draw 3, standard scoring, 2 deals| false| true",
                "--scoring vegas --passes 1 --unseen-stock| blind,stock,scoring,score| Draw 3, 1 pass, Vegas scoring, 2| true| true"
            })
    void aFileGivesTheFiguresOfItsRun(String flags, String columns, String start, boolean unseen, boolean scored) {
        Path out = folder.resolve("out.csv");
        blind("batch --effort 1 --seeds 1 " + flags, "--out", out);
        Run batch = blind("batch --effort 1 --seeds 1..2 --resume " + flags, "--out", out);
        assertThat(out).content().contains("millis," + columns + "\n");
        assertThat(batch.err()).startsWith(start).contains(unseen ? UNSEEN : KNOWN);
        assertThat(batch.err().contains("\nMean ")).isEqualTo(scored);
        assertThat(blind("rate", "--from", out).out()).isEqualTo(batch.err());

        String json = blind("rate --effort 1 --seeds 1..2 --json " + flags).out();
        assertThat(blind("rate --json " + flags, "--from", out).out()).isEqualTo(json);
        assertThat(json.contains("\"unseenStock\":true")).isEqualTo(unseen);
        assertThat(json.contains("\"scoreLow\":")).isEqualTo(scored);

        blind("batch --effort 1 --seeds 1 --force " + flags, "--out", out);
        assertThat(folder.resolve("out.1.csv")).doesNotExist();
    }

    @Test
    void gamesThatAreRatedApartHaveTheirOwnLogs() {
        for (String flags : List.of("--draw 3", "--scoring vegas", "--unseen-stock", "--unseen-stock --passes 1")) {
            blind("batch --effort 1 --seeds 1 " + flags, "--logs", folder);
        }
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder(
                        "1-draw3.log", "1-draw3-vegas.log", "1-draw3-unseen.log", "1-draw3-passes1.log");
    }

    @ParameterizedTest
    @CsvSource({
        "--unseen-stock, --draw 3, its columns are not",
        "--draw 3, --unseen-stock, its columns are not",
        "--scoring vegas, --draw 3, its columns are not",
        "--scoring vegas, --scoring standard, 'it has deal 1 at draw 3, Vegas scoring'"
    })
    void otherGamesAreNotResumed(String first, String second, String message) throws IOException {
        Path out = folder.resolve("out.csv");
        blind("batch --effort 1 --seeds 1 " + first, "--out", out);
        String before = Files.readString(out);
        assertThat(blind("batch --effort 1 --seeds 1..2 --resume " + second, "--out", out)
                        .err())
                .contains(message);
        assertThat(out).hasContent(before);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "stock/2,winnable,won,known/3,winnable,won,unseen| --json| of draw 3, unseen stock and earlier ones of draw 3;",
                "note/2,winnable,won/deal,verdict,blind,stock/3,winnable,won,unseen| --json| unseen stock and earlier",
                "scoring,score/2,winnable,won,vegas,208/3,winnable,won,standard,600| --json| give --compare",
                "scoring,score/2,winnable,won,,/3,winnable,won,standard,600| --json| give --compare",
                "note/2,winnable,won| --unseen-stock| line 2: deal 2 was played knowing the order of the stock",
                "note/2,winnable,won| --scoring vegas| standard scoring, but Vegas scoring was asked for",
                "score/2,winnable,won,600| --scoring standard| deal 2 has no score",
                "scoring,score/2,winnable,won,vegas,208| --scoring standard| Vegas scoring, but standard scoring was asked",
                "stock,passes/2,winnable,won,known,3| --json| under a pass limit it is always unseen",
                "scoring,score/2,winnable,lost,vegas,| --json| score should be a whole number",
                "scoring,score/2,winnable,lost,vegas,-57| --json| score should be -52 to 208, not -57",
                "scoring,score/2,winnable,lost,standard,-2| --json| score should be 0 to 780, not -2",
                "scoring,score/2,winnable,lost,vegas,52| --json| lost cannot have the Vegas score 52",
                "scoring,score/2,winnable,won,vegas,3| --json| won cannot have the Vegas score 3",
                "scoring,score/2,winnable,lost,vegas,3/2,winnable,lost,vegas,-2| --json| -2 points here, but 3"
            })
    void aFileThatDoesNotFitIsRefused(String lines, String flags, String message) throws IOException {
        Run run = rate("deal,verdict,blind," + lines, flags);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-12", "-12.0", "-12,00", "\"-12\"", "'-12", "\u221212", "(12)", "(12.00)"})
    void aNegativeScoreIsReadAsSpreadsheetsSaveIt(String cell) throws IOException {
        assertThat(rate("deal;verdict;blind;scoring;score/2;winnable;lost;Vegas;" + cell, "--json")
                        .out())
                .contains("\"score\":-12.0,");
    }

    @Test
    void theMeanScoreHasTheIntervalOfPerfectPlayWithTheSameCardsHome() throws IOException {
        String lines = "deal,verdict,home,blind,scoring,score/1,unwinnable,8,lost,vegas,-12/2,winnable,52,won,vegas,208"
                + "/3,unwinnable,4,lost,vegas,-32/4,unwinnable,16,lost,vegas,28/1,unwinnable,8,lost,vegas,-12";
        String mean = "Mean Vegas score 48.00 (95% interval -17.40 to 142.79), ";
        Path page = folder.resolve("page.html");
        assertThat(rate(lines, "--best", "--report", page).out())
                .contains(mean + "in the blind player's games", mean + "with all cards known");
        assertThat(page).content().contains(mean + "in the blind player's games");
    }

    @Test
    void gamesOfEachKindAreComparedButTheirVerdictsMerge() throws IOException {
        String lines = "deal,verdict,blind,stock,scoring,score/2,winnable,won,known/2,winnable,lost,unseen,vegas,-7";
        Path page = folder.resolve("page.html");
        assertThat(rate(lines, "--compare", "--report", page).out())
                .contains(
                        "(1) Draw 3, 1 deal",
                        KNOWN,
                        "(2) Draw 3, Vegas scoring, unseen stock, 1 deal",
                        UNSEEN,
                        "1 won only under (1)")
                .containsOnlyOnce("Mean Vegas score");
        assertThat(page)
                .content()
                .contains(
                        "except under a pass limit or with an unseen stock",
                        "<td>Draw 3, Vegas scoring, unseen stock<",
                        "score -7.00");
        assertThat(Run.of("rate", "--from", folder.resolve("in.csv")).out()).startsWith("Draw 3, 1 deal: 1 winnable");

        rate("deal,passes,verdict,blind/2,3,winnable,won", "", "--report", page);
        assertThat(page).content().contains(UNSEEN).doesNotContain("order of the stock");
    }

    @Test
    void aListSaysWhatWasKnownOverAllItsDealsAndHidesNoScoring() {
        String list = "deal,passes\n1,1\n1,\n\"deal: 2\nscoring: vegas\",\n";
        Run run = Run.withInput(list, "batch", "--deals", "-", "--blind", "--effort", 1);
        assertThat(run.out().lines()).hasSize(3);
        assertThat(run.err()).contains("no column for scoring", "except under a pass limit");
    }

    @Test
    void anUnseenStockNeedsABlindPlayer() {
        for (String command : List.of("batch", "rate")) {
            assertThat(Run.of(command, "--seeds", 1, "--unseen-stock").err()).contains("add --blind");
        }
    }
}
