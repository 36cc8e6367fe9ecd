package klondike;

import static klondike.testing.Fixtures.cards;
import static klondike.testing.Fixtures.position;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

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
    void arrangingFillsTheColumnsInOrder() {
        assertThat(VIEW.arrange(cards("KD JD KH"))).isEqualTo(DEALT);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> VIEW.arrange(cards("KD JD")))
                .withMessage("there are 3 face-down cards, not 2");
    }
}
