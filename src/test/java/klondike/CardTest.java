package klondike;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CardTest {
    @Test
    void everyCardIsParsedFromItsName() {
        assertThat(Card.pack()).map(card -> Card.parse(card.toString())).isEqualTo(Card.pack());
        assertThat(Card.parse("10d")).isEqualTo(new Card(10, Suit.DIAMONDS));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "A", "1S", "AX", "ASS"})
    void anythingElseIsRefused(String name) {
        assertThatThrownBy(() -> Card.parse(name)).hasMessage("'" + name + "' is not a card");
    }
}
