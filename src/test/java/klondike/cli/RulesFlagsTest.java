package klondike.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands obey the rules, from flags and from files. */
class RulesFlagsTest {
    /** At draw 1 with no cards back, an exhaustive search puts at most 15 cards home from here. */
    private static final String LOST_AT_15 =
            "<4D> <6H> JH | <8S> <8H> <JS> <TS> 7D | <8C> <8D> 9H | <TD> <4C> <5C> <3D> 9S"
                    + " | <3C> <6S> <9C> <KS> 2D | <TC> <6D> 7H | <7S> QD | JC QH TH KD 5D KH 9D JD QC QS 6C 7C | KC | 2C AD 5H 5S";

    /** The cards lie as in a fresh deal, but the second of two passes has begun. */
    private static final String RECYCLED = "deal: 1\ndraw: 24\npasses: 2\ndraw\nrecycle\n";

    @TempDir
    Path folder;

    private static Run run(String input, String command) {
        return Run.withInput(input, Stream.of(command.split(" ")).toArray());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        deal: 1 / draw: 1 / passes: 3; --passes 2; line 3: the file says 3 passes, but 2 passes was asked for
        deal: 1 / draw: 1 / passes: 3; --passes unlimited; but unlimited passes was asked for
        deal: 1 / draw: 1; --passes 3; no 'passes:' header, which means unlimited passes
        deal: 1 / draw: 1; --no-back; no 'back:' header, which means cards back
        deal: 1 / scoring: vegas; --scoring standard; the file says Vegas scoring
        deal: 1 / passes: 0; --draw 3; line 2: the passes are a number from 1 up
        deal: 1; --scoring casino; --scoring
        """)
    void aWrongOrContradictedRuleIsAnError(String log, String flags, String message) {
        Run run = run(log.replace(" / ", "\n"), "replay - " + flags);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }

    @Test
    void oneFlagLeavesTheLogsOtherRulesAlone() {
        String log =
                "deal: 42\ndraw: 1\npasses: 3\nback: no\nscoring: vegas\nAD 6>F\nresult: unfinished\nscore: -47\nmoves: 1\n";
        assertThat(run(log, "replay - --draw 1 --log -").out()).isEqualTo(log);
        assertThat(run(log, "replay - --json").out())
                .contains("\"draw\":1,\"passes\":3,\"back\":false,\"scoring\":\"vegas\"", "\"score\":-47");
        assertThat(run("deal: 42\nAD>F", "replay - --passes 2 --log -").out()).contains("passes: 2\n");
    }

    @Test
    void aLogAsADealHasOnlyThePassesThatAreLeft() throws IOException {
        assertThat(run(RECYCLED, "solve - --passes 2 --log -").out()).contains("passes: 1\n");
        assertThat(run(RECYCLED, "deal - --format exact").err()).contains("give --draw 24 --passes 1");
        Path log = Files.writeString(folder.resolve("game.log"), RECYCLED);
        assertThat(Run.withInput("draw\nrecycle", "replay", "-", "--deal", log, "--passes", 2)
                        .out())
                .contains("line 2: recycle: no pass");
    }

    @Test
    void playShowsThePassesAndCarriesOnWithThoseLeft() throws IOException {
        Path log = folder.resolve("game.log");
        Run first = Run.withInput("passes: 3\ndraw\nrecycle", "play", 1, "--draw", 24, "--passes", 2, "--log", log);
        assertThat(first.out()).contains("Stock: 24 face down. 2 passes left.", "recycle: last pass.");
        assertThat(first.err()).contains("The file says 3 passes");
        Run second = Run.withInput("draw\nrecycle\nboard\nnew\nnew", "play", log);
        assertThat(second.out())
                .contains("Last pass.", "That was the last draw.", "Stock: empty. No pass left.", "2 passes left.");
        assertThat(second.err()).contains("No pass through the stock is left");
    }

    @Test
    void anUnplayedVegasLogIsReplacedWithoutACopy() {
        Path log = folder.resolve("game.log");
        Run.of("play", 1, "--scoring", "vegas", "--log", log);
        Run.of("play", 2, "--scoring", "vegas", "--log", log);
        assertThat(folder.toFile().list()).containsExactly("game.log");
    }

    @Test
    void theBestLineOfALostDealIsProvedAndReplays() {
        Path log = folder.resolve("best.log");
        Run run = Run.of(
                "solve", LOST_AT_15, "--draw", 1, "--no-back", "--scoring", "vegas", "--best", "--json", "--log", log);
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("\"unwinnable\"", "\"home\":15,\"homeBound\":15,\"score\":23");
        assertThat(Run.of("replay", log).out()).contains("valid, unfinished, score 23");
        String printed = Run.of("solve", 1, "--passes", 3, "--best").out();
        assertThat(printed).contains("the most cards possible");
        assertThat(run(printed, "replay -").out()).contains("valid, unfinished");
    }

    @Test
    void theBestLineOfAWinIsTheUsualOne() {
        String nodes = "\"nodes\":\\d+";
        assertThat(Run.of("solve", 42, "--best", "--json").out().replaceAll(nodes, ""))
                .isEqualTo(Run.of("solve", 42, "--json").out().replaceAll(nodes, ",\"home\":52,\"homeBound\":52"));
    }

    @Test
    void aLimitLeavesTheBestLineSoFarAndABound() {
        Run run = Run.of("solve", 42, "--best", "--max-nodes", 5);
        assertThat(run.status()).isEqualTo(3);
        assertThat(run.out()).contains("Verdict: unknown", "no line has more than 52 home");
        assertThat(run.err()).contains("--max-nodes");
    }

    @Test
    void aPeekAtALostVegasGameLeadsToTheMostCardsHome() {
        String log = "deal: " + LOST_AT_15 + "\ndraw: 1\nback: no\nscoring: vegas\n";
        String advice = run(log, "hint - --peek").out();
        for (int asked = 0; asked < 100 && advice.contains("can still go home"); asked++) {
            log += advice.substring(0, advice.indexOf("The game"));
            advice = run(log, "hint - --peek").out();
        }
        assertThat(advice).startsWith("The game can no longer be won");
        assertThat(run(log, "replay -").out()).contains("score 23,");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "greenfelt.net/klondike?game=7x",
                "https://greenfelt.net/klondike",
                "grenfelt.net/klondike?game=7"
            })
    void aMistypedGreenFeltAddressIsNotTakenForAFile(String address) {
        assertThat(Run.of("deal", address).err()).contains("is not the address of a Green Felt game");
    }
}
