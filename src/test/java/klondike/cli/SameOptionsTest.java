package klondike.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import klondike.format.text.Line;
import klondike.service.Question;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A command takes every option of its question, and beside those only flags that name a file or choose a display. */
class SameOptionsTest {
    @ParameterizedTest
    @CsvSource({
        "check,  CHECK,          ''",
        "solve,  SOLVE,          --log --boards --watch --window",
        "hint,   HINT,           ''",
        "deal,   DEAL,           ''",
        "replay, REVIEW ANALYSE, --review --analyse --deal --notation --log --boards --watch --window --json --csv"
    })
    void aCommandHasTheFlagsOfItsQuestions(String command, String questions, String own) {
        Set<String> expected = new HashSet<>(Line.words(own));
        Line.words(questions)
                .forEach(name -> Question.valueOf(name).options().forEach(option -> expected.add(option.flag())));
        assertThat(Run.of(command, "--help")
                        .out()
                        .lines()
                        .filter(line -> line.matches(" {2,6}--.*"))
                        .map(line -> line.strip().split("[= ]", -1)[0]))
                .containsExactlyInAnyOrderElementsOf(expected);
    }

    @Test
    void serveNamesEveryQuestion() {
        assertThat(Run.of("serve", "--help").out())
                .contains(Stream.of(Question.values()).map(Question::toString).toList());
    }

    @Test
    void aCommandRatesADealAndJudgesEveryMove() {
        assertThat(Run.of("check", "42", "--difficulty").out()).containsPattern("^winnable, difficulty \\d+");
        assertThat(Run.of("hint", "15", "--peek", "--all").out()).containsPattern("Every legal move:\\s+unwinnable ");
    }
}
