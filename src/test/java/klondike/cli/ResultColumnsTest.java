package klondike.cli;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The columns that {@code batch} adds to its own: the features, and those that it keeps from its input. */
class ResultColumnsTest {
    private static final String OURS = "deal,draw,verdict,moves,nodes,millis";

    @TempDir
    Path folder;

    private static Run batch(String list) {
        return Run.withInput(list, "batch", "--deals", "-");
    }

    private static List<Map<String, String>> rows(String csv) {
        return CsvReader.builder().ofNamedCsvRecord(csv).stream()
                .map(row -> row.getFieldsAsMap())
                .toList();
    }

    private static List<String> column(String csv, String name) {
        return rows(csv).stream().map(row -> row.get(name)).toList();
    }

    private static String header(Run run) {
        return run.out().lines().findFirst().orElseThrow();
    }

    @Test
    void featuresAreTheCountsAndTheCardsInTheOrderOfADealLine() {
        List<String> lines =
                Run.of("batch", "--seeds", 42, "--features").out().lines().toList();
        assertThat(lines.get(0))
                .startsWith(OURS + ",aces_face_down,kings_face_down,twos_face_down,opening_moves,col1_1,col2_1,col2_2,")
                .contains(",col7_7,stock1,")
                .endsWith(",stock24");
        String cards = Run.of("deal", 42, "--format", "line").out().strip().replaceAll("[ |]+", ",");
        assertThat(lines.get(1)).endsWith(",0,2,1,3," + cards);
    }

    @Test
    void aGameUnderWayHasCountsAndNoCards() {
        String out = Run.withInput(
                        "KS | <JD> QH | | | | | | KD | QD KH | QS JH TD KC", "batch", "--deals", "-", "--features")
                .out();
        assertThat(rows(out).get(0))
                .containsEntry("aces_face_down", "0")
                .containsEntry("col1_1", "")
                .containsEntry("stock24", "");
    }

    @Test
    void aFileWithFeaturesIsResumedMergedAndReplaced() throws IOException {
        Path out = folder.resolve("features.csv");
        Run.of("batch", "--seeds", "1..2", "--features", "--out", out);
        assertThat(Run.of("batch", "--seeds", "1..3", "--out", out, "--resume").err())
                .contains("it was made with --features");
        assertThat(Run.of("batch", "--seeds", "1..3", "--features", "--out", out, "--resume")
                        .status())
                .isZero();
        assertThat(column(Files.readString(out), "deal")).containsExactly("1", "2", "3");

        Run rate = Run.withInput(
                "deal,verdict\n42,winnable\n",
                "rate",
                "--from",
                out,
                "-",
                "--json",
                "--report",
                folder.resolve("r.html"));
        assertThat(rate.out()).contains("\"deals\":4");
        assertThat(rate.err()).doesNotContain("ignoring");
        assertThat(header(batch(Files.readString(out)))).isEqualTo(OURS);

        Run.of("batch", "--seeds", 2, "--out", out, "--force");
        assertThat(folder.resolve("features.1.csv")).doesNotExist();
    }

    @Test
    void keptCellsStayAsTheyWereAndWithTheirDeals() {
        Run run = batch("""
                ID;seed;Note #
                007;2;"a ""b"", c;

                # d"
                bad;nonsense;x
                1e3;1; Größe 🂡 # 4
                 -1.5;3
                """);
        assertThat(header(run)).isEqualTo(OURS + ",ID,Note #");
        assertThat(column(run.out(), "deal")).containsExactly("2", "1", "3");
        assertThat(column(run.out(), "ID")).containsExactly("007", "1e3", " -1.5");
        assertThat(column(run.out(), "Note #")).containsExactly("a \"b\", c;\n\n# d", " Größe 🂡 # 4", "");
    }

    @Test
    void lettersThatCannotBeKeptAreReported() {
        byte[] list = "deal,name\n2,a\n3,M\u00fcller\n".getBytes(StandardCharsets.ISO_8859_1);
        Run run = Run.run(new ByteArrayInputStream(list), new ByteArrayOutputStream(), "batch", "--deals", "-");
        assertThat(run.err()).contains("line 3: some letters are not UTF-8");
    }

