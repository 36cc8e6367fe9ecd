package klondike.engine.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import klondike.engine.portable.SeededRandom;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;

class LayoutTest {
    @Test
    void aShuffleCanPutAnyUnseenCardInAnyUnseenPlaceOfTheStock() {
        Layout layout = new Layout();
        layout.load(Fixtures.seed(1, 3));
        int unseenPlaces = 0xFFFFF0;
        long seen = layout.cardsAt(0xF);
        long unseen = layout.start.down | layout.cardsAt(unseenPlaces);
        long[] metAt = new long[24];
        SeededRandom random = new SeededRandom(1);
        for (int shuffle = 0; shuffle < 1000; shuffle++) {
            layout.shuffle(unseen, random);
            assertThat(layout.start.down | layout.start.talon).isEqualTo(seen | unseen);
            Arrays.setAll(metAt, place -> metAt[place] | CardBits.bit(layout.cardAt(place)));
        }
        assertThat(Arrays.copyOfRange(metAt, 4, 24)).containsOnly(unseen);
        assertThat(metAt[0] | metAt[1] | metAt[2] | metAt[3]).isEqualTo(seen);
    }
}
