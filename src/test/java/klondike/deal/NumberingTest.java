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
import klondike.format.GameReader;
import klondike.testing.Fixtures;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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
            pysol:ms24, 4C AH 2S 6C 6H TH KH
            pysol:ms32000, QD 2D 9D 6D 5S 5H AC
            pysol:ms2147483647, 9S 3D QS JC 3H KD TS
            pysol:ms2147483648, QH KS 7C 9H 8S TH JC
            pysol:ms4294967295, JS 7D 6D 9S AH 7C 4C
            pysol:ms4294967296, TS JC 7D 4C 9C TH JD
            pysol:ms8589934591, TC 3H QS KS 3S 7D TS
            kpat:1, 7C AD KS AS 4C TS QH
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
        "pysol-ms,8589934592",
        "kpat,0",
        "kpat,2147483648",
        "pysol,100000000000000000001",
        "exact,-1",
        "microsoft,80658175170943878571660636856403766975289505440883277824000000000000"
    })
    void aSeedOutOfRangeIsRefused(String numbering, BigInteger number) {
        assertThatThrownBy(() -> new Seed(Numbering.named(numbering), number))
                .hasMessageContaining("out of range: " + numbering);
    }

    @Test
    void kpatTurnsItsStockInTheOrderOfThePack() {
        assertThat(Fixtures.position("kpat:1").stock())
                .startsWith(cards("4H AC 4D 7S").toArray(Card[]::new));
    }

    @ParameterizedTest
    @CsvSource({
        "pysol:#00000000000000054321, pysol:54321",
        "PySol: #00000000000000054321 # a good one, pysol:54321",
        "pysol:ms40000, pysol-ms:40000",
        "pysol:#ms40000, pysol-ms:40000",
        "https://greenfelt.net/klondike?game=1234567, greenfelt:1234567",
        "greenfelt.net/klondike?game=7#top, greenfelt:7",
        "42.0, 42",
        "42#7, 42"
    })
    void aSeedIsReadAsItsProgramShowsIt(String shown, String name) {
        assertThat(new GameReader().withAnyDraw().deal(shown).name()).isEqualTo(name);
        assertThat(new GameReader()
                        .replay("deal: " + shown + "\ndraw: 1\ndraw")
                        .deal()
                        .name())
                .isEqualTo(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"pysol:1..5", "1.000", "1.5", "ms24"})
    void whatOnlyLooksLikeASeedIsRefused(String text) {
        assertThatThrownBy(() -> new GameReader().deal(text)).hasMessageContaining("is not a seed");
    }

    @Test
    void theAddressOfAnotherGameOnGreenFeltIsRefused() {
        assertThatThrownBy(() -> new GameReader().deal("https://greenfelt.net/freecell?game=7"))
                .hasMessageContaining("is not the address of a Green Felt game");
    }

    @ParameterizedTest
    @CsvSource({
        "kpat:2..9, KPAT, 2, 9",
        "kpat:2..kpat:9, KPAT, 2, 9",
        "pysol:ms2..9, PYSOL_MS, 2, 9",
        "pysol:ms2..ms9, PYSOL_MS, 2, 9",
        "pysol:#00000000000000000002..#00000000000000000009, PYSOL, 2, 9",
        "https://greenfelt.net/klondike?game=2, GREENFELT, 2, 2"
    })
    void aRangeTakesTheSameSpellings(String text, Numbering numbering, BigInteger first, BigInteger last) {
        assertThat(SeedRange.parse(text, Numbering.DEFAULT)).isEqualTo(new SeedRange(numbering, first, last));
    }

    @ParameterizedTest
    @CsvSource({"pysol:2..ms9, different numberings", "pysol:1-100, not a range", "1..2..3, not a range"})
    void aDoubtfulRangeIsRefused(String text, String cause) {
        assertThatThrownBy(() -> SeedRange.parse(text, Numbering.DEFAULT)).hasMessageContaining(cause);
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
