package klondike.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code replay} on folders, and its CSV. */
class GradingTest {
    private static final String TOTALS = "4 files: 1 won, 1 unfinished, 1 invalid, 1 unreadable";

    @TempDir
    Path folder;

    @BeforeEach
    void handIn() throws IOException {
        Files.copy(Path.of("deals/won.log"), folder.resolve("a.log"));
        Files.writeString(folder.resolve("b, \"2\".TXT"), "deal: 42\nAD>F\n");
        Files.writeString(folder.resolve("c.log"), "deal: 42\ndraw\nrecycle\n");
        Files.writeString(folder.resolve("d.log"), "deal: 42\nnonsense\n");
        Files.writeString(folder.resolve("._a.log"), "hidden");
        Files.writeString(folder.resolve("grades.csv"), "not a log");
    }

    private String relative(String text) {
        return text.replace(folder + "/", "");
    }

    @Test
    void everyFileOfAFolderGetsItsRow() {
        Run run = Run.of("replay", folder, "--csv");

        assertThat(relative(run.out()).lines())
                .satisfiesExactly(
                        row -> assertThat(row).isEqualTo("file,deal,draw,valid,result,score,moves,home,error"),
                        row -> assertThat(row).matches("a.log,.*,true,won,\\d+,\\d+,52,"),
                        row -> assertThat(row).isEqualTo("\"b, \"\"2\"\".TXT\",42,3,true,unfinished,15,1,1,"),
                        row -> assertThat(row).matches("c.log,42,3,false,unfinished,0,1,0,\"?line 3: recycle: .*"),
                        row -> assertThat(row).matches("d.log,,,false,,,,,\"?d.log: line 2: .*"));
        assertThat(run.err().lines()).last().isEqualTo(TOTALS);
        assertThat(run.status()).isEqualTo(2);
        assertThat(Run.of("replay", folder, "--json").out()).hasLineCount(4);
    }

    @Test
    void totalsAreForFoldersAndLeaveTheOutputForFilesAlone() {
        Run all = Run.of("replay", folder);
        Run two = Run.of("replay", folder.resolve("a.log"), folder.resolve("c.log"));

        assertThat(all.out()).hasLineCount(3);
        assertThat(all.err()).contains(TOTALS);
        assertThat(two.out()).hasLineCount(2);
        assertThat(two.err()).isEmpty();
        assertThat(two.status()).isEqualTo(1);
    }

    @Test
    void aRuleOfAnyLogGetsAColumn() {
        Run run = Run.withInput(
                "deal: 42\npasses: 2\nscoring: vegas\nAD>F", "replay", folder.resolve("c.log"), "-", "--csv");

        assertThat(relative(run.out()))
                .startsWith(
                        "file,deal,draw,passes,scoring,valid,result,score,moves,home,error\nc.log,42,3,unlimited,standard,")
                .endsWith("\n-,42,3,2,vegas,true,unfinished,-47,1,1,\n");
    }

    @ParameterizedTest
    @CsvSource({"1, 1g, 0", "42, 1g, ''", "1, 1, unknown"})
    void analysisAddsTheLosingMove(int seed, String nodes, String firstLost) {
        assertThat(Run.withInput("deal: " + seed, "replay", "-", "--csv", "--analyse", "--max-nodes", nodes)
                        .out())
                .endsWith(",error,firstLost\n-," + seed + ",3,true,unfinished,0,0,0,," + firstLost + "\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1.log", "+1.log", "-1.log", "@x.log", " =1.log"})
    void aFileNameIsNeverAFormula(String name) {
        assertThat(Run.of("replay", "--csv", "--", name).out()).contains("\n'" + name + ",,,false,");
    }

    @Test
    void aFolderWithNoLogDoesNotPass(@TempDir Path empty) {
        Run run = Run.of("replay", empty, "--csv");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).contains(empty + ",,,false,", "this folder has no file named");
    }

    @ParameterizedTest
    @CsvSource({"--csv, --json, not both", "--csv, --boards, not both", "--log, -, a folder was given"})
    void optionsThatClashAreRefused(String first, String second, String error) {
        Run run = Run.of("replay", folder, first, second);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(error);
    }
}
