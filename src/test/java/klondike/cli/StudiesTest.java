package klondike.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import klondike.cli.print.ProgressBar;
import klondike.study.Tally;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StudiesTest {
    private static final String HEADER = "deal,draw,verdict,moves,nodes,millis\n";

    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static String withoutMillis(String csv) {
        return csv.replaceAll(",\\d+\n", "\n");
    }

    @Test
    void aFileCutAtAnyByteResumesToTheSameRows() throws IOException {
        String whole = Run.of("batch", "--seeds", "2..4").out();
        for (int length = 0; length <= whole.length(); length++) {
            Path out = file("out.csv", whole.substring(0, length));
            Run run = Run.of("batch", "--seeds", "2..4", "--out", out, "--resume");
            assertThat(run.err()).contains("3 deals: ");
            assertThat(withoutMillis(Files.readString(out))).isEqualTo(withoutMillis(whole));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2,3,winnable,9,9,0| where this run has deal 1 at draw 3",
                "1,1,unwinnable,,9,0| it has deal 1 at draw 1",
                "1,3,unwinnable,,9,0/2,3,winnable,9,9,0| past the end of this run",
                "1,3,maybe,,9,0| line 2: verdict should be one of"
            })
    void anotherRunsFileIsRefusedAndLeftAlone(String rows, String message) throws IOException {
        String text = HEADER + rows.replace('/', '\n') + "\ntorn";
        Path out = file("out.csv", text);
        Run run = Run.of("batch", "--seeds", "1", "--out", out, "--resume");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("cannot resume", message);
        assertThat(out).hasContent(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"my notes", "deal,verdict\n", "deal;draw;verdict;moves;nodes;millis\n"})
    void aFileIsOverwrittenOnlyByForce(String text) throws IOException {
        Path out = file("out.csv", text);
        assertThat(Run.of("batch", "--seeds", "2", "--out", out).err()).contains("--force");
        assertThat(Run.of("batch", "--seeds", "2", "--out", out, "--resume").status())
                .isEqualTo(2);
        assertThat(Run.of("batch", "--deals", out, "--out", out, "--force").status())
                .isEqualTo(2);
        assertThat(out).hasContent(text);
        assertThat(Run.of("batch", "--seeds", "2", "--out", out, "--force").status())
                .isZero();
        assertThat(out).content().startsWith(HEADER + "2,3,winnable");
    }

    @Test
    @Timeout(120)
    void aFileThatAnotherRunIsWritingIsLeftAlone() throws IOException, InterruptedException {
        Path out = folder.resolve("out.csv");
        Process first =
                Run.process(List.of(), "batch", "--deals", "-", "--out", out).start();
        try {
            // The first run goes on for as long as its input stays open.
            try (OutputStream deals = first.getOutputStream()) {
                deals.write("2\n".repeat(30).getBytes(UTF_8));
                deals.flush();
                while (first.isAlive() && out.toFile().length() == 0) {
                    Thread.sleep(10);
                }
                for (String flag : List.of("--force", "--resume")) {
                    assertThat(Run.of("batch", "--seeds", "3", "--out", out, flag))
                            .isEqualTo(new Run(2, "", "klondike: another run is writing " + out + "\n"));
                }
            }
            assertThat(first.waitFor()).isZero();
        } finally {
            first.destroy();
        }
        assertThat(Files.readAllLines(out)).hasSize(31);
        assertThat(Run.of("batch", "--seeds", "3", "--out", out, "--force").status())
                .isZero();
    }

    @Test
    void aBlindRateOfAFileWithoutBlindGamesNamesTheFlag() {
        assertThat(Run.withInput(HEADER + "2,3,winnable", "rate", "--from", "-", "--blind")
                        .err())
                .endsWith("deal 2 has no blind result; make the file with batch --blind\n");
    }

    @Test
    void unknownDealsAreRetriedAndMerged() throws IOException {
        Path first = file(
                "first.csv",
                Run.of("batch", "--seeds", "1..40", "--max-nodes", 60).out());
        Run retry = Run.of("batch", "--deals", first, "--only", "unknown");
        assertThat(retry.verdicts())
                .hasSize((int) Files.readAllLines(first).stream()
                        .filter(row -> row.contains("unknown"))
                        .count())
                .isNotEmpty();
        Path second = file("second.csv", retry.out());
        Run direct = Run.of("rate", "--seeds", "1..40");
        assertThat(Run.of("rate", "--from", first, second, first)).isEqualTo(direct);
        assertThat(Run.of("rate", "--from", second, first)).isEqualTo(direct);
        assertThat(Run.of("rate", "--from", folder)).isEqualTo(direct);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "solvitaire:4294967295,3,unwinnable| deal 4294967295 is unwinnable here, but winnable",
                "7,1,winnable| give --compare",
                "=cmd(),3,winnable| '=cmd()' is not"
            })
    void aRowThatCannotBeMergedIsNamed(String row, String message) {
        Run run = Run.withInput(HEADER + "4294967295,3,winnable\n" + row, "rate", "--from", "-");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("line 3", message);
    }

    @Test
    void aSpreadsheetsCopyReadsLikeTheOriginal() {
        String saved =
                "\uFEFFMy study;;;\r\n;;;\r\n\"Verdict\";Nodes;Deal;Draw\r\n\"winnable\";1.234;2;1,0\r\n;;;\r\nUnwinnable;7;1;1\r\n";
        assertThat(Run.withInput(saved, "rate", "--from", "-").out())
                .startsWith("Draw 1, 2 deals: 1 winnable, 1 unwinnable");
    }

    @Test
    void logsAreKeptForWinsAndReplay() {
        Run.of("batch", "--seeds", "1..2", "--logs", folder);
        assertThat(folder.toFile().list()).containsExactly("2-draw3.log");
        assertThat(Run.of("replay", folder.resolve("2-draw3.log")).out()).contains("valid, won");
    }

    @Test
    void theReportStandsAloneAndKeepsTextAsText() throws IOException {
        Path rows = file(
                "a&b$1{{rate}}.csv", HEADER + "KS | <JD> QH | | | | | | KD | QD KH | QS JH TD KC,3,winnable,9,12,0\n");
        Path page = folder.resolve("rate.html");
        assertThat(Run.of("rate", "--from", rows, "--report", page).status()).isZero();
        assertThat(page)
                .content(UTF_8)
                .contains("a&amp;b$1{{rate}}.csv", ".whisker {", "&lt;JD&gt;", "81.945", "Aces face down", "100.00%")
                .doesNotContain("<JD>", "http", "NaN", "<script");
    }

    @Test
    void winnableSeedsAreListedWithWhatWasSkipped() {
        assertThat(Run.of("deal", 1, "--winnable", 2))
                .isEqualTo(new Run(0, "2\n3\n", "2 winnable deals at draw 3; skipped 1 unwinnable and 0 undecided\n"));
        assertThat(Run.of("deal", 4294967294L, "--winnable", 3, "--max-nodes", 1)
                        .err())
                .contains("2 undecided", "no more seeds");
    }

    @Test
    void anInterruptedBatchGivesItsTally() {
        Thread.currentThread().interrupt();
        Run run = Run.of("batch", "--seeds", "1..1000000");
        assertThat(run)
                .isEqualTo(
                        new Run(130, HEADER, "klondike: interrupted\n0 deals: 0 winnable, 0 unwinnable, 0 unknown\n"));
    }

    @Test
    void progressCountsOnlyThisRunsDealsAsSpeed() {
        assertThat(new ProgressBar(OptionalDouble.of(4000), 1000).text(new Tally(1500, 500, 0), 50))
                .isEqualTo("[########--------] 2,000 deals  20/s  1:40 left  rate 75.00%");
    }

    @Test
    void aMillionSeedsOfAnyNumberingAreMergedInLittleMemory() throws IOException, InterruptedException {
        Path rows = Files.write(
                folder.resolve("rows.csv"),
                IntStream.rangeClosed(0, 1_000_000)
                        .mapToObj(seed -> seed == 0 ? "deal,verdict,home" : "pysol:" + seed + ",unwinnable,9")
                        .toList());
        Process rate = Run.process(List.of("-Xmx24m"), "rate", "--from", rows, "--best", "--draw", 1)
                .start();
        assertThat(new String(rate.getInputStream().readAllBytes(), UTF_8)).contains("1,000,000 deals");
        assertThat(rate.waitFor()).isZero();
    }
}
