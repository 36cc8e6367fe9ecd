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
                "1 | QS (stock) and QC (stock) can never reach the tableau, as KH and KD are buried under JD itself",
                "15 --draw 1 | The order of the stock does not matter, since draw 1 reaches every card.",
                "15 --no-back | Cards back from the foundations alone would not help.",
                "29 | can never be played from the stock.",
                "29 | The order of the stock matters",
                "78 --draw 1 | 8H (stock) can never reach the tableau, as no run can be built down to it while TH and TD",
                "84 --passes 3 | The proof blames no single card of the tableau.",
                "105 --passes 3 | Unlimited passes alone would not help.",
                "201 --draw 1 --passes 1 | The pass limit matters: the game could be won with unlimited passes."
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
