package klondike.deal;

import static klondike.testing.Fixtures.cards;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.stream.Stream;
import klondike.Card;
import klondike.Column;
import klondike.Pile;
import klondike.Position;
import klondike.Rules;
import klondike.testing.Fixtures;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumberingTest {
    /** The last column of each deal, as its own program deals it. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            klondike-solver:8721, 8C TH 8D 9D TD 5H 9S
            klondike-solver:4294967294, 5C 6S 9S QS 6C 4H TC
            greenfelt:815, 3D JS 9D QC JH 2S 9H
            microsoft:37529377358585594134454298882350599254635682470701937210952436445911, 5C QD JS TH 8D JC KD
            exact:75815935119064350470717521029623259780400326814603147288883495865917, 6S 9C KH QS QC QD 4H
            pysol:24, 4C AH 2S 6C 6H TH KH
            pysol:31999, JD 6D 8H 6H 7C 7S 6C
            pysol:32000, 7S 3D 5S 2S 8S TS 9H
            pysol:100000000000000000000, AC JH 7H 7C 9S JC 8D
            """)
    void aSeedGivesTheDealOfItsProgram(String name, String lastColumn) {
        Column column = Fixtures.position(name).column(Pile.COLUMN_7);
        assertThat(Stream.concat(column.faceDown().stream(), column.faceUp().stream()))
                .containsExactlyElementsOf(cards(lastColumn));
    }

    @Test
    void pysolTurnsItsStockFromTheEndOfThePack() {
        assertThat(Fixtures.position("pysol:24").stock())
                .startsWith(cards("TC TS AD 4D").toArray(Card[]::new));
    }

    @ParameterizedTest
    @CsvSource({
        "solvitaire,4294967296",
        "greenfelt,-2147483649",
        "pysol,0",
        "pysol,100000000000000000001",
        "exact,-1",
        "microsoft,80658175170943878571660636856403766975289505440883277824000000000000"
    })
    void aSeedOutOfRangeIsRefused(String numbering, BigInteger number) {
        assertThatThrownBy(() -> new Seed(Numbering.named(numbering), number))
                .hasMessageContaining("out of range: " + numbering);
    }

    @Test
    void aNegativeSeedIsItsBitPattern() {
        assertThat(new Seed(Numbering.KLONDIKE_SOLVER, BigInteger.valueOf(-2)))
                .hasToString("klondike-solver:4294967294");
    }

    @Property(seed = "1", tries = 100)
    void theExactNumberDealsTheSameOpening(@ForAll int seed) {
        Position opening = Fixtures.seed(seed, 3);
        assertThat(Seed.exact(opening).deal(Rules.DRAW_THREE)).isEqualTo(opening);
    }
}
