package klondike.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No command destroys a file, or blends two studies in one. */
class OutputsTest {
    private static final String ROWS = "deal,draw,verdict,moves,nodes,millis\n2,3,winnable,9,9,0\n";

    @TempDir
    Path folder;

    /** The words of a command line, in which a word that starts with @ is a file in the test's folder. */
    private Object[] words(String line) {
        return Stream.of(line.strip().split(" +"))
                .map(word -> word.startsWith("@") ? folder.resolve(word.substring(1)) : word)
                .toArray();
    }

    private Run run(String line) {
        return Run.of(words(line));
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @ParameterizedTest
    @CsvSource({
        "solve @g.log --quick --log @g.log, g.log, g.1.log",
        "solve 2 --quick --log @g.log, g.log, g.1.log",
        "solve 1 --log @a.csv, a.csv, a.1.csv",
        "replay --log @won.log @g.log, won.log, won.1.log",
        "replay @g.log --log @g.log, g.log, g.1.log",
        "rate --from @. --report @a.csv, a.csv, a.1.csv",
        "batch --seeds 2 --out @g.log --force, g.log, g.1.log",
        "batch --seeds 2 --logs @., 2-draw3.log, 2-draw3.1.log"
    })
    void anotherFileIsCopiedAside(String command, String name, String copy) throws IOException {
        file("g.log", "deal: 42\ndraw\n");
        file("2-draw3.log", "deal: 2\ndraw\n");
        file("won.log", run("solve 42 --quick --log -").out());
        file("a.csv", ROWS);
        String before = Files.readString(folder.resolve(name));
        Run run = run(command);
        assertThat(run.status()).isZero();
        assertThat(run.err()).contains("held before is now in", copy);
        assertThat(folder.resolve(copy)).hasContent(before);
        assertThat(folder.resolve(name)).content().isNotEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource({
        "solve 1 --log @out, solve 2 --quick --log @out, out",
        "replay deals/lost.log --log @out, replay @in --log @out, out",
        "rate --seeds 2 --report @out, rate --seeds 3 --report @out, out",
        "batch --seeds 2 --difficulty --out @out, batch --seeds 3 --out @out --force, out",
        "batch --seeds 2 --logs @., batch --seeds 2 --blind --effort 1 --logs @., 2-draw3.log"
    })
    void ownOutputIsReplacedUnlessItWasEdited(String first, String second, String name) throws IOException {
        file("in", "deal: 42\ndraw\n");
        run(first);
        String before = Files.readString(folder.resolve(name));
        assertThat(run(second).err()).doesNotContain("held before");
        assertThat(folder.resolve(name)).content(UTF_8).isNotEqualTo(before);
        file(name, "# my notes\n" + before);
        assertThat(run(second).err()).contains("held before");
    }

    @Test
    void ownOutputIsKeptIfItIsTheInput() throws IOException {
        run("solve 42 --quick --log @g.log");
        String before = Files.readString(folder.resolve("g.log"));
        run("solve @g.log --max-nodes 1 --log @./g.log");
        assertThat(folder.resolve("g.1.log")).hasContent(before);
    }

    @Test
    void aPlayedGameDoesNotBecomeTheOutputOfReplay() throws IOException {
        String played = run("replay deals/lost.log --log -").out();
        file("g.log", played);
        file("other.log", "deal: 42\ndraw\n");
        run("replay @g.log --log @g.log");
        run("replay @other.log --log @g.log");
        assertThat(folder.resolve("g.1.log")).hasContent(played);
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve 1 --log @a.csv", "rate --seeds 2 --report @a.csv", "play 1 --log @a.csv"})
    void aLockedFileIsLeftAlone(String command) throws IOException {
        Path rows = file("a.csv", ROWS);
        try (FileChannel channel = FileChannel.open(rows, StandardOpenOption.WRITE)) {
            channel.lock();
            assertThat(run(command)).isEqualTo(new Run(2, "", "klondike: another run is writing " + rows + "\n"));
        }
        assertThat(rows).hasContent(ROWS);
    }

    @ParameterizedTest
    @DisabledOnOs(OS.WINDOWS)
    @ValueSource(strings = {"batch --deals - --out @in --force", "solve - --log @in", "replay - --log @in"})
    void aFileOnStandardInputIsLeftAlone(String command) throws IOException, InterruptedException {
        Path in = file("in", "deal: 42\n");
        Process process = Run.process(List.of(), words(command))
                .redirectInput(in.toFile())
                .start();
        assertThat(process.waitFor()).isEqualTo(2);
        assertThat(in).hasContent("deal: 42\n");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aReaderOfAForcedFileCanFinish() throws IOException {
        try (InputStream reader = Files.newInputStream(file("a.csv", ROWS))) {
            assertThat(run("batch --seeds 3 --out @a.csv --force").status()).isZero();
            assertThat(reader).hasContent(ROWS);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkStaysALinkAndItsFileKeepsItsPermissions() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("real"));
        run("solve 1 --log @link");
        Files.setPosixFilePermissions(link, PosixFilePermissions.fromString("rw-------"));
        run("solve 2 --quick --log @link");
        assertThat(link).isSymbolicLink().content().startsWith("deal: 2\n");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(link)))
                .isEqualTo("rw-------");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("link", "real");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void redirectedStandardOutputIsAddedTo() throws IOException, InterruptedException {
        Path all = file("all", "earlier\n");
        Process process = Run.process(List.of(), words("solve 1 --log /dev/stdout"))
                .redirectOutput(Redirect.appendTo(all.toFile()))
                .start();
        assertThat(process.waitFor()).isZero();
        assertThat(all).content().startsWith("earlier\ndeal: 1\n").contains("Verdict: unwinnable");
    }

    @ParameterizedTest
    @CsvSource({
        "--blind --effort 1, --blind --effort 2, '(--effort 1, '",
        "--shorten, '', (--shorten",
        "'', --shorten, (no --shorten",
        "--logs @a, --logs @b, --logs a)",
        "'', --logs @b, no --logs)"
    })
    void aStudyIsResumedOnlyWithItsOwnOptions(String first, String second, String recorded) throws IOException {
        run("batch --seeds 1 --out @a.csv " + first);
        Path rows = Files.writeString(folder.resolve("a.csv"), "torn", StandardOpenOption.APPEND);
        String before = Files.readString(rows);
        Run other = run("batch --seeds 1..2 --out @a.csv --resume " + second);
        assertThat(other.status()).isEqualTo(2);
        assertThat(other.err()).contains("cannot resume", recorded);
        assertThat(rows).hasContent(before);
        assertThat(run("batch --seeds 1 --out @a.csv --resume " + first).err()).startsWith("1 deal");
    }

    @Test
    void aFileWithoutRecordedOptionsIsResumedWithAWarning() throws IOException {
        Path rows = file("a.csv", ROWS);
        assertThat(run("batch --seeds 2..3 --out @a.csv --resume").err()).contains("not on record", "2 deals");
        assertThat(rows).content().startsWith(ROWS + "3,3,winnable");
    }

    @Test
    void theReportStatesSeedsRulesAndVersion() throws IOException {
        file("a.csv", "deal,draw,verdict\n9,1,winnable\n2,1,winnable\npysol:5,1,unknown\npysol:6,1,winnable\n");
        run("rate --from @a.csv --report @page");
        assertThat(folder.resolve("page"))
                .content(UTF_8)
                .contains(
                        "Seeds: 2 of 2..9 in the solvitaire numbering; 5..6 in the pysol numbering.",
                        "Rules: draw 1",
                        "made by " + run("--version").out().strip());
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aClientGetsEachRowBeforeItSendsTheNextDeal() throws IOException {
        Process batch = Run.process(List.of(), "batch", "--deals", "-")
                .redirectError(Redirect.PIPE)
                .start();
        try (BufferedReader rows = batch.inputReader(UTF_8);
                Writer deals = batch.outputWriter(UTF_8)) {
            deals.append("1\n").flush();
            assertThat(rows.readLine()).startsWith("deal,");
            assertThat(rows.readLine()).startsWith("1,3,unwinnable");
            deals.append("2\n").flush();
            assertThat(rows.readLine()).startsWith("2,3,winnable");
            // The run is now waiting for a third deal, and must still be able to stop and give its tally.
            if (batch.supportsNormalTermination()) {
                batch.toHandle().destroy();
                assertThat(batch.errorReader(UTF_8).lines()).contains("klondike: interrupted");
            }
        } finally {
            batch.destroy();
        }
    }
}
