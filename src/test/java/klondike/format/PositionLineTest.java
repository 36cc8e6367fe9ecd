package klondike.format;

import static klondike.testing.Fixtures.SEED_1;
import static klondike.testing.Fixtures.position;
import static klondike.testing.Fixtures.seed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionLineTest {
    @Test
    void anOpeningIsWrittenAsADealLineAndAnythingElseAsAPositionLine() {
        assertThat(seed(1, 3)).hasToString(SEED_1);
        String line = "KS | <JD> QH | | | | | | KD | QD KH | QS JH TD KC";
        assertThat(position(line)).hasToString(line);
    }

    @Test
    void tensCaseAndSymbolsReadAlike() {
        String typed = SEED_1.replace("T", "10")
                .replace('S', '♠')
                .replace("H", "♥\uFE0F")
                .toLowerCase(Locale.ROOT);
        assertThat(position(typed)).isEqualTo(seed(1, 3));
    }

    @Test
    void missingAndRepeatedCardsAreNamed() {
        assertThatThrownBy(() -> position(SEED_1.replace("9D", "AS")))
                .hasMessage("line 1: 1 card missing: 9D; 1 card repeated: AS");
        assertThatThrownBy(() -> position(SEED_1.replace("9D | 4C", "9D 4C |")))
                .hasMessageContaining("column 1 is dealt 1 card, not 2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            KS QS | | | | | | | | | JS KH KD KC      ; column 1 are not a run: QS does not fit on KS
            | <KS> | | | | | | | | QS KH KD KC       ; column 2 has a face-down card on top
            KS <QH> KH | | | | | | | | | QS JH KD KC ; column 1 has a face-down card on a face-up one
            <??> KS | | | | | | | | | QS QH KD KC    ; some cards are unknown (<??>), and this needs them all
            KS | | | | | | | | | KS KH KD KC         ; 1 card repeated: KS
            KS | | |                                 ; found 4 fields
            1S | | | | | | |                         ; '1S' is not a card
            4294967296                               ; out of range
            """)
    void anInvalidPositionNamesItsCardsOrPile(String line, String message) {
        assertThatThrownBy(() -> position(line))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(message);
    }
}
