package klondike.study;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import klondike.Rules;
import klondike.advice.Ending;
import klondike.format.GameReader;
import klondike.spelling.Rule;
import klondike.study.csv.CsvText;
import klondike.study.csv.FeatureColumns;
import klondike.study.csv.RuleColumns;
import org.jspecify.annotations.Nullable;

/**
 * Writes rows as CSV, each in one write, so that a run that is cut off loses at most part of its last row. No field
 * can be taken for a spreadsheet formula: a bot's fault and the caller's text are guarded, and the others are numbers, words or canonical deal
 * names. A negative score is a plain number too, and has no guard that would make it text. Not thread-safe.
 */
public final class ResultWriter {
    private final CsvWriter csv;
    private final List<String> header;

    /** The first columns of the header, which hold what the study found. The features and the caller's text follow. */
    private final List<String> columns;

    private final boolean hasFeatures;
    private final int textCount;
    private final GameReader games = new GameReader();

    /** The rules of the last row, which the columns are known to hold. */
    private @Nullable Rules checkedRules;

    /**
     * Makes a writer, which has written nothing yet.
     *
     * @param out where to write, in UTF-8; the caller closes it
     * @param study the study whose {@link Study#columns} are written
     */
    public ResultWriter(OutputStream out, Study study) {
        csv = CsvText.writer(new OutputStreamWriter(out, UTF_8));
        header = study.columns();
        textCount = study.textColumns().size();
        List<String> ours = header.subList(0, header.size() - textCount);
        hasFeatures = ours.containsAll(FeatureColumns.NAMES);
        columns = ours.subList(0, ours.size() - (hasFeatures ? FeatureColumns.NAMES.size() : 0));
    }

    /**
     * Writes the names of the columns.
     *
     * @throws UncheckedIOException if the write fails
     */
    public void writeHeader() {
        write(header.stream().map(CsvText::guard).toList());
    }

    /**
     * Writes a row.
     *
     * @param row the row
     * @throws IllegalArgumentException if the columns cannot hold the row's rules, its bot, or what its blind player knew; see {@link
     *     Study#withColumnsFor}
     * @throws UncheckedIOException if the write fails
     */
    public void write(Row row) {
        write(row, Collections.nCopies(textCount, ""));
    }

    /**
     * Writes a row, as by {@link #write(Row)}, of a study {@linkplain Study#withTextColumns with columns of text}.
     *
     * @param row the row
     * @param texts a cell for each of those columns
     * @throws IllegalArgumentException also if there are more or fewer
     */
    public void write(Row row, List<String> texts) {
        if (texts.size() != textCount) {
            throw new IllegalArgumentException("the study has " + textCount + " columns of text, not " + texts.size());
        }
        if (!Objects.equals(row.rules(), checkedRules)) {
            requireColumnsFor(row.rules());
            checkedRules = row.rules();
        }
        if (row.hasUnseenStock()
                && row.rules().passes().isEmpty()
                && columns.contains("blind")
                && !columns.contains("stock")) {
            throw new IllegalArgumentException(
                    "a row with an unseen stock needs a column for that; make the study with withUnseenStock()");
        }
        if (row.bot().isPresent() && columns.contains("blind") && !columns.contains("bot")) {
            throw new IllegalArgumentException("a bot's row needs columns for that; make the study with withPlayer");
        }
        List<String> fields = new ArrayList<>(header.size());
        for (String column : columns) {
            fields.add(field(row, column));
        }
        if (hasFeatures) {
            fields.addAll(FeatureColumns.cells(
                    games.withRules(row.rules()).deal(row.deal()).position()));
        }
        texts.forEach(text -> fields.add(CsvText.guardCell(text)));
        write(fields);
    }

    private void requireColumnsFor(Rules rules) {
        List<String> missing = RuleColumns.missingFrom(columns, rules);
        if (!missing.isEmpty()) {
            throw new IllegalArgumentException("a row at " + rules + " needs a column for "
                    + String.join(" and ", missing) + "; make the study with withColumnsFor(rules)");
        }
    }

    /** The text of one cell. A column that is not listed here holds a setting of the rules. */
    private static String field(Row row, String column) {
        return switch (column) {
            case "deal" -> row.deal();
            case "verdict" -> row.verdict().toString();
            case "moves" -> field(row.moves());
            case "nodes" -> Long.toString(row.nodes());
            case "millis" -> Long.toString(row.millis());
            case "blind" -> row.blindWon().map(won -> won ? "won" : "lost").orElse("");
            case "bot" -> row.bot().orElse("");
            case "ending" -> row.ending().map(Ending::toString).orElse("");
            case "fault" -> CsvText.guard(row.fault().orElse(""));
            case "stock" -> row.hasUnseenStock() ? "unseen" : "known";
            case "score" -> field(row.blindScore());
            case "difficulty" -> field(row.difficulty());
            case "home" -> field(row.home());
            case "patterns" -> field(row.patterns());

            default -> Rule.named(column).orElseThrow().valueIn(row.rules());
        };
    }

    private static String field(OptionalInt number) {
        return number.isPresent() ? Integer.toString(number.getAsInt()) : "";
    }

    private void write(List<String> fields) {
        try {
            csv.writeRecord(fields).flush();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
