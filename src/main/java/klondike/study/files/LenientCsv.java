package klondike.study.files;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import klondike.deal.Deal;
import klondike.format.FormatException;
import klondike.format.GameReader;
import klondike.format.text.Line;
import klondike.solver.Verdict;

/**
 * A CSV file with a {@code deal} column, as a spreadsheet may have saved it: with any of three separators, quotes,
 * columns in any order, and title or blank rows.
 */
public final class LenientCsv {
    public static final String DEAL = "deal";
    static final int MAX_LINE_LENGTH = 1 << 16;

    private static final String WHOLE_DECIMAL = "(?<=\\d)[.,]00?$";
    private static final String THOUSANDS = "(?<=\\d)[.,' \\u202F](?=\\d{3}\\b)";
    private static final int MAX_TITLE_LINES = 20;
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t');

    /** One row's cells, by column name. */
    public final class Cells {
        private final CsvRecord record;

        private Cells(CsvRecord record) {
            this.record = record;
        }

        public int line() {
            return headerLine + (int) record.getStartingLineNumber();
        }

        /** The row's deal, under the rules of its draw column if it has one. */
        public Deal deal(GameReader games) {
            String draw = get("draw").replaceFirst(WHOLE_DECIMAL, "");
            return (draw.isEmpty() ? games : games.withRules(games.rules(draw))).deal(get(DEAL));
        }

        public Verdict verdict() {
            return Verdict.valueOf(
                    word("verdict", "winnable", "unwinnable", "unknown").toUpperCase(Locale.ROOT));
        }

        /** A cell that must hold one of these words, in lower case. */
        public String word(String column, String... choices) {
            String word = get(column).toLowerCase(Locale.ROOT);
            if (!List.of(choices).contains(word)) {
                throw wrong(column, "one of " + String.join(", ", choices));
            }
            return word;
        }

        /** A count, perhaps with thousands separators or a zero fraction; nothing if the cell is empty. */
        public OptionalLong count(String column) {
            String digits = get(column).replaceFirst(WHOLE_DECIMAL, "").replaceAll(THOUSANDS, "");
            if (!digits.matches("\\d{0,18}")) {
                throw wrong(column, "a whole number");
            }
            return digits.isEmpty() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(digits));
        }

        private FormatException wrong(String column, String expected) {
            return new FormatException(column + " should be " + expected + ", not " + Line.quote(get(column)));
        }

        private boolean isBlank() {
            return record.getFields().stream().allMatch(field -> trim(field).isEmpty());
        }

        /** The trimmed text of a cell; empty if the sheet or this row lacks it. */
        public String get(String column) {
            int index = columns.indexOf(column);
            return index < 0 || index >= record.getFieldCount() ? "" : trim(record.getField(index));
        }
    }

    private final List<String> columns;
    private final int headerLine;
    private final Iterator<CsvRecord> records;

    private LenientCsv(List<String> columns, int headerLine, Iterator<CsvRecord> records) {
        this.columns = columns;
        this.headerLine = headerLine;
        this.records = records;
    }

    /** Reads up to the header row. If there is none near the top, puts the reader back and returns nothing. */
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

    private static String trim(String cell) {
        return cell.replace('\u00A0', ' ').replace("\uFEFF", "").strip();
    }

    /** The names in the header, in lower case. */
    public List<String> columns() {
        return columns;
    }

    /** The next row that is neither blank nor the header again, as it is in files that were joined. */
    public Optional<Cells> next() {
        try {
            while (records.hasNext()) {
                Cells cells = new Cells(records.next());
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
