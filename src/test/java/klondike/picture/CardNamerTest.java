package klondike.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import klondike.Card;
import klondike.picture.CardNamer.Lie;
import klondike.picture.CardNamer.Unnamed;
import org.junit.jupiter.api.Test;

class CardNamerTest {
    /** A card that looks like the first, or else like the second. */
    private static Unnamed looks(Lie lie, String first, double chance, String second) {
        double[] ranks = new double[Card.KING + 1];
        double[] suits = new double[4];
        Arrays.fill(ranks, 1e-5);
        Arrays.fill(suits, 1e-5);
        ranks[Card.parse(first).rank() - 1] += chance;
        ranks[Card.parse(second).rank() - 1] += 1 - chance;
        suits[Card.parse(first).suit().ordinal()] += chance;
        suits[Card.parse(second).suit().ordinal()] += 1 - chance;
        return new Unnamed(new Likeness(ranks, suits), lie, "column 1");
    }

    private static Unnamed plain(Lie lie, String card) {
        return looks(lie, card, 1, card);
    }

    private static List<String> names(Unnamed... cards) {
        return CardNamer.name(List.of(cards)).stream()
                .map(seen -> seen.card() + (seen.isDoubtful() ? "?" : ""))
                .toList();
    }

    @Test
    void aRunSettlesARankAndTheCardIsMarked() {
        assertThat(names(plain(Lie.FREE, "7H"), looks(Lie.PARENT, "6S", 0.9, "8S")))
                .containsExactly("7H", "8S?");
    }

    @Test
    void aHiddenSuitIsMarkedUnlessTheOtherCardShowsElsewhere() {
        Unnamed black = looks(Lie.PARENT, "8S", 0.6, "8C");

        assertThat(names(plain(Lie.FREE, "7H"), black)).containsExactly("7H", "8S?");
        assertThat(names(plain(Lie.FREE, "7H"), black, plain(Lie.FOUNDATION, "9C")))
                .containsExactly("7H", "8S", "9C");
        assertThat(names(plain(Lie.FREE, "7H"), black, plain(Lie.FREE, "8S"))).containsExactly("7H", "8C?", "8S");
    }

    @Test
    void aPlainCardIsNeverRenamed() {
        for (Unnamed clash : List.of(plain(Lie.FREE, "7H"), plain(Lie.PARENT, "8D"), plain(Lie.FOUNDATION, "9H"))) {
            assertThatThrownBy(() -> names(plain(Lie.FREE, "7H"), clash)).hasMessageContaining("no legal position");
        }
    }
}
