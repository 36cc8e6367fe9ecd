package klondike.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import org.junit.jupiter.api.Test;

class WinnableListTest {
    /** Deal 1 is lost, and the deals after it are winnable. */
    @Test
    void aLostDealIsCountedAsLostWhateverTheDifficultyAskedFor() {
        Run run = Run.of("deal", 1, "--winnable", 1, "--difficulty", "0..50");
        int tooHard = Integer.parseInt(run.out().strip()) - 2;
        assertThat(run.err()).contains("skipped " + tooHard + " of another difficulty, 1 unwinnable and 0 undecided");
    }

    @Test
    void anInterruptedSearchGivesItsCounts() {
        ByteArrayOutputStream interrupting = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int offset, int length) {
                super.write(bytes, offset, length);
                Thread.currentThread().interrupt();
            }
        };
        assertThat(Run.run("", interrupting, "deal", 1, "--winnable", 5))
                .isEqualTo(new Run(
                        130,
                        "2\n",
                        "klondike: interrupted\n1 winnable deal at draw 3; skipped 1 unwinnable and 0 undecided\n"));
    }

    @Test
    void aDifficultyThatNoDealHasIsGivenUp() {
        Run run = Run.of("deal", 1, "--winnable", 1, "--difficulty", "0..0", "--draw", 24, "--passes", 1);
        assertThat(run.status()).isEqualTo(3);
        assertThat(run.err()).contains("gave up after 10,000 seeds in a row", "from 10001");
    }
}
