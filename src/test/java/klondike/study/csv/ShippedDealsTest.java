package klondike.study.csv;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import klondike.deal.Deal;
import klondike.format.GameReader;
import klondike.format.Replay;
import klondike.solver.Solver;
import klondike.solver.Verdict;
import klondike.testing.Fixtures;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The files in deals/ stay readable, and true. */
class ShippedDealsTest {
    @ParameterizedTest
    @CsvSource({
        "sample-draw3.csv,1000",
        "hardest-draw3.csv,20",
        "hardest-draw1.csv,20",
        "winnable-draw3.txt,1000",
        "winnable-draw1.txt,1000"
    })
    void everyLineIsADeal(String name, int count) throws IOException {
        List<Deal> deals = new ArrayList<>();
        try (InputStream bytes = Files.newInputStream(Path.of("deals", name))) {
            new DealList(bytes, new GameReader(), wrong -> {
                        throw wrong;
                    })
                    .forEachRemaining(deals::add);
        }
        assertThat(deals).hasSize(count);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void theWinnableListsSkipOnlyLostDeals(int draw) throws IOException {
        List<String> listed = Files.readAllLines(Path.of("deals", "winnable-draw" + draw + ".txt"));
        Solver solver = new Solver();
        for (int seed = 1; seed <= 100; seed++) {
            assertThat(solver.solve(Fixtures.seed(seed, draw)).verdict() == Verdict.WINNABLE)
                    .isEqualTo(listed.contains(Integer.toString(seed)));
        }
    }

    @ParameterizedTest
    @CsvSource({"won.log,true", "lost.log,false"})
    void theLogsReplay(String name, boolean won) throws IOException {
        Replay replay = new GameReader().replay(Files.readString(Path.of("deals", name)));
        assertThat(replay.fault()).isEmpty();
        assertThat(replay.game().position().isWon()).isEqualTo(won);
    }
}
