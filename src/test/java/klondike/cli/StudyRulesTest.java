package klondike.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import klondike.Position;
import klondike.Rules;
import klondike.deal.SeedRange;
import klondike.solver.Solver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Studies under other rules, with the most cards home, and compared with each other. */
class StudyRulesTest {
    @TempDir
    Path folder;

    /** Writes a file whose lines are given with slashes between them. */
    private Path file(String name, String lines) throws IOException {
        return Files.writeString(folder.resolve(name), lines.replace('/', '\n') + "\n");
    }

    @Test
    void theRulesAreWrittenResumedAndReadBack() throws IOException {
        Path out = folder.resolve("out.csv");
        Run.of("batch", "--seeds", "1", "--passes", "3", "--no-back", "--out", out);
        assertThat(Run.of("batch", "--seeds", "1..2", "--passes", "2", "--no-back", "--out", out, "--resume")
                        .err())
                .contains("it has deal 1 at draw 3, 3 passes, no cards back");
        assertThat(Run.of("batch", "--seeds", "1..2", "--passes", "3", "--no-back", "--out", out, "--resume")
                        .err())
                .startsWith("Draw 3, 3 passes, no cards back, 2 deals");
        assertThat(out).content().startsWith("deal,draw,passes,back,verdict,moves,nodes,millis\n1,3,3,no,unwinnable");
        assertThat(Run.of("batch", "--deals", out).out()).contains("\n2,3,3,no,");
        assertThat(Run.of("rate", "--from", out, "--draw", "3", "--json").out())
                .startsWith("{\"draw\":3,\"passes\":3,\"back\":");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "deal,draw,verdict/1,3,unwinnable| --passes=3| 3 passes was asked for",
                "deal,draw,verdict/1,3,unwinnable| --no-back| no cards back was asked for",
                "deal,draw,passes,verdict/1,3,2,unwinnable| --passes=unlimited| 2 passes",
                "deal,draw,passes,verdict/1,3,0,unwinnable| --json| from 1 up",
                "deal,draw,back,verdict/1,3,no,unwinnable/2,3,,winnable| --json| give --compare",
                "deal,verdict/1,unwinnable| --best| no home column",
                "deal,verdict,home/1,unwinnable,53| --best| home should be 0 to 52",
                "deal,verdict,home/1,unwinnable,52| --best| the verdict is unwinnable, but home is 52",
                "deal,verdict,home/1,unwinnable,7/1,unwinnable,8| --best| 8 cards home here, but 7",
                "deal,verdict/1,unwinnable| --scoring=vegas| add --blind"
            })
    void aFileThatDoesNotFitIsRefused(String lines, String flag, String message) throws IOException {
        Run run = Run.of("rate", "--from", file("in.csv", lines), flag);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }

    @Test
    void eachDealOfAListKeepsItsOwnRules() throws IOException {
        Run run = Run.of("batch", "--deals", file("in.csv", "deal,passes/1,2/1,"), "--no-back");
        assertThat(run.out()).contains("\n1,3,2,no,unwinnable", "\n1,3,unlimited,no,unwinnable");
        assertThat(run.err()).contains("different rules");
    }

    @Test
    void aLogInAListIsWrittenWithItsPassesLeftOrNotAtAll() throws IOException {
        String log = "\"deal: 1/draw: 3/passes: 3/" + "draw/".repeat(8) + "recycle\"";
        Run refused = Run.of("batch", "--deals", file("bare.csv", "deal/" + log));
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.out().lines()).hasSize(1);
        assertThat(refused.err()).contains("no column for passes");
        assertThat(Run.of("batch", "--deals", file("in.csv", "deal,passes/" + log + ","))
                        .out())
                .contains(",3,2,unwinnable");
    }

    @Test
    void theBestLineOfALostDealIsCountedAndLogged() {
        Position deal =
                SeedRange.of(1, 1).deals(Rules.DRAW_THREE.withPasses(1)).next().position();
        int home = new Solver().solveBest(deal).home();
        Run run = Run.of("batch", "--seeds", "1", "--passes", "1", "--best", "--logs", folder);
        assertThat(run.out()).contains("millis,home\n1,3,1,unwinnable,,").endsWith("," + home + "\n");
        assertThat(Run.of("replay", folder.resolve("1-draw3-passes1.log")).out())
                .contains("valid");
        assertThat(Run.of("rate", "--seeds", "1", "--passes", "1", "--best", "--json")
                        .out())
                .contains("\"home\":" + home + ".0,", "\"vegas\":" + (5 * home - 52) + ".0,");
        assertThat(Run.of("batch", "--seeds", "1", "--best", "--max-nodes", "5").out())
                .endsWith(",\n");
    }

    @Test
    void anUnprovedDealLowersTheMeanUntilAnotherFileProvesIt() throws IOException {
        Path first = file("first.csv", "deal,verdict/1,unwinnable/2,winnable/3,unwinnable/4,unknown");
        Path second = file("second.csv", "deal,verdict,home/1,unwinnable,8/3,unknown,/4,unwinnable,");
        Path third = file("third.csv", "deal,verdict,home/3,unwinnable,4/4,unwinnable,16/1,unwinnable,8");
        assertThat(Run.of("rate", "--from", first, second, "--best").out())
                .contains(
                        "4 deals: 1 winnable, 3 unwinnable",
                        "home at least 15.00 (95% interval 3.25 to 50.40)",
                        "unproved for 2 deals");
        assertThat(Run.of("rate", "--from", first, second, third, "--best").out())
                .contains("home 20.00 (95% interval 6.92 to 38.96)", "score 48.00 (")
                .doesNotContain("unproved");
    }

    @Test
    void rulesAreComparedOnTheDealsThatTheyShare() throws IOException {
        StringBuilder loose =
                new StringBuilder("deal,draw,verdict/pysol:1,3,unwinnable/4294967295,3,unknown/500,3,winnable");
        StringBuilder strict =
                new StringBuilder("deal,draw,back,verdict/pysol:1,3,no,winnable/4294967295,3,no,winnable");
        for (int seed = 1; seed <= 98; seed++) {
            loose.append("/" + seed + ",3," + (seed <= 80 ? "winnable" : "unwinnable"));
            strict.append("/" + seed + ",3,no," + (seed <= 60 ? "winnable" : "unwinnable"));
        }
        Path one = file("loose.csv", loose.toString());
        Path other = file("strict.csv", strict.toString());
        Path apart = file("apart.csv", "deal,draw,verdict/999,1,winnable");
        Path page = folder.resolve("page.html");
        assertThat(Run.of("rate", "--from", one, other, apart, "--compare", "--report", page)
                        .out())
                .contains(
                        "(1) Draw 3, 101 deals",
                        "(2) Draw 3, no cards back, 100 deals",
                        "(1) and (2) share 100 deals: 20 winnable only under (1), 1 only under (2), 1 unknown",
                        "19.00 points (95% interval 8.88 to 27.10)")
                .doesNotContain("and (3)");
        assertThat(page).content().contains("<svg", "Draw 3, no cards back: 62.00%", "<td>8.88 to 27.10</td>");
        assertThat(Run.of("rate", "--from", one, other, "--compare", "--json").out())
                .startsWith("{\"rates\":[{\"draw\":3,")
                .contains("}],\"pairs\":[{\"first\":0,\"second\":1,\"deals\":100,\"onlyFirst\":20,\"onlySecond\":1,");
    }

    @Test
    void aReportCitesOnlyTheRateOfItsOwnRules() throws IOException {
        Path page = folder.resolve("page.html");
        Run.of("rate", "--from", file("a.csv", "deal,draw,back,verdict/2,3,no,winnable"), "--report", page);
        assertThat(page).content().contains("81.524", "unlimited passes").doesNotContain("may come back");
        Run.of("rate", "--from", file("b.csv", "deal,draw,passes,verdict/2,3,3,winnable"), "--report", page);
        assertThat(page).content().contains("3 passes").doesNotContain("Blake", "unlimited");
    }

    @Test
    void aRefusedRunLeavesNoNewFolder() throws IOException {
        Path out = file("out.csv", "notes");
        Path kept = Files.createDirectory(folder.resolve("kept"));
        assertThat(Run.of("batch", "--seeds", "1", "--out", out, "--resume", "--logs", kept.resolve("new/logs"))
                        .status())
                .isEqualTo(2);
        assertThat(kept).isEmptyDirectory();
    }
}
