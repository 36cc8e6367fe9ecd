package klondike.study;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.util.List;

/**
 * Writes rows as CSV, each in one write, so that a run that is cut off loses at most part of its last row. Every field
 * is a number, a word or a canonical deal name, so none can be taken for a spreadsheet formula. Not thread-safe.
 */
public final class ResultWriter {
    private static final List<String> COLUMNS = List.of("deal", "draw", "verdict", "moves", "nodes", "millis");

    private final CsvWriter csv;

    /**
     * Makes a writer, and writes the header.
     *
     * @param out where to write; the caller closes it
     * @throws UncheckedIOException if the write fails
     */
    public ResultWriter(OutputStream out) {
        csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(new OutputStreamWriter(out, UTF_8));
        write(COLUMNS);
    }

    /**
     * Writes a row.
     *
     * @param row the row
     * @throws UncheckedIOException if the write fails
     */
    public void write(Row row) {
        write(List.of(
                row.deal(),
                Integer.toString(row.draw()),
                row.verdict().toString(),
                row.moves().isPresent() ? Integer.toString(row.moves().getAsInt()) : "",
                Long.toString(row.nodes()),
                Long.toString(row.millis())));
    }

    private void write(List<String> fields) {
        try {
            csv.writeRecord(fields).flush();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
