package klondike.format;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import klondike.PlayerView;
import klondike.Position;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A reader that turns the wrong cards face down gives the solver another game, and the user a wrong verdict. */
class FaceDownCardsTest {
    /** With these last columns the piles have the sizes of an opening, and every one is a run. */
    private static final String LONG_RUNS = "KC QD JC TD | KD QC JD TC 9D | KH QS JH TS 9H 8S | KS QH JS TH 9S 8H 7S";

    private static final String STOCK = "AH AD AC 2H 2D 2C 3S 3C 4D 4H 5S 5H 5D 5C 6S 6H 6D 6C 7H 7D 7C 8D 8C 9C";

    /** In Solvitaire's JSON, a lower-case suit marks a card as face down. */
    @ParameterizedTest
    @CsvSource({
        // No card is marked, and none need be face down.
        "AS | 4C 3D | 4S 3H 2S, 0, 0",
        // One card is marked, so the file is believed.
        "AS | 3d 4C | 4S 3H 2S, 1, 0",
        // No card is marked, but the second column is not a run, so this can only be an opening.
        "AS | 3D 4C | 4S 3H 2S, 21, 1"
    })
    void pilesOfAnOpeningsSizeAreTurnedFaceDownOnlyIfTheyMustBe(String shortColumns, int faceDown, int noticeCount) {
        List<String> notices = new ArrayList<>();

        Position position = new GameReader()
                .withNotices(notices::add)
                .deal(json(shortColumns + " | " + LONG_RUNS))
                .position();

        assertThat(PlayerView.of(position).unseen()).hasSize(faceDown);
        assertThat(notices).hasSize(noticeCount);
    }

    @Test
    void pilesOfOtherSizesAreNeverTakenForAnOpening() {
        assertThatThrownBy(() -> new GameReader().deal(json("3D 4C | AS | 4S 3H 2S | " + LONG_RUNS)))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("not a run");
    }

    @Test
    void theUnknownCardsAreThoseThatAreNowhereElse() {
        assertThat(new GameReader().view("KS | <??> <??> QH | | | | | | KH | QD | QS JH TD KC"))
                .isEqualTo(PlayerView.of(Fixtures.position("KS | <KD> <JD> QH | | | | | | KH | QD | QS JH TD KC")));
        assertThatThrownBy(() -> new GameReader().view("KS | <??> QH | | | | | | KH | QD | QS JH TD KC"))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("JD KD");
    }

    private static String json(String columns) {
        String piles = Arrays.stream(columns.split(" \\| "))
                .map(FaceDownCardsTest::array)
                .collect(joining(", "));
        return "{\"tableau piles\": [" + piles + "], \"stock\": " + array(STOCK) + "}";
    }

    private static String array(String cards) {
        return "[\"" + cards.replace(" ", "\", \"") + "\"]";
    }
}
