package klondike.study;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import klondike.format.FormatException;
import klondike.format.GameReader;
import org.junit.jupiter.api.Test;

class MergedResultsTest {
    private final MergedResults merged = MergedResults.ofVerdicts();

    private static ResultReader file(String... lines) throws IOException {
        return new ResultReader(
                new ByteArrayInputStream(String.join("\n", lines).getBytes(UTF_8)), new GameReader());
    }

    @Test
    void aDealCountsOnceAndADecidedRowReplacesAnUnknownOne() throws IOException {
        merged.addAll(file("deal,verdict", "1,unknown", "2,winnable", "3,unknown"));
        merged.addAll(file("deal,verdict", "1,unwinnable", "2,winnable"));

        assertThat(merged.report("<mine>")).contains("3 deals from &lt;mine&gt;: 1 winnable, 1 unwinnable, 1 unknown");
        assertThat(merged.tallies()).containsExactly(entry("draw 3", new Tally(1, 1, 1)));
    }

    @Test
    void aContradictionNamesItsLine() {
        assertThatThrownBy(() -> merged.addAll(file("deal,verdict", "1,unwinnable", "1,winnable")))
                .isInstanceOf(FormatException.class)
                .hasMessageStartingWith("line 3: deal 1 is winnable here");
    }

    @Test
    void aBotIsComparedWithOurPlayerAndNotMergedWithIt() throws IOException {
        MergedResults games = MergedResults.ofBlindGames();
        games.addAll(file("deal,verdict,blind", "2,winnable,won"));
        games.addAll(file("deal,verdict,blind,bot,ending", "2,winnable,lost,greedy,loop"));

        assertThat(games.tallies())
                .containsExactly(
                        entry("draw 3", new Tally(1, 0, 0)), entry("draw 3, played by greedy", new Tally(0, 1, 0)));
        assertThat(games.report("two files")).contains("Only first", "Draw 3, played by greedy");
    }

    @Test
    void rowsComeBeforeTheAnswers() throws IOException {
        Row row = file("deal,verdict", "1,unknown").next().orElseThrow();
        assertThatIllegalStateException().isThrownBy(() -> merged.report("nothing"));
        merged.add(row);
        assertThat(merged.tallies()).hasSize(1);
        assertThatIllegalStateException().isThrownBy(() -> merged.add(row));
    }
}
