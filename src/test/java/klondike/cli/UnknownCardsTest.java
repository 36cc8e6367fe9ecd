package klondike.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import klondike.Position;
import klondike.format.GameReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the commands say of positions with {@code ??}. */
class UnknownCardsTest {
    private static final String ONE_IN_THREE =
            "8H | QC | 8C | ?? KC | KD | ?? ?? 9C | 5H | | QH QS JS 7H TS 6H TC 4H JC QD KH TH 9H 3H JH KS | 6C JD AH 8S";
    private static final String SURE = "KS | ?? QH | | | | | | ?? KD | ?? | QS JH TD KC";
    private static final String BLOCKED =
            "3C | ?? 5H | ?? ?? QS | ?? ?? ?? KD | <KC> <2H> <8S> <8C> 7H | ?? ?? ?? ?? ?? 4S | ?? ?? ?? ?? ?? ?? JD | | "
                    + "?? ".repeat(24) + "|";
    private static final String NO_MOVE =
            "2C | ?? 2S | ?? ?? 4C | ?? ?? ?? 4S | ?? ?? ?? ?? 6C | ?? ?? ?? ?? ?? 6S | ?? ?? ?? ?? ?? ?? 8C | "
                    + "| ?? ?? 8S ?? ?? TC ?? ?? TS ?? ?? QC ?? ?? QS ?? ?? 2H ?? ?? 2D ?? ?? 4H |";

    private static void assertCheck(String position, int status, String verdict, String reason) {
        Run run = Run.of("check", position);
        assertThat(List.of(run.status(), run.out().strip())).containsExactly(status, verdict);
        assertThat(run.err()).contains(reason);
        assertThat(Run.of("check", position, "--json").out()).contains(reason);
    }

    @Test
    void checkGivesAVerdictThatHoldsHoweverTheyLie() {
        assertCheck(SURE, 0, "winnable", "A sure win, however the 3 unseen cards lie.");
        assertCheck(BLOCKED, 1, "unwinnable", "8S and 8C are buried under 7H.");
        assertCheck(NO_MOVE, 1, "unwinnable", "No line of play turns an unseen card");
        assertCheck(ONE_IN_THREE, 3, "unknown", "It depends on the 3 unseen cards: the best play wins exactly 1 in 3.");
    }

    @Test
    void checkSaysWhenNothingWasSettled() {
        Run run = Run.of("check", ONE_IN_THREE, "--max-nodes", 1);
        assertThat(run.status()).isEqualTo(3);
        assertThat(run.err()).contains("did not settle", "raise --max-nodes");
    }

    @Test
    void aLossWithUnknownCardsHasNoProofFile(@TempDir Path folder) {
        Run run = Run.of("check", BLOCKED, "--proof", folder.resolve("a.proof"));
        assertThat(run.err()).contains("a proof needs every card");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aHintIsExactWhereItCanBe() {
        assertThat(Run.of("hint", ONE_IN_THREE).out()).contains("exactly 1 in 3");
        assertThat(Run.of("hint", SURE, "--json").out()).contains("\"chance\":1.0,\"exact\":true");
        for (String lost : List.of(BLOCKED, NO_MOVE)) {
            assertThat(Run.of("hint", lost).out()).startsWith("The game is lost, however");
        }
    }

    @Test
    void aHintOnAWholeDealDoesNotSeeItsDeadlock() {
        Position whole =
                new GameReader().withUnknownCards().resume(BLOCKED).deal().position();
        assertThat(Run.of("hint", whole, "--effort", 8, "--json").out()).contains("\"exact\":false");
    }

    @Test
    void aHintSaysWhatItKnew() {
        assertThat(Run.of("hint", 42, "--effort", 8).out())
                .contains("knowing the stock but without seeing 21 face-down cards");
        assertThat(Run.of("hint", 42, "--effort", 8, "--unseen-stock").out())
                .contains("21 face-down cards or 24 of the stock");
    }

    @Test
    void aPeekAnswersOnlyIfTheyDoNotMatter() {
        assertThat(Run.of("hint", SURE, "--peek").out()).contains("1. ", "A sure win");
        Run open = Run.of("hint", ONE_IN_THREE, "--peek");
        assertThat(open.status()).isEqualTo(3);
        assertThat(open.out()).startsWith("It depends on");
    }

    /** Without cards back, sending KD home leaves the black queen no king to go on, and it lies on the rest of its suit. */
    @Test
    void anAnalysisNamesTheMoveThatLostHoweverTheyLie() {

        String blocked = "deal: ?? ?? <TS> <9S> QS | KD | | | | | | | | 8S KH QD KC\nback: no\nKD 2>F\n";

        assertThat(Run.withInput(blocked, "replay", "-", "--analyse").out())
                .contains("lost at move 1: KD 2>F", "QS 1>2")
                .doesNotContain("JS", "KS");
    }
}
