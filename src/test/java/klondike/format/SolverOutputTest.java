package klondike.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import klondike.Position;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SolverOutputTest {
    private static final GameReader READER = new GameReader().withRule("draw", "3");
    private static final Position OPENING = Fixtures.seed(1, 3);
    private static final String TYPED = """
            naloT: st c6 h3 ht d7 s5 c9 s4 c7 ck d4 d2 c5 da s3 sq cq h4 s2 ca hq ct sk h6
            d9
            sa:c4
            cj-dt-dq
            d6 <s8 sj s9>
            hj d8 h5 h8 s6
            AH 9H 7H 8C 3C 3D
            dj hk c2 s7 dk d5 h2
            """;

    @Test
    void aTypedDealMayHaveItsSuitsAndItsFaceUpCardsFirst() {
        assertThat(READER.deal(TYPED).position()).isEqualTo(OPENING);
        assertThat(READER.deal(TYPED.replace("naloT", "NOLAT")).position()).isEqualTo(OPENING);
    }

    @Test
    void bracketsRoundSeveralCardsAreOnlySeparators() {
        assertThat(READER.deal(DealFormat.PYSOL.write(OPENING).replace("> <", " "))
                        .position())
                .isEqualTo(OPENING);
    }

    @ParameterizedTest
    @ValueSource(strings = {"?", "??", "<?>", "<??>"})
    void anUnseenCardIsAQuestionMark(String mark) {
        for (DealFormat format : List.of(DealFormat.PYSOL, DealFormat.BOARD)) {
            String board = format.write(OPENING);
            assertThat(READER.view(board.replaceAll("<..>", mark))).isEqualTo(READER.view(board));
            assertThatThrownBy(() -> READER.deal(board.replaceAll("<..>", mark)))
                    .hasMessageContaining("needs them all");
        }
    }

    @Test
    void theWholeOutputOfKSolveOrKlondikeSolverIsALog() {
        for (String deal : List.of(Samples.KSOLVE_DIAGRAM, Samples.DIAGRAM, Samples.BOARD)) {
            String moves = Samples.MOVES.get(Notation.KSOLVE).replace(" NEW ", "\nNEW\n");
            Replay replay =
                    READER.replay(deal + "\nSolved in 9 moves + 2 flips.\nTook 1.5 sec., 0.2 million\n" + moves);
            assertThat(replay.deal()).isEqualTo(READER.deal(Samples.POSITION));
            assertThat(replay.fault()).isEmpty();
            assertThat(replay.game().moveCount()).isEqualTo(10);
            assertThat(READER.deal(deal + "\nImpossible.")).isEqualTo(replay.deal());
        }
    }

    @Test
    void ksolveMayNumberItsStepsAndShowTheBoardAfterEach() {
        String step = "-".repeat(40) + "\n %d: %s\n\n" + Samples.KSOLVE_DIAGRAM;
        Replay replay = READER.replay(Samples.KSOLVE_DIAGRAM
                + step.formatted(1, "Move 2 cards from tableau 2 to tableau 1 and flip tableau 2.")
                + step.formatted(10, "Draw 2 cards from the stock pile.")
                + step.formatted(100, "Recycle 5 cards from the waste pile to stock.")
                + "-".repeat(40) + "\n" + Samples.MOVES.get(Notation.KSOLVE));
        assertThat(replay.fault()).isEmpty();
        assertThat(replay.game().moveCount()).isEqualTo(10);
    }

    @Test
    void theWholeOutputOfMinimalKlondikeIsALog() {
        String output = "Deal: " + DealFormat.DIGITS.write(OPENING) + """


                  A        B  C  D  E

                  F  G  H  I  J  K  L
                +9D 4C QD 9S 6S 3D 2H
                   +AS TD JS 8H 3C 5D

                Moves: GD
                KE

                (Deal Result: Solved Foundation: 52 Moves: 110 Rounds: 2)
                Done 00:00:01.1000000
                """;
        assertThat(READER.replay(output).game().moves()).hasToString("[AS 2>F, AH 6>F]");
    }

    @Test
    void lostClaimsOnlyThatTheGameWasNotWon() {
        assertThat(READER.replay("deal: 42\ndraw\nresult: Lost").fault()).isEmpty();
        assertThat(READER.replay("deal: KS | | | | | | | | | QS KH KD KC\nKS>F\nresult: lost")
                        .fault())
                .isPresent();
    }
}
