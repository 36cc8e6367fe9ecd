package klondike.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import klondike.deal.Deal;
import klondike.deal.Numbering;
import org.junit.jupiter.api.Test;

class GameReaderTest {
    private static final GameReader READER = new GameReader();

    @Test
    void everyMethodReportsBadTextWithTheExportedException() {
        Deal deal = READER.deal("42");
        List<Consumer<String>> methods = List.of(
                READER::deal,
                READER::view,
                READER::resume,
                READER::replay,
                text -> READER.rules(text),
                text -> READER.rules(Map.of("passes", text)),
                text -> READER.replay(text, deal),
                text -> READER.move(text, deal.position()));
        assertThat(methods)
                .allSatisfy(method ->
                        assertThatThrownBy(() -> method.accept("nonsense")).isInstanceOf(FormatException.class));
    }

    @Test
    void aBareNumberReadsLikeAFileThatHoldsIt() {
        for (GameReader reader : List.of(READER, READER.withRule("draw", "1"), READER.withNumbering(Numbering.KPAT))) {
            for (String number : List.of("1", "042", "999999999", "1000000000")) {
                assertThat(reader.deal(number)).isEqualTo(reader.deal(number + "\n"));
            }
        }
        for (String text : List.of("", "4294967296", "4x")) {
            assertThatThrownBy(() -> READER.deal(text)).isInstanceOf(FormatException.class);
        }
    }

    @Test
    void errorsNameNoFlagOfTheCommandLine() {
        assertThatThrownBy(() -> READER.replay("draw")).hasMessage("the log has no 'deal:' header; give its deal");
        assertThatThrownBy(() -> READER.deal("1\n2")).hasMessage("line 2: expected one deal, and found a second line");
    }

    @Test
    void jsonIsWrittenOnOneLineAndReadsBack() {
        String json = DealFormat.JSON.write(READER.deal(Samples.POSITION).position());
        assertThat(json.replace('"', '\''))
                .startsWith("{'tableau piles': [['KS'], ['jd', 'kc', 'QH', 'JS'], [], [], [], [], []],"
                        + " 'stock': ['KH', 'QD'], 'waste': ['10D', 'KD', 'QS'], 'foundations': ['AS', '2S', ")
                .endsWith("'JC', 'QC']}");
        assertThat(READER.deal(json)).isEqualTo(READER.deal(Samples.POSITION));
    }
}
