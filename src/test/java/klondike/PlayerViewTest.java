package klondike;

import static klondike.testing.Fixtures.cards;
import static klondike.testing.Fixtures.position;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;

/** A view holds all that a player sees, and nothing about where each face-down card lies. */
class PlayerViewTest {
    private static final Position DEALT = position("KS | <KD> <JD> QH | <KH> QD | | | | | | | QS JH TD KC");
    private static final PlayerView VIEW = PlayerView.of(DEALT);

    @Test
    void theHiddenOrderLeavesNoTrace() {
        PlayerView reordered = PlayerView.of(position("KS | <JD> <KH> QH | <KD> QD | | | | | | | QS JH TD KC"));

        assertThat(reordered).isEqualTo(VIEW).hasSameHashCodeAs(VIEW);
        assertThat(reordered.unseen()).isEqualTo(VIEW.unseen()).isEqualTo(cards("KH JD KD"));
        assertThat(reordered).hasToString("KS | <??> <??> QH | <??> QD | | | | | | | QS JH TD KC");
    }

    @Test
    void aDifferenceThatCanBeSeenMakesAnotherView() {
        assertThat(PlayerView.of(position("KS | <KD> <JD> QD | <KH> QH | | | | | | | QS JH TD KC")))
                .isNotEqualTo(VIEW);
    }

    @Test
    void aStockCardIsSeenOnceADrawHasTurnedIt() {
        Game start = Game.of(Fixtures.seed(42, 3));
        Game drawn = start.play(Move.DRAW);

        assertThat(PlayerView.seenIn(start).unseen()).hasSize(45);
        assertThat(PlayerView.seenIn(drawn).waste()).hasSize(3).allMatch(Optional::isPresent);
        assertThat(PlayerView.seenIn(drawn).stock()).hasSize(21).allMatch(Optional::isEmpty);
        Game recycled = start.play(Collections.nCopies(8, Move.DRAW)).play(Move.RECYCLE);
        assertThat(PlayerView.seenIn(recycled)).isEqualTo(PlayerView.of(start.position()));
    }

    @Test
    void theStockIsKnownFromTheStartOnlyWithUnlimitedPasses() {
        Position deal = Fixtures.seed(42, 3);

        assertThat(PlayerView.knownIn(Game.of(deal)).unseen()).hasSize(21);
        assertThat(PlayerView.knownIn(Game.of(deal.withRules(deal.rules().withPasses(3))))
                        .unseen())
                .hasSize(45);
    }

    @Test
    void anUnseenStockCardCanBeExchangedWithAFaceDownOne() {
        Position position = position("KS | <KD> QH | | | | | | QD | KH JD | QS JH TD KC");
        PlayerView view = PlayerView.hiding(position, cards("JD"));

        assertThat(view).hasToString("KS | <??> QH | | | | | | QD | KH <??> | QS JH TD KC");
        assertThat(view.arrange(cards("KD JD"))).isEqualTo(position);
        assertThat(PlayerView.hiding(view.arrange(cards("JD KD")), cards("KD"))).isEqualTo(view);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PlayerView.hiding(position, cards("QD")))
                .withMessage("QD is in plain sight, so it cannot be unseen");
    }

    @Test
    void theAccessorsGiveWhatIsInSight() {
        Position position = DEALT.withRules(Rules.DRAW_ONE.withPasses(2));
        PlayerView view = PlayerView.of(position);

        assertThat(view.faceUp(Pile.COLUMN_2)).isEqualTo(cards("QH"));
        assertThat(view.faceDownCount(Pile.COLUMN_2)).isEqualTo(2);
        assertThat(view.foundationHeight(Suit.DIAMONDS)).isEqualTo(10);
        assertThat(view.rules()).isEqualTo(position.rules());
        assertThat(view.passesLeft()).hasValue(2);
        assertThat(view.legalMoves()).isNotEmpty().isEqualTo(position.legalMoves());
    }

    @Test
    void noLegalMoveDependsOnAnUnseenCard() {
        Random random = new Random(1);
        Game game = Game.of(Fixtures.seed(42, 3));
        for (int step = 0; step < 200; step++) {
            PlayerView view = PlayerView.seenIn(game);
            List<Card> shuffled = new ArrayList<>(view.unseen());
            Collections.shuffle(shuffled, random);
            List<Move> legal = view.legalMoves();
            assertThat(legal)
                    .isEqualTo(game.position().legalMoves())
                    .isEqualTo(view.arrange(shuffled).legalMoves());
            game = game.play(legal.get(random.nextInt(legal.size())));
        }
    }

    @Test
    void arrangingFillsTheColumnsInOrder() {
        assertThat(VIEW.arrange(cards("KD JD KH"))).isEqualTo(DEALT);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> VIEW.arrange(cards("KD JD")))
                .withMessage("there are 3 face-down cards, not 2");
    }
}
