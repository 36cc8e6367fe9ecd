package klondike.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WhyLostTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1 | QS and QC would need KH or KD to lie on. KH and KD are buried under JD.",
                "29 | No card but AS can ever move.",
                "21 | No card but AS, AH, 9H and AC can ever move.",
                "31 | That leaves one place, and 7C has to take it first",
                "43 | 9H is skipped by every draw.",
                "43 | Too few cards can be played from the stock to bring a skipped one up.",
                "74 | The order of the stock is to blame",
                "78 --draw 1 | 8H would need a run down from TH or TD. TH and TD are buried under 7C.",
                "201 --draw 1 --passes 1 | The passes run out"
            })
    void solveSaysWhy(String arguments, String sentence) {
        String printed =
                Run.of((Object[]) ("solve " + arguments).split(" ", -1)).out();
        assertThat(printed.replace("\n# ", " ")).contains(sentence);
    }

    @Test
    void theExplainedDealCanBeReadBack() {
        String printed = Run.of("solve", 15).out();
        assertThat(printed).contains("<JS> <9H>   # stuck: JS\n");
        assertThat(Run.withInput(printed, "replay", "-").out()).contains("valid, unfinished");
    }

    @Test
    void jsonListsTheStuckCardsUnlessQuick() {
        assertThat(Run.of("solve", 15, "--json").out()).contains("\"stuck\":[\"JS\"]");
        assertThat(Run.of("solve", 15, "--json", "--quick").out()).doesNotContain("stuck");
        assertThat(Run.of("replay", "deals/lost.log", "--analyse", "--json").out())
                .contains("\"stuck\":[\"8H\",\"5C\"]");
    }
}
