package klondike.engine.blind;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import klondike.engine.portable.SeededRandom;
import klondike.engine.state.CardBits;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;

class SampleDealerTest {
    private static final int UNSEEN_PLACES = 0xFFFFF0;

    private final BlindGame game = new BlindGame();

    private SampleDealer dealer() {
        game.load(Fixtures.seed(1, 3), UNSEEN_PLACES);
        return new SampleDealer(game, new SeededRandom(1));
    }

    @Test
    void inEachRoundEveryUnknownCardComesToEveryUnseenPlace() {
        SampleDealer dealer = dealer();
        long seen = game.layout.cardsAt(0xF);
        for (int round = 0; round < 3; round++) {
            long[] metAt = new long[24];
            for (int deal = 0; deal < Long.bitCount(game.unknown()); deal++) {
                dealer.next();
                assertThat(game.layout.start.down | game.layout.start.talon).isEqualTo(seen | game.unknown());
                Arrays.setAll(metAt, place -> metAt[place] | CardBits.bit(game.layout.cardAt(place)));
            }
            assertThat(Arrays.copyOfRange(metAt, 4, 24)).containsOnly(game.unknown());
            assertThat(metAt[0] | metAt[1] | metAt[2] | metAt[3]).isEqualTo(seen);
        }
    }

    @Test
    void anyTwoCardsCanLieSideBySide() {
        SampleDealer dealer = dealer();
        Set<List<Integer>> pairs = new HashSet<>();
        for (int deal = 0; deal < 30_000; deal++) {
            dealer.next();
            pairs.add(List.of(game.layout.cardAt(4), game.layout.cardAt(5)));
        }
        assertThat(pairs).hasSize(41 * 40);
    }
}