    @Test
    void aFormulaIsGuardedOnce() {
        String once = batch("deal,@name\n2,=1+1\n3,-1+A1\n").out();
        for (String out : List.of(once, batch(once).out())) {
            assertThat(column(out, "'@name")).containsExactly("'=1+1", "'-1+A1");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "deal,Verdict,home,blind | input_Verdict,input_home,input_blind",
                "deal,moves,input_moves,stock1 | input_input_moves,input_moves,input_stock1",
                "deal,id,ID,deal,seed | id,input_ID,input_deal,seed",
                "deal,draw,verdict,moves,nodes,score,stock,file,, | input_score,input_stock,file"
            })
    void aNameThatClashesIsChangedOnceAndItsCellsAreNeverReadAsOurs(String names, String kept) {
        String first = batch(names + "\n2" + ",3".repeat(names.split(",").length - 1) + "\n")
                .out();
        assertThat(first).startsWith(OURS + "," + kept + "\n").endsWith(",3".repeat(kept.split(",").length) + "\n");
        assertThat(header(batch(first))).isEqualTo(OURS + "," + kept);
        assertThat(Run.withInput(first, "rate", "--from", "-", "--json").out()).contains("\"winnable\":1");
    }

    @Test
    void aRetryKeepsTheIdsOfItsRows() {
        String results = OURS
                + ",blind,scoring,score,id\n1,3,unwinnable,,5,0,lost,standard,5,a\n2,3,unknown,,5,0,lost,standard,5,b\n";
        String retry = Run.withInput(results, "batch", "--deals", "-", "--only", "unknown")
                .out();
        assertThat(retry)
                .startsWith(OURS + ",id\n2,3,winnable,")
                .endsWith(",b\n")
                .hasLineCount(2);
    }

    @Test
    void resultsThatWereBegunWithoutTheKeptColumnsGoOnWithoutThem() throws IOException {
        Path out = Files.writeString(folder.resolve("out.csv"), OURS + "\n1,3,unwinnable,,5,0\n");
        Run run = Run.withInput("id,deal\na,1\nb,2\n", "batch", "--deals", "-", "--out", out, "--resume");
        assertThat(run.err()).contains("go on without them");
        assertThat(Files.readAllLines(out)).hasSize(3).last().asString().matches("2,3,winnable(,\\d+){3}");
    }

    @Test
    void joinedFilesAreMatchedByName() {
        Run run = batch("deal,id,note\n1,a,x\ndeal,extra,ID\n2,y,b\n");
        assertThat(column(run.out(), "id")).containsExactly("a", "b");
        assertThat(column(run.out(), "note")).containsExactly("x", "");
        assertThat(run.err()).contains("line 3: ignoring the column 'extra'");
    }

    @Test
    void aRunThatWasCutInsideAKeptCellIsResumed() throws IOException {
        Path list = Files.writeString(folder.resolve("list.csv"), "deal,\"É, d\"\n2,\"\"\"\n\"\"\n\"\n3,b\n");
        Path out = folder.resolve("out.csv");
        Run.of("batch", "--deals", list, "--out", out);
        byte[] whole = Files.readAllBytes(out);
        for (int length = OURS.length(); length < whole.length; length++) {
            // The cuts are after each line feed, and within the two bytes of the letter.
            if (whole[length - 1] != '\n' && whole[length - 1] != (byte) 0xC3) {
                continue;
            }
            Files.write(out, Arrays.copyOf(whole, length));
            Run resumed = Run.of("batch", "--deals", list, "--out", out, "--resume");
            assertThat(resumed.status()).as(resumed.err()).isZero();
            assertThat(column(Files.readString(out), "É, d")).containsExactly("\"\n\"\n", "b");
        }
        assertThat(Run.of("batch", "--seeds", "2..3", "--out", out, "--resume").err())
                .contains("its columns are not this run's");
        Run.of("batch", "--deals", list, "--out", out, "--force");
        assertThat(folder.resolve("out.1.csv")).doesNotExist();
    }
}
