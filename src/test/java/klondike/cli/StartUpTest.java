package klondike.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import klondike.service.Question;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StartUpTest {
    /** The argument "--" changes nothing, except that it sends the command through picocli. */
    @ParameterizedTest
    @ValueSource(strings = {"check", "solve", "hint", "read"})
    void aCommandWithOnlyADealActsAsIfItHadBeenParsed(String command) {
        String position = "KS | <JD> <KC> QH JS | | | | | | TD KD QS | QD KH | TS JH 9D QC";
        for (String deal : List.of(
                "42",
                "1",
                "pysol:24",
                position,
                "",
                " ",
                "no-such.log",
                "pom.xml",
                "@pom.xml",
                "\"42\"",
                "${a}",
                command)) {
            assertThat(Run.of(command, deal)).as(deal).isEqualTo(Run.of(command, "--", deal));
        }
        assertThat(Run.of(command, "--help").out()).startsWith("Usage: klondike " + command);
    }

    /** Picocli reads every line that ends with "--", and that word changes nothing else. */
    @Test
    void everyShortLineOfFlagsActsAsIfItHadBeenParsed() {
        List<String> words = List.of(
                "42", "1", "--draw", "--draw=1", "--draw=", "--no-back", "--no-back=false", "--max-nodes", "-1");
        int plain = 0;
        for (String first : words) {
            for (String second : words) {
                for (String third : words) {
                    if (PlainLine.of(Question.CHECK, new String[] {"check", first, second, third})
                            .isPresent()) {
                        plain++;
                        assertThat(Run.of("check", first, second, third))
                                .as(first + " " + second + " " + third)
                                .isEqualTo(Run.of("check", first, second, third, "--"));
                    }
                }
            }
        }
        assertThat(plain).isEqualTo(28);
    }

    @Test
    void everyCommandOfTheTrainingRunGivesAnAnswer() {
        for (String command : TrainingRun.COMMANDS) {
            Run run = Run.of((Object[]) command.split(" ", -1));
            assertThat(run.status()).as(command + ": " + run.err()).isIn(0, 1);
        }
    }
}
