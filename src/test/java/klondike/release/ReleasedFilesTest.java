package klondike.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import klondike.Rules;
import klondike.format.GameReader;
import klondike.format.Replay;
import klondike.study.ResultReader;
import klondike.study.Row;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Move logs and result files that a release wrote open whole, with the values that the release gave them. Each release
 * has a folder of its own output, named after the commands that wrote it. Never edit those files or write them again.
 */
class ReleasedFilesTest {
    private static final Path FOLDER = Path.of("src/test/resources/klondike/release");

    @ParameterizedTest
    @CsvSource({
        "1.0.0/solve.log,         42,       3, true,  680, 91",
        "1.0.0/solve-pysol.log,   pysol:24, 1, true,  685, 249",
        "1.0.0/solve-printed.log, QH JS TD | KD QC JD TS 9D | <KS> 9H | KC QD JC TH 9C 8D | 9S | KH QS JH TC | | | | 8S 8H 7D 8C, 3, true, 215, 21",
        "1.0.0/mid-game.log,      QH JS | 6S | <KS> 9H | 8D 7C | <9S> <3D> <4D> <TD> 3S | <7H> <JH> <TH> <4S> TS 9D 8C 7D"
                + " | <6D> <QS> <5C> <8S> <5S> <KC> QC | 6C 8H KH 6H 4C 9C | JD KD 2S 7S TC QD JC 5D | AS 5H 2D 3C, 3, true, 530, 86",
        "1.0.0/play.log,          42,       3, false, 20,  4",
        "1.0.0/batch-blind.log,   3,        3, false, 175, 75"
    })
    void aLogReplaysToItsEnd(String file, String deal, int draw, boolean won, int score, int moves) throws IOException {
        GameReader underItsRules = new GameReader().withRules(Rules.DRAW_ONE.withDraw(draw));

        Replay replay = new GameReader().replay(Files.readString(FOLDER.resolve(file)));

        assertThat(replay.fault()).isEmpty();
        assertThat(replay.deal().position()).isEqualTo(underItsRules.deal(deal).position());
        assertThat(replay.game().position().isWon()).isEqualTo(won);
        assertThat(replay.game().score()).isEqualTo(score);
        assertThat(replay.game().moveCount()).isEqualTo(moves);
    }

    @ParameterizedTest
    @CsvSource({
        "1.0.0/batch.csv,             ''",
        "1.0.0/batch-blind.csv,       blind",
        "1.0.0/batch-difficulty.csv,  difficulty",
        "1.0.0/batch-named-deals.csv, blind difficulty"
    })
    void everyCellOfAResultFileIsRead(String file, String optionalColumns) throws IOException {
        List<String> read = new ArrayList<>();
        try (InputStream bytes = Files.newInputStream(FOLDER.resolve(file))) {
            ResultReader reader = new ResultReader(bytes, new GameReader());
            assertThat(String.join(" ", reader.columns()))
                    .isEqualTo(("deal draw verdict moves nodes millis " + optionalColumns).strip());
            read.add(String.join(",", reader.columns()));
            for (Optional<Row> row = reader.next(); row.isPresent(); row = reader.next()) {
                read.add(cells(row.get()));
            }
        }
        assertThat(read).hasSizeGreaterThan(1).isEqualTo(Files.readAllLines(FOLDER.resolve(file)));
    }

    /** A row's values as release 1.0.0 wrote them. Today's writer is not used, since it could share the reader's fault. */
    private static String cells(Row row) {
        List<String> cells = new ArrayList<>(List.of(
                row.deal(),
                Integer.toString(row.draw()),
                row.verdict().toString(),
                row.moves().isPresent() ? Integer.toString(row.moves().getAsInt()) : "",
                Long.toString(row.nodes()),
                Long.toString(row.millis())));
        row.blindWon().ifPresent(won -> cells.add(won ? "won" : "lost"));
        row.difficulty().ifPresent(difficulty -> cells.add(Integer.toString(difficulty)));
        return String.join(",", cells);
    }
}
