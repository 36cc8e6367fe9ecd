package klondike.study;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import klondike.format.FormatException;

/**
 * A CSV file with a {@code deal} column, as a spreadsheet may have saved it: with any of three separators, quotes,
 * columns in any order, and title or blank rows.
 */
final class Sheet {
    static final String DEAL = "deal";
    static final int MAX_LINE_LENGTH = 1 << 16;

    private static final int MAX_TITLE_LINES = 20;
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t');

    /** One row's cells, by column name. */
    final class Cells {
        private final CsvRecord record;

        private Cells(CsvRecord record) {
            this.record = record;
        }

        int line() {
            return headerLine + (int) record.getStartingLineNumber();
        }

        /** The trimmed text of a cell; empty if the sheet or this row lacks it. */
        String get(String column) {
            int index = columns.indexOf(column);
            return index < 0 || index >= record.getFieldCount() ? "" : trim(record.getField(index));
        }
    }

    private final List<String> columns;
    private final int headerLine;
    private final Iterator<CsvRecord> records;

    private Sheet(List<String> columns, int headerLine, Iterator<CsvRecord> records) {
        this.columns = columns;
        this.headerLine = headerLine;
        this.records = records;
    }

    /** Reads up to the header row. If there is none near the top, puts the reader back and returns nothing. */
    static Optional<Sheet> find(BufferedReader reader) throws IOException {
        reader.mark((MAX_TITLE_LINES + 1) * (MAX_LINE_LENGTH + 2));
        Optional<String> line;
        for (int number = 1; number <= MAX_TITLE_LINES && (line = readLine(reader, number)).isPresent(); number++) {
            for (char separator : SEPARATORS) {
                List<String> names = names(line.get(), separator);
                if (names.contains(DEAL)) {
                    return Optional.of(new Sheet(
                            names, number, parser(separator).ofCsvRecord(reader).iterator()));
                }
            }
        }
        reader.reset();
        return Optional.empty();
    }

    /** Like {@link BufferedReader#readLine}, but refuses a line that never ends. */
    static Optional<String> readLine(BufferedReader reader, int number) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int c; (c = reader.read()) != '\n'; line.append((char) c)) {
            if (c < 0) {
                return line.isEmpty() ? Optional.empty() : Optional.of(line.toString());
            }
            if (line.length() == MAX_LINE_LENGTH) {
                throw new FormatException(number, "the line is too long: the limit is 65,536 characters");
            }
        }
        return Optional.of(line.toString());
    }

    private static List<String> names(String line, char separator) {
        return parser(separator).ofCsvRecord(line).stream()
                .flatMap(record -> record.getFields().stream())
                .map(name -> trim(name).toLowerCase(Locale.ROOT))
                .toList();
    }

    private static CsvReader.CsvReaderBuilder parser(char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .allowExtraCharsAfterClosingQuote(true)
                .maxBufferSize(MAX_LINE_LENGTH);
    }

    private static String trim(String cell) {
        return cell.replace('\u00A0', ' ').strip();
    }

    /** The next row that is not blank. */
    Optional<Cells> next() {
        try {
            while (records.hasNext()) {
                CsvRecord record = records.next();
                if (!record.getFields().stream().allMatch(field -> trim(field).isEmpty())) {
                    return Optional.of(new Cells(record));
                }
            }
            return Optional.empty();
        } catch (CsvParseException tooLong) {
            throw new FormatException("a row is too long, or a quote is never closed: the limit is 65,536 characters");
        }
    }
}
