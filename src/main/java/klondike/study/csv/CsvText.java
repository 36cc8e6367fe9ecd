package klondike.study.csv;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;

/** Prepares text that a user or a bot wrote for a cell of a CSV file. */
public final class CsvText {
    /**
     * The starts that make a spreadsheet run a cell as a formula, even in quotes. Some skip white space to find them. A sign
     * alone, such as the name of standard input, is text.
     */
    private static final Pattern FORMULA = Pattern.compile("[\\t\\r\\n]|\\s*[=+\\-@](?!\\z)");

    private static final Pattern NEGATIVE_NUMBER = Pattern.compile(" *-\\d*[.,]?\\d+(?:[eE][+-]?\\d+)? *");

    private CsvText() {}

    /** Puts an apostrophe before text that a spreadsheet would take for a formula, which makes it show the text. */
    public static String guard(String text) {
        return FORMULA.matcher(text).lookingAt() ? "'" + text : text;
    }

    /** The same for a cell of a user's own table. There {@code -1.5} is a number, which runs nothing and must stay one. */
    public static String guardCell(String cell) {
        return NEGATIVE_NUMBER.matcher(cell).matches() ? cell : guard(cell);
    }

    /** The first row of a result file with these columns, with its line end. */
    public static String header(List<String> columns) {
        StringWriter text = new StringWriter();
        try (CsvWriter csv = writer(text)) {
            csv.writeRecord(columns.stream().map(CsvText::guard).toList());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return text.toString();
    }

    public static CsvWriter writer(Writer out) {
        return CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
    }
}
