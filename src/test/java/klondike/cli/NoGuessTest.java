package klondike.cli;

import static org.assertj.core.api.Assertions.assertThat;

import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No answer rests on a guess at the order of a pack or at the draw. */
class NoGuessTest {
    private static final String PACK = Fixtures.SEED_1.replace("| ", "");

    private static String serve(String keys) {
        return Run.withInput("{" + keys + "}", "serve").out();
    }

    @ParameterizedTest
    @ValueSource(strings = {"check -", "solve -", "hint -", "deal -", "batch --deals -"})
    void aBarePackNeedsItsOrder(String command) {
        Run refused = Run.withInput(PACK, (Object[]) (command + " --draw 3").split(" "));
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err())
                .contains("columns,first  face up 9D AS JC 6D JH AH JD, first drawn TS", "rows,last", "--order");
        assertThat(Run.withInput(PACK, (Object[]) (command + " --draw 3 --order columns,first").split(" "))
                        .status())
                .isLessThan(2);
    }

    @Test
    void aReplyHasTheReadingsAsData() {
        String request = "\"command\": \"check\", \"deal\": \"" + PACK + "\"";
        assertThat(serve(request))
                .contains("\"code\":\"needs-order\",\"key\":\"order\",\"readings\":[{\"order\":\"columns,first\","
                        + "\"faceUp\":[\"9D\",\"AS\",\"JC\",\"6D\",\"JH\",\"AH\",\"JD\"],\"firstDrawn\":\"TS\"},");
        assertThat(serve(request + ", \"order\": \"columns,first\""))
                .contains("\"code\":\"needs-draw\",\"key\":\"draw\"");
        assertThat(serve(request + ", \"order\": \"columns,first\", \"draw\": 3"))
                .contains("\"verdict\":\"unwinnable\"");
        assertThat(serve(request + ", \"order\": \"columns\"")).contains("as in columns,first");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "check pysol:7",
                "solve klondike-solver:2",
                "hint pysol:7",
                "play pysol:7 --plain",
                "deal pysol:7 --winnable 1",
                "rate --seeds pysol:1..2",
                "batch --seeds 7 --numbering pysol",
                "batch --deals -"
            })
    void aDealFromAProgramThatStartsAtDrawOneNeedsTheDraw(String command) {
        Run refused = Run.withInput("pysol:7", (Object[]) command.split(" "));
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("--draw 1");
        assertThat(refused.out()).doesNotContain("winnable");
    }

    @Test
    void theDrawIsNotAskedForWhereItIsKnownOrMakesNoDifference() {
        assertThat(Run.of("deal", "pysol:7", "--format", "line").err()).isEmpty();
        assertThat(Run.withInput("deal: pysol:7\ndraw", "deal", "-").err()).contains("--draw 1");
        assertThat(Run.withInput("draw: 1\ndraw", "replay", "-", "--deal", "pysol:7")
                        .status())
                .isZero();
        assertThat(Run.withInput("draw", "replay", "-", "--deal", "pysol:7").status())
                .isEqualTo(2);
        String win = Run.of("solve", "klondike-solver:2", "--draw", 3, "--quick", "--log", "-")
                .out()
                .replaceAll("(?m)^(deal|draw):.*", "");
        assertThat(Run.withInput(win, "replay", "-", "--deal", "klondike-solver:2")
                        .out())
                .contains("valid, won");
        assertThat(Run.withInput("deal: klondike-solver:2\n" + win, "replay", "-")
                        .out())
                .contains("valid, won");
    }

    @Test
    void aNumberInARequestMeansItsValue() {
        for (String draw : new String[] {"1.0", "1.000", "1e0", "10E-1"}) {
            assertThat(serve("\"command\": \"check\", \"deal\": 42, \"draw\": " + draw))
                    .contains("\"draw\":1,");
        }
        assertThat(serve("\"command\": \"check\", \"deal\": 42, \"draw\": 1.5")).contains("not '1.5'");
        assertThat(serve("\"command\": \"check\", \"deal\": 42, \"draw\": 1e999999999999"))
                .contains("the draw is 1 to 24");
        for (String effort : new String[] {"-4294967295", "4294967297"}) {
            assertThat(serve("\"command\": \"hint\", \"deal\": 42, \"effort\": " + effort))
                    .contains("\"error\"", "not " + effort);
        }
    }
}
