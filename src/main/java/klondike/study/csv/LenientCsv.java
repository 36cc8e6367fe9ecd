package klondike.study.csv;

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
public final class LenientCsv {
    static final String DEAL = "deal";
    static final int MAX_LINE_LENGTH = 1 << 16;

    private static final int MAX_TITLE_LINES = 20;
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t');

    private final List<String> columns;
    private final int headerLine;
    private final Iterator<CsvRecord> records;

    private LenientCsv(List<String> columns, int headerLine, Iterator<CsvRecord> records) {
        this.columns = columns;
        this.headerLine = headerLine;
        this.records = records;
    }

    /** Reads up to the header row. If there is none near the top, rewinds the reader and returns nothing. */
    public static Optional<LenientCsv> find(BufferedReader reader) throws IOException {
        reader.mark((MAX_TITLE_LINES + 1) * (MAX_LINE_LENGTH + 2));
        Optional<String> line;
        for (int number = 1; number <= MAX_TITLE_LINES && (line = readLine(reader, number)).isPresent(); number++) {
            for (char separator : SEPARATORS) {
                List<String> names = names(line.get(), separator);
                if (names.contains(DEAL)) {
                    return Optional.of(new LenientCsv(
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

    /** Strips a cell of its spaces, the non-breaking ones and any byte order mark included. */
    static String trim(String cell) {
        return cell.replace('\u00A0', ' ').replace("\uFEFF", "").strip();
    }

    /** The names in the header, in lower case. */
    public List<String> columns() {
        return columns;
    }

    /** The next row. Blank rows are skipped, and so are the repeated headers of files that were joined end to end. */
    public Optional<CsvRow> next() {
        try {
            while (records.hasNext()) {
                CsvRecord record = records.next();
                CsvRow cells =
                        new CsvRow(columns, record.getFields(), headerLine + (int) record.getStartingLineNumber());
                if (!cells.isBlank() && !cells.get(DEAL).equalsIgnoreCase(DEAL)) {
                    return Optional.of(cells);
                }
            }
            return Optional.empty();
        } catch (CsvParseException tooLong) {
            throw new FormatException("a row is too long, or a quote is never closed: the limit is 65,536 characters");
        }
    }
}
