package klondike.cli;

import static klondike.testing.Fixtures.SEED_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsTest {
    @TempDir
    Path folder;

    @Test
    void checkSaysOneWordAndItsStatusAgrees() {
        assertThat(Run.of("check", 2)).isEqualTo(new Run(0, "winnable\n", ""));
        assertThat(Run.of("check", SEED_1)).isEqualTo(new Run(1, "unwinnable\n", ""));
        assertThat(Run.of("check", 1110, "--max-nodes", 10))
                .isEqualTo(new Run(3, "unknown\n", "klondike: the node limit ran out; raise --max-nodes\n"));
    }

    @Test
    void solveShowsTheDealAndWritesALogThatReplays() {
        Path log = folder.resolve("42.log");
        assertThat(Run.of("solve", 42, "--log", log).out())
                .contains("Deal: 42", " QH  <6S> <KS>", "Verdict: winnable", "  1. ");
        assertThat(Run.of("replay", log, "--json").out()).contains("\"valid\":true,\"result\":\"won\"");
    }

    @Test
    void aLostDealIsNoFailureAndItsLogHasOnlyHeaders() {
        Run run = Run.of("solve", 1, "--log", "-");
        assertThat(run.status()).isZero();
        assertThat(run.out()).matches("deal: 1\ndraw: 3\n# unwinnable.*\n");
        assertThat(Run.of("solve", 1, "--json").out())
                .startsWith("{\"deal\":\"1\",\"draw\":3,\"verdict\":\"unwinnable\",\"solution\":[],\"moves\":null,");
    }

    @Test
    void replayNamesLineMoveAndRuleAndShowsTheBoard() {
        Run run = Run.withInput("deal: 42\ndraw\nQH 1>2\n", "replay", "-");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("line 3: QH 1>2: QH does not fit on JS", "Waste:       6C 8H AH");
    }

    @Test
    void batchWritesRowsInInputOrder() {
        Run run = Run.of("batch", "--seeds", "1..3");
        assertThat(run.out()).startsWith("deal,draw,verdict,moves,nodes,millis\n1,3,unwinnable,,");
        assertThat(run.verdicts()).containsExactly("1,3,unwinnable", "2,3,winnable", "3,3,winnable");
    }

    @Test
    void batchReportsABadLineAndSolvesTheRest() {
        Run run = Run.withInput("# mine\n2\nnonsense\n\n" + SEED_1 + "\n", "batch", "--deals", "-");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("standard input: line 3: 'nonsense'");
        assertThat(run.verdicts()).containsExactly("2,3,winnable", SEED_1 + ",3,unwinnable");
    }

    @Test
    void batchObeysTheDrawColumnUnlessTheFlagContradictsIt() {
        String csv = "draw;deal\r\n1;2\r\n";
        assertThat(Run.withInput(csv, "batch", "--deals", "-").verdicts()).containsExactly("2,1,winnable");
        assertThat(Run.withInput(csv, "batch", "--deals", "-", "--draw", 3).err())
                .contains("line 2: the file says draw 1");
    }

    @Test
    void rateGivesCountsAnIntervalAndItsAssumption() {
        assertThat(Run.of("rate", "--seeds", "1..3").out())
                .contains(
                        "3 deals: 2 winnable, 1 unwinnable, 0 unknown",
                        "66.67% (95% interval 20.77% to 93.85%)",
                        "all cards known");
    }

    @ParameterizedTest
    @CsvSource({
        "solve, Missing required parameter",
        "solve 4294967296, out of range",
        "solve missing.txt, cannot read missing.txt",
        "solve 1 --draw 25, --draw: the draw is 1 to 24",
        "solve 1 --timeout soon, --timeout takes",
        "solve 1 --memory 512, --memory takes",
        "solve 1 --log no/such/folder/x.log, cannot write",
        "batch, give either --seeds",
        "batch --seeds 9..1, runs backwards",
        "batch --seeds 1..2 --threads 0, --threads",
        "slove 1, Did you mean: klondike solve"
    })
    void aMistakeExitsWithTwoAndNamesItsCause(String command, String message) {
        Run run = Run.of((Object[]) command.split(" "));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(message).doesNotContain("Exception");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"replay| draw| give its deal with --deal", "check| 1/2| for a list of deals use batch --deals"})
    void anErrorOfTheLibraryGainsTheFlagThatHelps(String command, String input, String ending) {
        assertThat(Run.withInput(input.replace('/', '\n'), command, "-").err()).endsWith(ending + "\n");
    }

    @Test
    void aFailedWriteIsAnErrorButAClosedPipeIsQuiet() {
        Run full = Run.run("", failing(new IOException("No space left on device")), "batch", "--seeds", "1..2");
        assertThat(full).isEqualTo(new Run(2, "", "klondike: cannot write standard output: No space left on device\n"));
        assertThat(Run.run("", failing(new IOException("Broken pipe")), "batch", "--seeds", "1..2"))
                .isEqualTo(new Run(0, "", ""));
        assertThat(Run.run("", failing(new IOException("Broken pipe")), "check", 1))
                .isEqualTo(new Run(1, "", ""));
    }

    @Test
    void aCrashNeverLooksLikeAProof() {
        OutputStream crashing = new OutputStream() {
            @Override
            public void write(int b) {
                throw new OutOfMemoryError();
            }
        };
        assertThat(Run.run("", crashing, "check", 1).status()).isEqualTo(4);
    }

    private static OutputStream failing(IOException failure) {
        return new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw failure;
            }
        };
    }

    @Test
    void helpIsACommandToo() {
        assertThat(Run.of("help")).isEqualTo(Run.of("--help"));
        assertThat(Run.of("help", "solve")).isEqualTo(Run.of("solve", "--help"));
        assertThat(Run.of("help", "slove").err()).contains("Did you mean", "solve");
    }

    @Test
    void theVersionNeedsNoManifest() throws IOException {
        String version = Files.readString(Path.of("pom.xml")).replaceFirst("(?s).*?<version>(.*?)<.*", "$1");
        assertThat(Run.of("--version").out().strip()).isEqualTo("klondike " + version);
    }

    @Test
    void theHelpForCompletionWorksInOldBash() {
        assertThat(Run.of("completion", "--help").out()).contains("eval \"$(klondike completion)\"");
    }
}
