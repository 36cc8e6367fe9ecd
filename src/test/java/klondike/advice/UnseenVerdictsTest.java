package klondike.advice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import klondike.Card;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.engine.state.CardBits;
import klondike.engine.state.Situation;
import klondike.format.GameReader;
import klondike.solver.Limits;
import klondike.solver.Odds;
import klondike.solver.Result;
import klondike.solver.Solver;
import klondike.solver.Verdict;
import klondike.testing.Fixtures;
import klondike.wording.LossWords;
import klondike.wording.UnseenLossWords;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What comes with a verdict: a loss's reason, and a sure win's line. */
class UnseenVerdictsTest {
    private final Solver solver = new Solver();

    @ParameterizedTest
    @CsvSource({
        "JS, 9D | <3H> 7D | <5D> <5S> 7H | <7C> <AC> <TH> 4D | <KS> <4H> <6H> <2S> QS | <4> <JS> KD | <6C> <5H> <8S> <6D> <9H> <8D> 3S | | 4S 9S JC 8H KC KH 2D 2C 7S 3D 9C JD AH 6S TD 4C TC 5C 2H AS 8C 3C JH QC |",
        "8D, 4C | <1> QS | <2> 9S | <3> KH | <4> 6C | <3D> <9C> <1> <5H> <8D> 8H | <6> JD"
    })
    void aLossBlamesAKnownCard(String card, String line) {
        PlayerView view = new GameReader().view(line);
        Odds odds = solver.odds(view);
        assertThat(odds.verdict()).isEqualTo(Verdict.UNWINNABLE);
        UnseenLossWords words = new UnseenLossWords(view, odds);
        assertThat(words.reason().orElseThrow()).startsWith(card + " in column 6 can never move");
        assertThat(words.blamed()).map(Card::toString).containsExactly(card);
        assertThat(words.stuck()).containsAll(words.blamed()).doesNotContainAnyElementsOf(view.unseen());
        assertThat(new BlindPlayer().withEffort(20).hint(view).chance()).isZero();
    }

    @Test
    void aLossIsProvedBySolvingEveryArrangement() {
        PlayerView view = new GameReader()
                .view(
                        "4H | <1> 6H | <9D> <1> TD | <2H> <AD> <QH> 7S | <JC> <7D> <1> <4C> 9H | <QS> <AC> <KC> <3D> <1> 8H | <6C> <5S> <JD> <TS> <QC> <TC> 6D | | 2C JS 5D 9S QD KS 7C 9C KD AS 3H 2D 5H JH AH 4S TH 7H KH 6S 8D 8C 4D 3S |");
        assertThat(solver.odds(view).verdict()).isEqualTo(Verdict.UNWINNABLE);
    }

    /** The first twin can go home in one, and the second parent is not under them in the other. */
    @ParameterizedTest
    @CsvSource({"<3D> <9C> <2> <8D> 8H", "<3D> <2> <5H> <8D> 8H"})
    void twinsWithAWayOutAreNoDeadlock(String column) {
        PlayerView view = new GameReader().view("4C | <1> QS | <2> 9S | <3> KH | <4> 6C | " + column + " | <6> JD");
        assertThat(solver.odds(view).dependsOnUnknownCards()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"19", "31", "45"})
    void aReasonIsShortAndNamesWhatItBlames(int seed) {
        LossWords words = new LossWords(Loss.explain(Fixtures.seed(seed, 3), Limits.DEFAULT));
        String text = String.join(" ", words.paragraphs());
        assertThat(text.split(" ", -1)).hasSizeLessThan(80);
        assertThat(words.blamed()).isNotEmpty().allMatch(card -> text.contains(card.toString()));
        assertThat(text).doesNotContain("each holds a card");
    }

    @Test
    void eachHintOfASureWinTurnsACardOrWinsAndTogetherTheyAreShort() {
        Position position = Fixtures.seed(42, 3);
        int fewest = ((Result.Winnable) solver.solveShort(position)).moves().size();
        List<Card> unseen = position.columns().get(6).faceDown().subList(0, 3);
        int moves = 0;
        while (!position.isWon()) {
            Hint hint = new BlindPlayer().hint(PlayerView.hidingOnly(position, unseen));
            assertThat(hint.chance()).isEqualTo(1);
            List<Move> line = hint.line();
            Situation before = new Situation(position, CardBits.of(unseen), 0);
            Situation after = before.after(line);
            assertThat(before.untilTurn(line)).isEqualTo(line);
            assertThat(after.turning() != 0 || after.guess().isWon()).isTrue();
            position = after.guess();
            unseen = CardBits.toCards(after.unknown() & ~after.turning());
            moves += line.size();
        }
        assertThat(moves).isLessThan(fewest + 15);
    }
}
