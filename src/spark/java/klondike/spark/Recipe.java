package klondike.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.time.Duration;
import java.util.Optional;
import klondike.Rules;
import klondike.advice.BlindPlayer;
import klondike.deal.Numbering;
import klondike.deal.SeedRange;
import klondike.format.GameReader;
import klondike.solver.Limits;
import klondike.solver.Verdict;
import klondike.study.ResultReader;
import klondike.study.ResultWriter;
import klondike.study.Row;
import klondike.study.Study;
import klondike.study.Tally;
import org.jspecify.annotations.Nullable;

/**
 * A study, in a form that can be sent to the executors.
 *
 * @param effort that of the blind player; null for none
 * @param memory the bytes for one task's tables; null for a share of the executor's heap
 */
record Recipe(
        int draw,
        long maxNodes,
        @Nullable Duration timeout,
        @Nullable Long memory,
        @Nullable Integer effort,
        boolean difficulty,
        boolean shorten)
        implements Serializable {
    Rules rules() {
        return Rules.DRAW_THREE.withDraw(draw);
    }

    /** Spark runs a task on each core, so a study has one thread. */
    Study study() {
        Runtime jvm = Runtime.getRuntime();
        Limits limits = Limits.DEFAULT
                .withMaxNodes(maxNodes)
                .withMemory(memory == null ? jvm.maxMemory() / 2 / jvm.availableProcessors() : memory);
        Study study = new Study().withThreads(1).withLimits(timeout == null ? limits : limits.withTimeout(timeout));
        study = effort == null ? study : study.withBlindPlayer(new BlindPlayer().withEffort(effort));
        study = difficulty ? study.withDifficulty() : study;
        return shorten ? study.withShortLines() : study;
    }

    /** The result file of a range such as {@code 1..1000}, less its last line end, which Spark adds. */
    String solve(String seeds) throws InterruptedException {
        Study study = study();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ResultWriter csv = new ResultWriter(bytes, study);
        csv.writeHeader();
        study.run(SeedRange.parse(seeds, Numbering.DEFAULT).deals(rules()), csv::write);
        return bytes.toString(UTF_8).stripTrailing();
    }

    /** The tally of a result file: of the blind player's games if there is one, and else of the verdicts. */
    Tally count(InputStream file) throws IOException {
        ResultReader rows = new ResultReader(file, new GameReader());
        Tally tally = Tally.EMPTY;
        for (Optional<Row> row; (row = rows.next()).isPresent(); ) {
            tally = tally.plus(row.get()
                    .blindWon()
                    .map(won -> won ? Verdict.WINNABLE : Verdict.UNWINNABLE)
                    .orElse(row.get().verdict()));
        }
        return tally;
    }
}
