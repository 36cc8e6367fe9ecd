package klondike.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import klondike.Move;
import klondike.Refusal;
import klondike.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoveLogTest {
    private static Replay replay(String lines) {
        return new GameReader().replay(lines.replace(" / ", "\n"));
    }

    @Test
    void aLogAsTheFirstReleaseWritesIt() {
        String log = "deal: 42\ndraw: 3\nAD 6>F\ndraw\nAH W>F\nresult: unfinished\nscore: 25\nmoves: 3\n";
        Replay replay = replay(log);
        assertThat(replay.fault()).isEmpty();
        assertThat(MoveLog.write(replay.deal(), replay.game().moves())).isEqualTo(log);
    }

    @ParameterizedTest
    @ValueSource(strings = {"3S 5>3", "3s>3", "3S 3", "5>3", "5 > 3", "1. 3♠ 5>3 # onto 4H", "12) 5>3", "7 3S 5>3"})
    void shortFormsMeanTheSameMove(String move) {
        assertThat(replay("deal: 42 / " + move).game().moves())
                .map(Move::toString)
                .containsExactly("3S 5>3");
    }

    @Test
    void undoAndRestartTakeMovesBack() {
        assertThat(replay("deal: 42 / 6>F / restart / draw / draw / UNDO / w>f")
                        .game()
                        .moves())
                .map(Move::toString)
                .containsExactly("draw", "AH W>F");
    }

    @Test
    void anIllegalMoveIsNamedAndTheGameStopsBeforeIt() {
        Replay replay = replay("deal: 42 / # a comment / draw / QH 1>2 / draw");
        assertThat(replay.game().moveCount()).isEqualTo(1);
        assertThat(replay.fault()).hasValueSatisfying(fault -> {
            assertThat(fault.toString()).startsWith("line 4: QH 1>2: QH does not fit on JS");
            assertThat(fault.reason()).contains(Refusal.Reason.DOES_NOT_FIT);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"result: won", "score: 5", "moves: 2", "W>1", "KS>1", "F>1"})
    void falseClaimsAndMovesOfAbsentCardsAreFaults(String line) {
        assertThat(replay("deal: 42 / " + line).fault()).map(Replay.Fault::line).contains(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "deal: 42 / jokers: 2; line 2: unknown header 'jokers'",
                "deal: 42 / colour: red; the headers are [deal, draw, passes, back, scoring, goal, max-moves, learnt, result, score, moves]",
                "deal: 42 / draw: 1 / DRAW: 1; line 3: a second 'draw:'",
                "deal: 42 / deal: 43; line 2: a second 'deal:'",
                "deal: 42 / draw: 0; line 2: the draw is 1 to 24",
                "deal: 42 / result: drawn; line 2: 'result:' is won, lost or unfinished",
                "deal: 42 / score: many; line 2: 'score:' takes a whole number",
                "deal: 42 / draw / AH W>8; line 3: 'AH W>8' is not a move",
                "draw; no 'deal:' header"
            })
    void whatCannotBeReadIsAnErrorWithItsLine(String log, String message) {
        assertThatThrownBy(() -> replay(log))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(message);
    }

    @Test
    void theDrawHeaderIsObeyedUnlessOtherRulesWereAskedFor() {
        assertThat(replay("deal: 42 / draw: 1").game().position().rules()).isEqualTo(Rules.DRAW_ONE);
        assertThatThrownBy(() -> new GameReader().withRules(Rules.DRAW_THREE).replay("deal: 42\ndraw: 1"))
                .hasMessage("line 2: the file says draw 1, but draw 3 was asked for");
    }
}
