package klondike.study;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import klondike.Rules;
import klondike.advice.BlindPlayer;
import klondike.advice.Ending;
import klondike.advice.Player;
import klondike.deal.SeedRange;
import klondike.format.GameReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A study of a player that is not ours. The timeout only turns a hang into a failure. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BotStudyTest {
    private static List<Row> rows(Study study, int deals) throws InterruptedException {
        List<Row> rows = new ArrayList<>();
        study.run(SeedRange.of(1, deals).deals(Rules.DRAW_THREE), rows::add);
        return rows;
    }

    private static Row read(String file) throws IOException {
        return new ResultReader(new ByteArrayInputStream(file.getBytes(UTF_8)), new GameReader())
                .next()
                .orElseThrow();
    }

    private static Player randomBot() {
        Random random = new Random(1);
        return view -> view.legalMoves().isEmpty()
                ? List.of()
                : List.of(view.legalMoves().get(random.nextInt(view.legalMoves().size())));
    }

    @Test
    void aBotWithStatePlaysTheSameGamesOnAnyNumberOfThreads() throws InterruptedException {
        Study study = new Study().withPlayer("random", BotStudyTest::randomBot).withLogs();
        assertThat(rows(study.withThreads(4), 8).stream().map(Row::log).toList())
                .doesNotHaveDuplicates()
                .isEqualTo(rows(study.withThreads(1), 8).stream().map(Row::log).toList());
    }

    @Test
    void aFaultGoesThroughAResultFileAsOneShortLine() throws IOException, InterruptedException {
        Study study = new Study().withPlayer("buggy", () -> view -> {
            throw new IllegalStateException("a, \"b\"\n # c\u001b" + "x".repeat(100_000));
        });
        List<Row> rows = rows(study, 2);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ResultWriter writer = new ResultWriter(file, study);
        writer.writeHeader();
        rows.forEach(writer::write);

        assertThat(file.toString(UTF_8))
                .hasLineCount(3)
                .startsWith("deal,draw,verdict,moves,nodes,millis,blind,bot,ending,fault\n");
        Row row = read(file.toString(UTF_8));
        assertThat(row.bot()).hasValue("buggy");
        assertThat(row.blindWon()).hasValue(false);
        assertThat(row.ending()).hasValue(Ending.ERROR);
        assertThat(row.fault()).isEqualTo(rows.get(0).fault());
        assertThat(row.fault().orElseThrow())
                .hasSize(200)
                .startsWith("threw java.lang.IllegalStateException: a, \"b\"  # c x");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new ResultWriter(file, study.withBlindPlayer(new BlindPlayer())).write(row));
    }

    @Test
    void ourPlayerHasTheReleasedColumnsAndPlaysTheSameAsABot() throws InterruptedException {
        BlindPlayer player = new BlindPlayer().withEffort(1);
        Study ours = new Study().withLogs().withBlindPlayer(player);
        Row row = rows(ours, 1).get(0);
        assertThat(ours.columns()).containsExactly("deal", "draw", "verdict", "moves", "nodes", "millis", "blind");
        assertThat(row.ending()).isEmpty();
        assertThat(rows(ours.withPlayer("ours", () -> player), 1).get(0).log()).isEqualTo(row.log());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "=1+1", "12", "two words"})
    void aNameIsOneWord(String name) {
        assertThatIllegalArgumentException().isThrownBy(() -> new Study().withPlayer(name, BotStudyTest::randomBot));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "won,a,loop| but its ending is loop",
                "lost,a,tired| ending should be one of",
                "lost,=a,loop| a bot's name"
            })
    void aBadRowIsRefused(String cells, String error) {
        assertThatThrownBy(() -> read("deal,verdict,blind,bot,ending\n2,winnable," + cells))
                .hasMessageContaining(error);
    }

    @Test
    void aMakerThatGivesNullEndsTheStudy() {
        assertThatNullPointerException()
                .isThrownBy(() -> rows(new Study().withPlayer("none", () -> null), 1))
                .withMessageContaining("maker");
    }

    @Test
    void aBotThatInterruptsItselfDoesNotStallTheStudy() throws InterruptedException {
        Study study = new Study().withThreads(1).withPlayer("rude", () -> view -> {
            Thread.currentThread().interrupt();
            return List.of();
        });
        assertThat(rows(study, 3)).hasSize(3);
    }

    @Test
    void aStudyEndsEvenIfItsBotSwallowsTheInterrupt() {
        AtomicInteger games = new AtomicInteger();
        CountDownLatch secondGame = new CountDownLatch(1);
        Study study = new Study().withThreads(1).withPlayer("deaf", () -> view -> {
            if (games.incrementAndGet() == 2) {
                secondGame.countDown();
                awaitAndSwallowInterrupt(new CountDownLatch(1));
            }
            return List.of();
        });
        assertThatThrownBy(() -> study.run(SeedRange.of(1, 10).deals(Rules.DRAW_THREE), row -> {
                    awaitAndSwallowInterrupt(secondGame);
                    throw new ArithmeticException();
                }))
                .isInstanceOf(ArithmeticException.class);
        assertThat(games).hasValue(2);
    }

    private static void awaitAndSwallowInterrupt(CountDownLatch latch) {
        try {
            latch.await();
        } catch (InterruptedException swallowed) {
            // A careless bot does just this.
        }
    }
}
