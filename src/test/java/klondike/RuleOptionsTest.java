package klondike;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import klondike.Refusal.Reason;
import klondike.deal.Deal;
import klondike.format.GameReader;
import klondike.format.MoveLog;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;

/** Pass limits, no cards back and Vegas scoring. */
class RuleOptionsTest {
    private static final Position TWO_PASSES =
            Fixtures.seed(1, 24).withRules(Fixtures.draw(24).withPasses(2));

    @Test
    void theLastPassEndsWithoutARecycleAndUndoGivesAPassBack() {
        Game game = Game.of(TWO_PASSES).play(List.of(Move.DRAW, Move.RECYCLE, Move.DRAW));
        assertThat(game.position().passesLeft()).hasValue(1);
        assertThat(game.position().refusal(Move.RECYCLE)).map(Refusal::reason).contains(Reason.NO_PASS_LEFT);
        assertThat(game.position().legalMoves()).doesNotContain(Move.RECYCLE);
        assertThat(game.undo().undo().position().passesLeft()).hasValue(2);
    }

    @Test
    void theSameCardsWithAPassSpentAreAnotherPosition() {
        Position recycled = TWO_PASSES.play(Move.DRAW).play(Move.RECYCLE);
        assertThat(recycled).hasToString(TWO_PASSES.toString()).isNotEqualTo(TWO_PASSES);
        assertThat(recycled.withRules(recycled.rules().withDraw(1)).passesLeft())
                .hasValue(1);
        assertThat(PlayerView.of(recycled)).isNotEqualTo(PlayerView.of(TWO_PASSES));
    }

    @Test
    void noCardComesBackUnlessThatIsAllowed() {
        Position position = Fixtures.position("KS | <JD> QH | | | | | | KD | QD KH | QS JH TD KC");
        Position strict = position.withRules(Rules.DRAW_THREE.withCardsBack(false));
        Move back = new Move.Transfer(Card.parse("KC"), Pile.FOUNDATION, Pile.COLUMN_3);
        assertThat(position.legalMoves()).contains(back);
        assertThat(strict.legalMoves()).doesNotContain(back);
        assertThat(strict.refusal(back)).map(Refusal::reason).contains(Reason.NO_CARDS_BACK);
    }

    @Test
    void vegasPaysOnlyForCardsHome() {
        Game game = Game.of(Fixtures.seed(42, 3).withRules(Rules.DRAW_THREE.withScoring(Scoring.VEGAS)));
        assertThat(game.score()).isEqualTo(-52);
        assertThat(game.play(new Move.Transfer(Card.parse("AD"), Pile.COLUMN_6, Pile.FOUNDATION))
                        .score())
                .isEqualTo(-47);
    }

    @Test
    void aLogThatStartsAnywhereInAGameHasTheSameMovesLeft() {
        Rules rules = Fixtures.draw(5).withPasses(3).withCardsBack(false).withScoring(Scoring.VEGAS);
        Position position = Fixtures.seed(7, 5).withRules(rules);
        Random random = new Random(1);
        for (int played = 0; played < 60 && !position.legalMoves().isEmpty(); played++) {
            List<Move> legal = position.legalMoves();
            position = position.play(legal.get(random.nextInt(legal.size())));
            Position read = new GameReader()
                    .deal(MoveLog.write(Deal.of(position), List.of()))
                    .position();
            assertThat(read.passesLeft()).isEqualTo(position.passesLeft());
            assertThat(read.legalMoves()).isEqualTo(position.legalMoves());
        }
        assertThat(position.passesLeft()).hasValue(1);
    }
}
