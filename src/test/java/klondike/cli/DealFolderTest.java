package klondike.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code batch --deals} on a folder with a deal in each file. */
class DealFolderTest {
    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void eachRowNamesItsFileAndABadFileIsSkipped() throws IOException {
        Path lost = file("a.json", Run.of("deal", 1, "--format", "json").out());
        Path bad = file("b.txt", "nonsense");
        Path log = file("c.log", "deal: 2\ndraw: 1\npasses: 9\n");
        file(".hidden", "nonsense");

        Run run = Run.of("batch", "--deals", folder);
        assertThat(run.status()).isEqualTo(2);
        List<String> rows = run.out().lines().toList();
        assertThat(rows).hasSize(3).startsWith("deal,draw,passes,verdict,moves,nodes,millis,file");
        assertThat(rows.get(1)).contains(",3,unlimited,unwinnable,").endsWith("," + lost);
        assertThat(rows.get(2)).startsWith("2,1,9,winnable,").endsWith("," + log);
        assertThat(run.err()).contains(bad + ": ", "2 deals").doesNotContain("hidden");
    }

    @Test
    void theResultsAreResumedAndRated() throws IOException {
        Path out = folder.resolve("results.csv");
        Path first = file("a.txt", "1");
        Run.of("batch", "--deals", folder, "--out", out);
        Path second = file("b.txt", "2");
        assertThat(Run.of("batch", "--deals", folder, "--out", out, "--resume").status())
                .isZero();

        List<String> rows = Files.readAllLines(out);
        assertThat(rows).hasSize(3);
        assertThat(rows.get(1)).startsWith("1,").endsWith("," + first);
        assertThat(rows.get(2)).startsWith("2,").endsWith("," + second);
        assertThat(Run.of("rate", "--from", out).err()).isEmpty();
    }

    @Test
    void noDealFileIsOverwrittenAndAnEmptyFolderIsAnError() throws IOException {
        assertThat(Run.of("batch", "--deals", folder).err()).contains("this folder has no file");

        Path deal = file("a.txt", "1");
        assertThat(Run.of("batch", "--deals", folder, "--out", deal, "--force").err())
                .contains("would overwrite");
        assertThat(Run.of("batch", "--deals", folder, "--out", deal, "--resume").status())
                .isEqualTo(2);
        assertThat(deal).hasContent("1");
    }
}
