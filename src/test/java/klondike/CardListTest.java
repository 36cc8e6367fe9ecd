package klondike;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class CardListTest {
    private static final List<Card> PACK = Card.pack();

    @Test
    void aPartHoldsOnlyItsOwnCards() {
        CardList part = CardList.from(PACK).subList(10, 20).subList(2, 5);
        assertThat(part).isEqualTo(PACK.subList(12, 15)).hasSameHashCodeAs(PACK.subList(12, 15));
        assertThat(PACK).filteredOn(part::contains).isEqualTo(PACK.subList(12, 15));
        assertThat(part.indexOf(PACK.get(14))).isEqualTo(2);
        assertThatThrownBy(() -> part.get(3)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> part.get(-1)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> part.subList(0, 4)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void nothingChangesAListOnceItIsMade() {
        Card[] given = PACK.toArray(new Card[0]);
        CardList list = CardList.from(Arrays.asList(given));
        given[0] = given[1];
        assertThat(list.subList(1, 2).plus(list.subList(7, 9))).containsExactly(PACK.get(1), PACK.get(7), PACK.get(8));
        assertThatThrownBy(() -> list.set(0, given[1])).isInstanceOf(UnsupportedOperationException.class);
        assertThatThrownBy(list::clear).isInstanceOf(UnsupportedOperationException.class);
        assertThat(list).isEqualTo(PACK);
    }

    @Test
    void aNullCardIsRefused() {
        assertThatThrownBy(() -> CardList.from(Arrays.asList(PACK.get(0), null)))
                .isInstanceOf(NullPointerException.class);
    }
}
