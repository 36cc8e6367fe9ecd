package klondike.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Writing and checking proofs. At draw 3, seed 42 is won, and seeds 1 and 15 are lost; only 1 has a small proof. */
class ProofCommandsTest {
    private static final Path SHIPPED = Path.of("deals/unwinnable.proof");

    @TempDir
    Path folder;

    private static String dealLine(int seed) {
        return Run.of("deal", seed, "--format", "line").out().strip();
    }

    private static List<String> names(Path directory) {
        return Arrays.asList(directory.toFile().list());
    }

    @Test
    void theShippedProofHoldsForSeedOne() {
        Run run = Run.of("verify", SHIPPED);
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains(": holds").endsWith("unwinnable at draw 3: " + dealLine(1) + "\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"check", "solve"})
    void onlyACompleteProofIsWritten(String command) {
        Path file = folder.resolve("a.proof");
        assertThat(Run.of(command, 42, "--proof", file).status()).isZero();
        assertThat(Run.of(command, 42, "--proof", file, "--max-nodes", 1).status())
                .isEqualTo(3);
        Run cutShort = Run.of(command, 15, "--proof", file, "--max-nodes", 1000);
        assertThat(cutShort.status()).isEqualTo(3);
        assertThat(cutShort.out()).contains("unwinnable");
        assertThat(cutShort.err()).contains("no proof was written: the node limit ran out");
        assertThat(names(folder)).isEmpty();

        assertThat(Run.of(command, 1, "--proof", file, "--passes", 3, "--no-back")
                        .status())
                .isEqualTo(Run.of(command, 1).status());
        assertThat(Run.of("verify", file).out()).contains(": holds", "3 passes", dealLine(1));
        assertThat(Run.withInput(Run.of(command, 1, "--proof", "-").out(), "verify", "-")
                        .out())
                .startsWith("standard input: holds");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.proof", "a.proof.gz"})
    void onlyAnUneditedProofIsReplacedWithoutACopy(String name) throws IOException {
        Path file = folder.resolve(name);
        Run.of("check", 15, "--proof", file);
        assertThat(Run.of("check", 1, "--proof", file).err()).isEmpty();
        assertThat(names(folder)).containsExactly(name);
        assertThat(Run.of("verify", folder).out()).contains(": holds", dealLine(1));

        Files.writeString(file, "# my note\n" + Files.readString(SHIPPED));
        assertThat(Run.of("check", 1, "--proof", file).err()).contains("held before");
        assertThat(names(folder)).hasSize(2);
    }

    @Test
    void aDamagedCompressedProofIsUnreadable() throws IOException {
        Path file = folder.resolve("a.proof.gz");
        Run.of("check", 1, "--proof", file);
        try (InputStream text = new GZIPInputStream(Files.newInputStream(file))) {
            assertThat(new String(text.readAllBytes(), UTF_8)).startsWith("proof: 1\n");
        }
        byte[] bytes = Files.readAllBytes(file);
        for (int length : new int[] {2, bytes.length / 2, bytes.length - 1}) {
            assertUnreadable(Files.write(file, Arrays.copyOf(bytes, length)), "cut off");
        }
        bytes[bytes.length - 6] ^= 1;
        assertUnreadable(Files.write(file, bytes), "damaged");
    }

    @Test
    void whatIsNotAProofIsUnreadable() throws IOException {
        assertUnreadable(folder, "no file named");
        assertUnreadable(folder.resolve("missing"), "no such file");
        assertUnreadable(Files.createFile(folder.resolve("empty")), "not a proof");
        Path endless = folder.resolve("endless.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(endless))) {
            out.write(new byte[1 << 20]);
        }
        assertUnreadable(endless, "65,536 characters");
    }

    private static void assertUnreadable(Path file, String reason) {
        Run run = Run.of("verify", file);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(file.toString(), reason).hasLineCount(1);
    }

    @Test
    void aProofSavedOnWindowsHolds() throws IOException {
        String text = Files.readString(SHIPPED).replace("\n", "\r\n");
        Files.writeString(folder.resolve("a.proof"), "\uFEFF" + text);
        Files.writeString(folder.resolve("b.proof"), text, UTF_16);
        assertThat(Run.of("verify", folder).err()).isEqualTo("2 files: 2 verified, 0 failed, 0 unreadable\n");
    }

    @Test
    void aCircularProofOfAWinnableDealFailsAndTheWorstFileGivesTheStatus() throws IOException {
        Path circular = Files.writeString(
                folder.resolve("42.proof"),
                "proof: 1\ndeal: " + dealLine(42) + "\ndraw: 3\n1234567 0000 :" + "?".repeat(24) + " 0 * >\n");
        Run run = Run.of("verify", circular, SHIPPED);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("42.proof: fails at line 4", "leads out of the proof", ": holds");
        Run worse = Run.of("verify", folder.resolve("missing"), circular, SHIPPED);
        assertThat(worse.status()).isEqualTo(2);
        assertThat(worse.out()).isEqualTo(run.out());
    }

    @Test
    void aResumedBatchKeepsAndCountsTheProofs() throws IOException {
        Path csv = folder.resolve("results.csv");
        Path proofs = folder.resolve("proofs");
        Run.of("batch", "--seeds", "1..2", "--out", csv, "--proofs", proofs);
        assertThat(Run.of("batch", "--seeds", "1..15", "--out", csv, "--resume", "--verify")
                        .err())
                .contains("cannot resume", "--proofs proofs");
        Run run =
                Run.of("batch", "--seeds", "1..15", "--out", csv, "--resume", "--proofs", proofs, "--max-nodes", 1000);
        assertThat(run.status()).isZero();
        assertThat(run.err()).contains("Proofs of loss: 1 checked, 1 cut short");
        assertThat(names(proofs)).containsExactly("1-draw3.proof");

        List<String> rows = Files.readAllLines(csv);
        assertThat(rows.get(0)).endsWith(",patterns");
        assertThat(rows.subList(2, rows.size())).allMatch(row -> row.endsWith(","));
        String patterns = rows.get(1).substring(rows.get(1).lastIndexOf(',') + 1);
        assertThat(Run.of("verify", proofs).out()).contains("holds, with " + patterns + " patterns");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--difficulty", "--shorten", "--best"})
    void verifyingGoesWithTheOtherOptionsOfABatch(String option) {
        Run run = Run.of("batch", "--seeds", "1..1", "--verify", option);
        assertThat(run.out().lines().toList().get(1))
                .startsWith(Run.of("batch", "--seeds", "1..1").verdicts().get(0));
        assertThat(run.err()).endsWith("Proofs of loss: 1 checked\n");
    }
}
