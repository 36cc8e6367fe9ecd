package klondike;

import static klondike.Pile.COLUMN_1;
import static klondike.Pile.COLUMN_2;
import static klondike.Pile.COLUMN_3;
import static klondike.Pile.COLUMN_4;
import static klondike.Pile.COLUMN_7;
import static klondike.Pile.FOUNDATION;
import static klondike.Pile.WASTE;
import static klondike.testing.Fixtures.card;
import static klondike.testing.Fixtures.cards;
import static klondike.testing.Fixtures.position;
import static klondike.testing.Fixtures.seed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import klondike.Refusal.Reason;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesTest {
    private static final Position TABLE =
            position("<KD> QS JH TC | QC | <JC> TD | KH | JS | QD | | KS TH | QH KC JD | TS 9H 9D 9C");

    private static Move move(String card, Pile from, Pile to) {
        return new Move.Transfer(card(card), from, to);
    }

    @Test
    void columnKIsDealtKCardsWithOnlyTheLastFaceUp() {
        Position deal = seed(42, 3);
        assertThat(deal.columns()).map(column -> column.faceDown().size()).containsExactly(0, 1, 2, 3, 4, 5, 6);
        assertThat(deal.columns()).allMatch(column -> column.faceUp().size() == 1);
        assertThat(deal.stock()).hasSize(24);
        assertThat(deal.waste()).isEmpty();
        assertThat(deal.foundationTops()).isEmpty();
    }

    @Test
    void aDrawTurnsThreeCardsAndTheLastIsOnTop() {
        Position drawn = seed(1, 3).play(Move.DRAW);
        assertThat(drawn.waste()).isEqualTo(cards("TS 6C 3H"));
        assertThat(drawn.wasteTop()).contains(card("3H"));
    }

    @Test
    void aDrawTurnsAllThatRemainWhenThereAreFewer() {
        Position drawn = TABLE.withRules(Rules.DRAW_ONE.withDraw(5)).play(Move.DRAW);
        assertThat(drawn.waste()).isEqualTo(cards("KS TH QH KC JD"));
        assertThat(drawn.refusal(Move.DRAW)).map(Refusal::reason).contains(Reason.STOCK_EMPTY);
    }

    @Test
    void aRecycleRestoresTheOrderLessTheCardsPlayed() {
        Position recycled =
                TABLE.play(move("TH", WASTE, FOUNDATION)).play(Move.DRAW).play(Move.RECYCLE);
        assertThat(recycled.stock()).isEqualTo(cards("KS QH KC JD"));
        assertThat(recycled.waste()).isEmpty();
    }

    @Test
    void aRecycleNeedsAnEmptyStockAndAWaste() {
        assertThat(TABLE.refusal(Move.RECYCLE)).map(Refusal::reason).contains(Reason.STOCK_NOT_EMPTY);
        assertThat(position("KS | | | | | | | | | QS KH KD KC").refusal(Move.RECYCLE))
                .map(Refusal::reason)
                .contains(Reason.WASTE_EMPTY);
    }

    @ParameterizedTest
    @CsvSource({
        "QC, COLUMN_2, COLUMN_4",
        "TH, WASTE, COLUMN_5",
        "TH, WASTE, FOUNDATION",
        "KH, COLUMN_4, COLUMN_7",
        "TC, COLUMN_1, FOUNDATION",
        "9C, FOUNDATION, COLUMN_3",
        "JS, COLUMN_5, FOUNDATION"
    })
    void acceptedMoves(String card, Pile from, Pile to) {
        assertThat(TABLE.refusal(move(card, from, to))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "QD, COLUMN_6, COLUMN_4, DOES_NOT_FIT",
        "TD, COLUMN_3, COLUMN_2, DOES_NOT_FIT",
        "QC, COLUMN_2, COLUMN_7, KING_NEEDED",
        "QC, COLUMN_2, FOUNDATION, NOT_NEXT_ON_FOUNDATION",
        "JH, COLUMN_1, FOUNDATION, NOT_ON_TOP",
        "KS, WASTE, COLUMN_7, NOT_ON_TOP",
        "KC, WASTE, COLUMN_7, NOT_ON_TOP",
        "9S, FOUNDATION, COLUMN_3, NOT_ON_TOP",
        "KD, COLUMN_1, COLUMN_7, CARD_NOT_THERE",
        "QC, COLUMN_2, WASTE, ONTO_WASTE",
        "QC, COLUMN_2, COLUMN_2, SAME_PILE",
        "9C, FOUNDATION, FOUNDATION, SAME_PILE"
    })
    void refusedMovesGiveTheirReason(String card, Pile from, Pile to, Reason reason) {
        assertThatThrownBy(() -> TABLE.play(move(card, from, to)))
                .isInstanceOfSatisfying(
                        IllegalMoveException.class,
                        illegal -> assertThat(illegal.refusal().reason()).isEqualTo(reason))
                .hasMessageContaining(card);
    }

    @Test
    void partOfARunMayMove() {
        Position moved = TABLE.play(move("JH", COLUMN_1, COLUMN_2));
        assertThat(moved.column(COLUMN_1)).isEqualTo(new Column(cards("KD"), cards("QS")));
        assertThat(moved.column(COLUMN_2).faceUp()).isEqualTo(cards("QC JH TC"));
    }

    @Test
    void anUncoveredCardTurnsByItselfAndScoresFive() {
        Game game = Game.of(TABLE).play(move("QS", COLUMN_1, COLUMN_4));
        assertThat(game.position().column(COLUMN_1)).isEqualTo(new Column(List.of(), cards("KD")));
        assertThat(game.score()).isEqualTo(5);
    }

    @Test
    void aKingTakesItsRunIntoAnEmptyColumn() {
        Position moved = TABLE.play(move("QC", COLUMN_2, COLUMN_4)).play(move("KH", COLUMN_4, COLUMN_7));
        assertThat(moved.column(COLUMN_7).faceUp()).isEqualTo(cards("KH QC"));
    }

    @ParameterizedTest
    @CsvSource({
        "TH, WASTE, COLUMN_5, 5",
        "TH, WASTE, FOUNDATION, 10",
        "TD, COLUMN_3, FOUNDATION, 15",
        "QC, COLUMN_2, COLUMN_4, 0"
    })
    void theEventsOfOneMoveAddUp(String card, Pile from, Pile to, int score) {
        assertThat(Game.of(TABLE).play(move(card, from, to)).score()).isEqualTo(score);
    }

    @Test
    void aCardBackCostsFifteenButTheScoreStopsAtZero() {
        Move back = move("9C", FOUNDATION, COLUMN_3);
        Game ten = Game.of(TABLE).play(move("TH", WASTE, FOUNDATION));
        assertThat(ten.play(back).score()).isZero();
        assertThat(ten.play(move("JS", Pile.COLUMN_5, FOUNDATION)).play(back).score())
                .isEqualTo(5);
    }

    @Test
    void drawsAndRecyclesTickTheCounterAndCostNothing() {
        Game game = Game.of(TABLE).play(List.of(move("TH", WASTE, FOUNDATION), Move.DRAW, Move.RECYCLE));
        assertThat(game.moveCount()).isEqualTo(3);
        assertThat(game.score()).isEqualTo(10);
    }

    @Test
    void restartDealsTheSameHandAgain() {
        Game again = Game.of(seed(7, 3)).play(Collections.nCopies(5, Move.DRAW)).restart();
        assertThat(again.position()).isEqualTo(seed(7, 3));
        assertThat(again.moves()).isEmpty();
        assertThat(again.undo()).isSameAs(again);
    }

    @Test
    void autoFinishSendsTheLowestCardHomeUntilTheGameIsWon() {
        Game won = Game.of(position("KS QH | KH QS JH | | | | | | | | JS TH KD KC"))
                .autoFinish();
        assertThat(won.moves()).map(Move::toString).containsExactly("JH 2>F", "QH 1>F", "QS 2>F", "KS 1>F", "KH 2>F");
        assertThat(won.position().isWon()).isTrue();
        assertThat(won.canAutoFinish()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "<KH> KS | | | | | | | | | QS QH KD KC",
        "KS | | | | | | | KH | | QS QH KD KC",
        "KS | | | | | | | | KH | QS QH KD KC"
    })
    void autoFinishWaitsForEveryCardToBeFaceUpInTheTableau(String line) {
        assertThatThrownBy(Game.of(position(line))::autoFinish).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void theDrawIsOneToTwentyFour() {
        assertThatThrownBy(() -> Rules.DRAW_ONE.withDraw(0)).hasMessageContaining("1 to 24");
        assertThatThrownBy(() -> Rules.DRAW_ONE.withDraw(25)).hasMessageContaining("1 to 24");
    }
}
