package klondike.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import klondike.Move;
import klondike.deal.Deal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ForeignMovesTest {
    private static final Deal DEAL = new GameReader().deal(Samples.POSITION);

    private static Replay replay(String moves) {
        return new GameReader().replay(moves, DEAL);
    }

    @ParameterizedTest
    @EnumSource
    void eachNotationIsFoundAndMeansTheSameMoves(Notation notation) {
        Replay replay = replay(Samples.MOVES.get(notation));
        assertThat(replay.fault()).isEmpty();
        assertThat(replay.notation()).isEqualTo(notation);
        assertThat(replay.game().moves().stream().map(Move::toString))
                .containsExactly(Samples.MOVES.get(Notation.KLONDIKE).split("\n"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1. 21-2\n2. F2\n3. 2C", "1\t21-2\n2\tF2\n3\t2C", "1) GF 2) GB", "21-2\nf2 2c"})
    void movesMayBeNumbered(String moves) {
        assertThat(replay(moves).game().moveCount()).isEqualTo(2);
    }

    @Test
    void twoColumnsAtTheStartOfALineAreAMove() {
        assertThat(replay("13 DR1").game().moves()).hasToString("[KS 1>3, draw]");
    }

    @ParameterizedTest
    @CsvSource({
        "21-2 F2 2D, another suit",
        "21-2 F1, turned no card in column 1",
        "21-3, does not have 3 cards",
        "DR3, stock is empty",
        "JS:2>H, another suit"
    })
    void anIllegalMoveIsAFault(String moves, String problem) {
        assertThat(replay(moves).fault().orElseThrow().problem()).contains(problem);
    }

    @Test
    void lettersThatAreLegalInBothDialectsNeedTheirNotationNamed() {
        assertThatThrownBy(() -> replay("@@")).hasMessageEndingWith("end differently; say which");
        assertThat(new GameReader()
                        .withNotation(Notation.LONELYBOT_LETTERS)
                        .replay("@@", DEAL)
                        .game()
                        .moves())
                .containsExactly(Move.DRAW, Move.RECYCLE);
    }

    @Test
    void drawsThatFitBothSolversAreKlondikeSolversAndTheReaderSaysSo() {
        List<String> notices = new ArrayList<>();
        Replay replay = new GameReader().withNotices(notices::add).replay("deal: 42\nDR3");
        assertThat(replay.game().moveCount()).isEqualTo(3);
        assertThat(notices).singleElement().asString().contains("as ksolve");
    }

    @Test
    void aSlipIsReportedInTheNotationThatFitsBest() {
        assertThatThrownBy(() -> replay("21-2 F2 2C XX")).hasMessageContaining("'XX' is not a move; Klondike-Solver's");
        assertThatThrownBy(() -> replay("AD 6>X")).hasMessageContaining("7H W>5");
    }

    @Test
    void anEmptyFileIsNoValidGame() {
        assertThatThrownBy(() -> replay("\n")).hasMessageContaining("empty");
    }

    @Test
    void aLogOfTooManyMovesIsRefused() {
        GameReader reader = new GameReader().withNotation(Notation.LONELYBOT_ARROWS);
        assertThatThrownBy(() -> reader.replay("=".repeat(2_000_001), DEAL)).hasMessageContaining("2 million moves");
    }
}
