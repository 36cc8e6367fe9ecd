package klondike.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** All the searches for one deal share its limits. */
class OneBudgetTest {
    @TempDir
    Path folder;

    private static Run run(String command) {
        return Run.of((Object[]) command.split(" "));
    }

    private static long nodes(Run run) {
        return Long.parseLong(run.out().replaceAll("(?s).*\"nodes\":(\\d+).*", "$1"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"--best --verify", "--shorten --verify", "--best --shorten"})
    void noRowHasMoreNodesThanTheLimit(String flags) {
        Run run = run("batch --seeds 1..15 --passes 3 --max-nodes 2000 " + flags);
        assertThat(run.out().lines().skip(1).map(row -> Long.parseLong(row.split(",", -1)[5])))
                .hasSize(15)
                .contains(2000L)
                .allMatch(nodes -> nodes <= 2000);
    }

    @Test
    void aProofGetsWhatTheBestLineLeaves() {
        String proof = " --proof " + folder.resolve("1.proof");
        long limit = Math.max(nodes(run("check 1 --json" + proof)), nodes(run("solve 1 --best --json"))) + 1;
        assertThat(run("solve 1 --max-nodes " + limit + proof).status()).isZero();
        assertThat(run("solve 1 --best --max-nodes " + limit + proof).err()).contains("no proof was written");
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve 74", "replay - --analyse"})
    void anExplanationGetsWhatTheVerdictLeaves(String command) {
        String limited = command + " --max-nodes " + nodes(run("check 74 --json"));
        assertThat(Run.withInput("deal: 74", (Object[]) command.split(" ")).out())
                .contains("The order of the stock");
        assertThat(Run.withInput("deal: 74", (Object[]) limited.split(" ")).out())
                .contains("ran out")
                .doesNotContain("The order of the stock");
    }
}
