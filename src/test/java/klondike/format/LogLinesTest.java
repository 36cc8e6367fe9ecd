package klondike.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No line of a log is dropped, or taken for another kind of line. */
class LogLinesTest {
    @ParameterizedTest
    @ValueSource(strings = {"AD 6>F\n3S 5>3", "1. AD 6>F\n2. 3S 5>3", "1 AD 6>F\n2 5>3", "6>F\n5>3"})
    void aMovesNumberIsToldFromAColumn(String moves) {
        Replay replay = new GameReader().replay("deal: 42\n" + moves);

        assertThat(replay.fault()).isEmpty();
        assertThat(replay.game().moves()).map(Object::toString).containsExactly("AD 6>F", "3S 5>3");
    }

    @Test
    void klondikeSolversMoveFromColumnOneToTwoIsNotMoveNumberTwelve() {
        Replay replay = new GameReader().replay("deal: klondike-solver:2\ndraw: 3\n5C F5 6H F6\n12 DR1 W1");

        assertThat(replay.fault()).isEmpty();
        assertThat(replay.game().moveCount()).isEqualTo(5);
    }

    @Test
    void aLogGivenAsADealMeansThePositionAtItsEnd() {
        String log = "deal: 42\nAD 6>F\ndraw\n";

        assertThat(new GameReader().deal(log).position())
                .isEqualTo(new GameReader().replay(log).game().position());
    }

    @Test
    void aPrintedBoardMustBeThatOfTheDeal() throws IOException {
        String printed = Files.readString(Path.of("src/test/resources/klondike/release/1.0.0/solve-printed.log"));
        String otherDeal = printed.replaceFirst("Deal: .*", "Deal: 42");

        assertThatThrownBy(() -> new GameReader().replay(otherDeal))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("board");
    }
}
