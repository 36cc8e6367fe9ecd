package klondike.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import klondike.Game;
import klondike.Rules;
import klondike.Scoring;
import klondike.advice.BlindPlayer;
import klondike.advice.Referee;
import klondike.deal.Deal;
import klondike.deal.SeedRange;
import klondike.format.GameReader;
import klondike.format.MoveLog;
import klondike.study.pool.OrderedPool;
import org.junit.jupiter.api.Test;

class StudyTest {
    private static List<String> rows(int threads) throws InterruptedException {
        List<String> rows = new ArrayList<>();
        new Study()
                .withThreads(threads)
                .run(
                        SeedRange.of(1, 150).deals(Rules.DRAW_THREE),
                        row -> rows.add(row + " " + row.moves() + row.nodes()));
        return rows;
    }

    @Test
    void rowsAreTheSameOnAnyNumberOfThreads() throws InterruptedException {
        assertThat(rows(4)).hasSize(150).isEqualTo(rows(1));
    }

    @Test
    void aRowKeepsItsRulesThroughAResultFile() throws IOException, InterruptedException {
        Rules rules = Rules.DRAW_THREE.withDraw(2).withPasses(4).withCardsBack(false);
        Study study = new Study().withColumnsFor(rules);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ResultWriter writer = new ResultWriter(file, study);
        writer.writeHeader();
        study.run(SeedRange.of(2, 2).deals(rules), writer::write);
        Row row = new ResultReader(new ByteArrayInputStream(file.toByteArray()), new GameReader())
                .next()
                .orElseThrow();
        assertThat(row.rules()).isEqualTo(rules);
        assertThat(row.draw()).isEqualTo(2);

        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        assertThatThrownBy(() -> new ResultWriter(plain, new Study()).write(row))
                .hasMessageContaining("needs a column for passes and back");
        assertThat(plain.size()).isZero();
    }

    @Test
    void aStudyWithAnUnseenStockPlaysOnSeenCardsAndRecordsThat() throws InterruptedException {
        BlindPlayer player = new BlindPlayer().withEffort(1);
        Rules rules = Rules.DRAW_THREE.withScoring(Scoring.VEGAS);
        Study known = new Study().withBlindPlayer(player).withLogs().withColumnsFor(rules);
        List<Row> rows = new ArrayList<>();
        known.withUnseenStock().run(SeedRange.of(1, 3).deals(rules), rows::add);

        assertThat(rows).hasSize(3).allSatisfy(row -> {
            Deal deal = new GameReader().withRules(rules).deal(row.deal());
            Game game = new Referee()
                    .withUnseenStock()
                    .play(player, deal.position())
                    .game();
            assertThat(row.log()).hasValue(MoveLog.write(deal, game.moves()));
            assertThat(row.blindScore()).hasValue(game.score());
        });
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        assertThatThrownBy(() -> new ResultWriter(file, known).write(rows.get(0)))
                .hasMessageContaining("withUnseenStock");
        Study unscored = new Study().withBlindPlayer(player).withUnseenStock();
        assertThatThrownBy(() -> new ResultWriter(file, unscored).write(rows.get(0)))
                .hasMessageContaining("a column for scoring");
    }

    @Test
    void aSlowItemDoesNotIdleTheOtherWorkers() throws InterruptedException {
        CountDownLatch others = new CountDownLatch(500);
        List<Boolean> results = new ArrayList<>();
        new OrderedPool<>(
                        IntStream.rangeClosed(0, 500).iterator(),
                        item -> item == 0 ? await(others) : count(others),
                        1000)
                .run(2, results::add);
        assertThat(results).hasSize(501).containsOnly(true);
    }

    private static boolean count(CountDownLatch latch) {
        latch.countDown();
        return true;
    }

    private static boolean await(CountDownLatch latch) {
        try {
            return latch.await(1, TimeUnit.MINUTES);
        } catch (InterruptedException stopped) {
            throw new AssertionError(stopped);
        }
    }

    @Test
    void aFailingCallbackEndsAnEndlessStudyAndItsThreads() {
        assertThatThrownBy(() -> new Study().run(SeedRange.of(1, 4_000_000_000L).deals(Rules.DRAW_ONE), row -> {
                    throw new ArithmeticException();
                }))
                .isInstanceOf(ArithmeticException.class);
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().startsWith("klondike-study"));
    }

    @Test
    void theIntervalIsWilsonsWithUnknownsCountedAgainstEachEnd() {
        Tally decided = new Tally(81, 182, 0);
        assertThat(decided.low()).isCloseTo(0.2553, within(0.0001));
        assertThat(decided.high()).isCloseTo(0.3662, within(0.0001));
        Tally open = new Tally(70, 182, 11);
        assertThat(open.low()).isEqualTo(new Tally(70, 193, 0).low());
        assertThat(open.high()).isEqualTo(decided.high());
    }
}
