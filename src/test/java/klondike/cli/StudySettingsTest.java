package klondike.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The settings file serves the result file that it was written for, and never stands in a run's way. */
class StudySettingsTest {
    @TempDir
    Path folder;

    /** Runs a command in which @ stands for the folder. */
    private Run run(String command) {
        return Run.of(Stream.of(command.split(" "))
                .map(word -> word.startsWith("@") ? folder.resolve(word.substring(1)) : word)
                .toArray());
    }

    @Test
    void theSettingsFollowAFileThatIsRenamed() throws IOException {
        run("batch --seeds 2..3 --blind --effort 1 --out @x.csv");
        run("batch --seeds 2..3 --blind --effort 30 --out @y.csv");
        Files.move(folder.resolve("y.csv"), folder.resolve("x.csv"), StandardCopyOption.REPLACE_EXISTING);
        assertThat(run("batch --seeds 2..4 --blind --effort 1 --out @x.csv --resume")
                        .err())
                .contains("made with (--effort 30");
        assertThat(run("batch --seeds 2..4 --blind --effort 30 --out @x.csv --resume")
                        .err())
                .startsWith("3 deals");
    }

    @Test
    void theSettingsOfOtherRowsAreIgnored() throws IOException {
        run("batch --seeds 2 --shorten --out @x.csv");
        Files.writeString(folder.resolve("x.csv"), run("batch --seeds 2").out());
        Run resumed = run("batch --seeds 2..3 --out @x.csv --resume");
        assertThat(resumed.status()).isZero();
        assertThat(resumed.err()).contains("not on record");
    }

    /** The text is that of the file's first version, which does not name its rows. */
    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void aReleasedSettingsFileIsObeyedWithAnyLineEnds(String end) throws IOException {
        Files.writeString(
                folder.resolve("x.csv"),
                run("batch --seeds 2 --blind --effort 1").out());
        Files.writeString(
                folder.resolve(".x.csv.settings"),
                "# The options that klondike batch --resume checks" + end + "--effort 1, no --shorten, no --logs"
                        + end);
        assertThat(run("batch --seeds 2..3 --blind --effort 2 --out @x.csv --resume")
                        .err())
                .contains("made with (--effort 1, no");
        assertThat(run("batch --seeds 2..3 --blind --effort 1 --out @x.csv --resume")
                        .err())
                .startsWith("2 deals");
    }

    @Test
    void settingsThatCannotBeKeptCostOnlyAWarning() throws IOException {
        Files.createDirectory(folder.resolve(".x.csv.settings"));
        assertThat(run("batch --seeds 2..4 --out @x.csv").err())
                .containsOnlyOnce("warning")
                .contains("3 deals");
        assertThat(run("batch --seeds 2..5 --out @x.csv --resume").err()).contains("4 deals");
    }

    @Test
    void gamesOfDifferentEffortsAreNotPooled() {
        run("batch --seeds 2 --blind --effort 1 --out @x.csv");
        run("batch --seeds 3 --blind --effort 2 --out @y.csv");
        run("batch --seeds 4 --blind --effort 2 --out @z.csv");
        assertThat(run("rate --blind --from @x.csv @y.csv").err()).contains("effort 2", "effort 1", "--compare");
        assertThat(run("rate --blind --from @x.csv @y.csv --compare").out()).contains("(2) Draw 3, effort 2, 1 deal");
        assertThat(run("rate --blind --from @y.csv @z.csv").out()).startsWith("Draw 3, 2 deals");
        assertThat(run("rate --from @x.csv @y.csv").out()).startsWith("Draw 3, 2 deals");
    }

    @Test
    void aResumedRunMakesTheLogsAndProofsThatAreMissing() throws IOException {
        String options = " --out @x.csv --logs @kept --proofs @kept";
        run("batch --seeds 1..2" + options);
        Files.delete(folder.resolve("kept/1-draw3.proof"));
        Files.delete(folder.resolve("kept/2-draw3.log"));
        Files.delete(folder.resolve("kept"));
        assertThat(run("batch --seeds 1..3 --resume" + options).err()).contains("3 deals: 2 winnable", "1 checked");
        assertThat(folder.resolve("kept").toFile().list()).containsOnly("1-draw3.proof", "2-draw3.log", "3-draw3.log");
        assertThat(Files.readAllLines(folder.resolve("x.csv"))).hasSize(4);
    }
}
