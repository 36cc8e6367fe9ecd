package klondike.study.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import klondike.deal.Deal;
import klondike.deal.Numbering;
import klondike.format.FormatException;
import klondike.format.GameReader;
import klondike.study.ResultReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LenientCsvTest {
    private static InputStream bytes(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }

    /** Each deal as its name and draw, and each bad row as its message. */
    private static List<String> read(String text) throws IOException {
        List<String> seen = new ArrayList<>();
        new DealList(bytes(text), new GameReader(), wrong -> seen.add(wrong.getMessage()))
                .forEachRemaining(
                        deal -> seen.add(deal.name() + "/" + deal.rules().draw()));
        return seen;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "deal,draw\n1,1\n# 2,3\n  #4,\"3\n3,1 # the best, so far\n",
                "# my list, deal, by deal\ndeal,draw # at draw 1\n1,1\n3,1#best",
                "deal,draw\n1,1\n\"# saved, by a spreadsheet\",\n3,1\n",
                "```csv\ndeal,draw\n1,1\n3,1\n```\n",
                "\033[1;32mdeal\033[0m;draw\n\033[01;31m\033[K1\033[m\033[K;1\n3;1\n\033[0m",
                "deal,draw\n1.0,1.0\n3.00,1.00\n",
                "deal;draw\n1,0;1,0\n3,00;1,00\n",
                "#,deal,draw\n#1,1,1\n# 2,2,1\n#note\n#3,3,1\n",
                "note,deal,draw\ngame #4,1,1\n\"two\n\n# lines\",3,1\n",
                "deal,\"my\nnote\",draw\n1,\"a\" b,1\n3,5\" wide,1\n",
                "My \"best\n\ndeal,draw\n1,1\ndeal,draw\n3,1\n"
            })
    void aFileAsPeopleSaveItReadsLikeACleanOne(String text) throws IOException {
        assertThat(read(text)).containsExactly("1/1", "3/1");
    }

    @Test
    void eachRowOfALongFileHasItsOwnRulesAndItsSeedIsChecked() throws IOException {
        List<String> seen = read("deal,draw\n" + "1,1\n".repeat(5000)
                + "2,3\n003,3\n4,25\n5,25\n4294967295,3\n4294967296,3\n-1,3\n6,1\n7,\n8,");
        assertThat(seen.subList(0, 5000)).containsOnly("1/1");
        assertThat(seen.subList(5000, seen.size()))
                .map(text -> text.replaceAll(":.*", ""))
                .containsExactly(
                        "2/3",
                        "3/3",
                        "line 5004",
                        "line 5005",
                        "4294967295/3",
                        "line 5007",
                        "4294967295/3",
                        "6/1",
                        "7/3",
                        "8/3");
    }

    @Test
    void everyBareSeedIsInTheReadersNumbering() throws IOException {
        GameReader games = new GameReader().withNumbering(Numbering.KPAT);
        assertThat(new DealList(bytes("deal,draw\n1,1\n2,1\n"), games, wrong -> {}))
                .toIterable()
                .map(Deal::name)
                .containsExactly("kpat:1", "kpat:2");
    }

    @Test
    void aCommentIsNeverTheHeaderNorPartOfTheTitle() throws IOException {
        assertThat(read("# my list, deal, by deal\n1\n2\n")).containsExactly("1/3", "2/3");
        assertThat(read("# a note\n".repeat(50) + "deal,draw\n1,1\n")).containsExactly("1/1");
    }

    @Test
    void theMarkOfAPysolNumberStartsNoComment() throws IOException {
        assertThat(read("deal,draw\npysol:#00000000000000054321,3 # mine\n")).containsExactly("pysol:54321/3");
    }

    @Test
    void aSpreadsheetsErrorIsABadRowAndNotAComment() throws IOException {
        assertThat(read("deal,draw\n#N/A,1\n\n2,#REF!\n"))
                .containsExactly(
                        "line 2: deal should be a seed or a deal line, not '#N/A'",
                        "line 4: the draw is 1 to 24 cards, not '#REF!'");
    }

    static Stream<Arguments> brokenFiles() {
        String start = "deal,note\n1,\"two\nlines\"\n";
        return Stream.of(
                Arguments.of(start + "2,\"best\n3,x\n", "line 4: a quote"),
                Arguments.of(start + "2,\"best", "line 4: a quote"),
                Arguments.of(start + "2,\"best\n3,x\n4,\"worst\n5,y\n", "line 4: a quote"),
                Arguments.of(start + "2,\"best\n" + "3,x\n".repeat(20_000) + "\"\n", "line 4: a quote"),
                Arguments.of("deal,\"note,draw\n1,x,1\n", "line 1: a quote"),
                Arguments.of(start + ",".repeat(20_000), "line 4: the row has too many cells"),
                Arguments.of(",".repeat(20_000), "line 1: the row has too many cells"),
                Arguments.of(start + "2," + "x".repeat(70_000), "line 4: the line is too long"));
    }

    @ParameterizedTest(name = "{index}: {1}")
    @MethodSource("brokenFiles")
    void aBrokenFileIsRefusedWithItsLine(String text, String message) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(FormatException.class).hasMessageStartingWith(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"7\n", "# mine\nsolvitaire:7\n", "deal\n7\n", "Title\r\ndeal,note\r\n7,\"a\r\nb\"\r\n"})
    void aDealIsReturnedBeforeTheNextLineIsAskedFor(String sent) throws IOException {
        InputStream notSentYet = new InputStream() {
            @Override
            public int read() {
                throw new AssertionError("a pipe would block here");
            }

            @Override
            public int read(byte[] bytes, int offset, int length) {
                return read();
            }
        };
        DealList list = new DealList(new SequenceInputStream(bytes(sent), notSentYet), new GameReader(), wrong -> {});
        assertThat(list.next().name()).isEqualTo("7");
    }

    @Test
    void aResultFileMayHaveANumberForItsTitle() throws IOException {
        ResultReader rows = new ResultReader(bytes("2024\ndeal,verdict\n7.0,winnable\n"), new GameReader());
        assertThat(rows.next().orElseThrow().deal()).isEqualTo("7");
    }
}
