package klondike.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class UndoHintsTest {
    @Test
    void aLostGameIsToldHowFarToGoBack() {
        Run run = Run.of("hint", "deals/lost.log", "--undo");
        assertThat(run.status()).isZero();
        assertThat(run.out())
                .containsPattern("^(Restart the deal|Undo \\d+ moves, until .. is back .*), and play:")
                .contains("a new card");
        assertThat(Run.of("hint", "deals/lost.log", "--undo", "--json").out())
                .containsPattern("\"verdict\":\"unknown\".*\"undo\":[1-9]");
    }

    @Test
    void aCardStaysLearntWhenItsMoveIsUndone() {
        String request =
                "{\"command\":\"position\",\"deal\":\"deal: 42\\nAD>F\\nundo\",\"played\":[\"draw\",\"restart\"]}\n";
        assertThat(Run.withInput(request, "serve").out()).containsPattern("\"learnt\":\\[(\"(TS|6C|8H|AH)\",?){4}]");
    }

    @Test
    void aLostDealComesWithItsReason() {
        String line = Run.of("deal", 15, "--format", "line").out().strip();
        assertThat(Run.withInput("deal: " + line + "\nlearnt: all", "hint", "-", "--undo", "--json")
                        .out())
                .contains("\"line\":[]", "\"verdict\":\"unwinnable\"", "\"reason\":\"This deal cannot be won", "JS");
    }

    @Test
    void playGoesBackByItself() {
        assertThat(Run.withInput("hint\nquit\n", "play", "deals/lost.log", "--undo", "--plain")
                        .out())
                .containsPattern("(Restart the deal|Undo \\d+ moves).*Hint: ");
    }
}
