package klondike;

import static klondike.testing.Fixtures.position;
import static klondike.testing.Fixtures.seed;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** What tells one position from another. Most other tests compare positions, and so rely on it. */
class PositionIdentityTest {
    @Test
    void positionsAreEqualOnlyIfEveryPartIs() {
        String line = "KS | QH | | | | | | KH | QD KD | QS JH JD KC";

        assertThat(position(line))
                .isEqualTo(position(line))
                .hasSameHashCodeAs(position(line))
                .isNotEqualTo(position(line).withRules(Rules.DRAW_ONE))
                .isNotEqualTo(position("QH | KS | | | | | | KH | QD KD | QS JH JD KC"))
                .isNotEqualTo(position("KS | QH | | | | | | KH | KD QD | QS JH JD KC"))
                .isNotEqualTo(position("KS | QH | | | | | | KH QD | KD | QS JH JD KC"));
    }

    @Test
    void aDealIsNoLongerAnOpeningAfterADraw() {
        Position opening = seed(1, 3);

        assertThat(opening.isOpening()).isTrue();
        assertThat(opening.play(Move.DRAW).isOpening()).isFalse();
    }
}
