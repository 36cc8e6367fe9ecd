package klondike.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import klondike.format.GameReader;
import klondike.solver.Solver;
import klondike.study.ResultReader;
import klondike.study.Row;
import klondike.testing.Fixtures;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The verdicts in deals/ are those that today's solver gives. */
class ShippedVerdictsTest {
    /** A few hard deals would take most of the time, so only the rows with the fewest nodes in each file are solved. */
    @ParameterizedTest
    @CsvSource({"sample-draw3.csv, 990", "hardest-draw1.csv, 3", "hardest-draw3.csv, 1"})
    void theSolverAgrees(String file, int rowsToSolve) throws IOException {
        List<Row> rows;
        try (InputStream bytes = Files.newInputStream(Path.of("deals", file))) {
            rows = Stream.generate(new ResultReader(bytes, new GameReader())::next)
                    .takeWhile(Optional::isPresent)
                    .map(Optional::orElseThrow)
                    .sorted(Comparator.comparingLong(Row::nodes))
                    .limit(rowsToSolve)
                    .toList();
        }
        assertThat(rows).hasSize(rowsToSolve);
        Solver solver = new Solver();
        for (Row row : rows) {
            assertThat(solver.solve(Fixtures.seed(Long.parseLong(row.deal()), row.draw()))
                            .verdict())
                    .as("%s", row)
                    .isEqualTo(row.verdict());
        }
    }
}
