package klondike.study.csv;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import klondike.deal.text.SeedText;
import klondike.format.FormatException;
import klondike.format.GameReader;
import klondike.format.text.Line;

/**
 * A CSV file with a {@code deal} column, as people may have saved or pasted it: with any of three separators, quotes,
 * columns in any order, titles, blank rows, comments, Markdown fences and colour codes. It waits for no line before it needs
 * it, so the file may be a pipe from a program that waits for each answer.
 */
public final class LenientCsv {
    static final String DEAL = "deal";
    static final int MAX_LINE_LENGTH = CsvLines.MAX_LENGTH;

    private static final int MAX_TITLE_LINES = 20;
    private static final int MAX_CHARACTERS_ABOVE_HEADER = MAX_TITLE_LINES * MAX_LINE_LENGTH;
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t');
    private static final Pattern NUMBER = Pattern.compile("-?\\d+");

    /** What a spreadsheet puts in place of a value, such as {@code #N/A} or {@code #REF!}. It must not pass for a comment. */
    private static final Pattern SPREADSHEET_ERROR = Pattern.compile("#(?:N/A|[A-Z/0]+[!?])");

    private final char separator;
    private final CsvLines lines;
    private final Iterator<CsvRecord> records;
    private final List<String> columns;

    /** The index of the first column of each name, in the last header that was read. */
    private Map<String, Integer> indexes;

    private LenientCsv(String header, int headerLine, char separator, BufferedReader reader) {
        this.separator = separator;
        this.lines = new CsvLines(header, headerLine, reader, this::holdsNoRow);
        this.records =
                parser(separator).allowUnclosedQuote(false).ofCsvRecord(lines).iterator();
        this.columns = names(cells());
        this.indexes = indexesOf(columns);
    }

    private static Map<String, Integer> indexesOf(List<String> names) {
        Map<String, Integer> indexes = new HashMap<>();
        for (int i = 0; i < names.size(); i++) {
            indexes.putIfAbsent(names.get(i), i);
        }
        return indexes;
    }

    /**
     * Reads up to the header row of what may also be a plain list of deals. If a deal comes first, or there is no header
     * near the top, rewinds the reader and returns nothing.
     */
    public static Optional<LenientCsv> find(BufferedReader reader) throws IOException {
        StringBuilder soFar = new StringBuilder();
        return find(
                reader,
                line -> isDeal(line) || isDeal(soFar.append(line).append('\n').toString()));
    }

    /** Reads up to the header row of a file that must be a CSV, so whatever stands above the header is a title. */
    public static Optional<LenientCsv> findBelowTitle(BufferedReader reader) throws IOException {
        return find(reader, line -> false);
    }

    private static Optional<LenientCsv> find(BufferedReader reader, Predicate<String> endsSearch) throws IOException {
        reader.mark(MAX_CHARACTERS_ABOVE_HEADER + MAX_LINE_LENGTH + 2);
        int titles = 0;
        int characters = 0;
        for (int number = 1; titles < MAX_TITLE_LINES && characters < MAX_CHARACTERS_ABOVE_HEADER; number++) {
            Optional<String> raw = CsvLines.readLine(reader, number);
            if (raw.isEmpty()) {
                break;
            }
            characters += raw.get().length() + 1;
            String line = CsvLines.withoutColour(raw.get());
            for (char separator : SEPARATORS) {
                if (isHeader(line, number, separator)) {
                    return Optional.of(new LenientCsv(line, number, separator, reader));
                }
            }
            if (!Line.clean(line).isEmpty()) {
                if (endsSearch.test(line)) {
                    break;
                }
                titles++;
            }
        }
        reader.reset();
        return Optional.empty();
    }

    /** A number counts whatever its size, as only the caller knows its numbering. */
    private static boolean isDeal(String text) {
        if (NUMBER.matcher(Line.clean(text)).matches()) {
            return true;
        }
        try {
            new GameReader().deal(text);
            return true;
        } catch (FormatException notADeal) {
            return false;
        }
    }

    /** A header may start with a column called {@code #}, for the numbers of the rows. */
    private static boolean isHeader(String line, int number, char separator) {
        if (trim(line).startsWith("#") && !trim(line).startsWith("#" + separator)) {
            return false;
        }
        try {
            return parser(separator).ofCsvRecord(line).stream()
                    .anyMatch(record -> names(record.getFields()).contains(DEAL));
        } catch (CsvParseException tooWide) {
            throw tooManyCells(number);
        }
    }

    /** Reads a line of a file that has no header. */
    static Optional<String> readLine(BufferedReader reader, int number) throws IOException {
        return CsvLines.readLine(reader, number);
    }

    private static List<String> names(List<String> header) {
        return header.stream().map(name -> value(name).toLowerCase(Locale.ROOT)).toList();
    }

    private static CsvReader.CsvReaderBuilder parser(char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .allowExtraCharsAfterClosingQuote(true)
                .allowUnclosedQuote(true);
    }

    /** Strips a cell of its spaces, the non-breaking ones and any byte order mark included. */
    static String trim(String cell) {
        return cell.replace('\u00A0', ' ').replace("\uFEFF", "").strip();
    }

    /** Trims a cell, and drops a comment at its end. A {@code #} that starts the cell stays, so that {@code #N/A} is seen. */
    static String value(String cell) {
        if (isWord(cell)) {
            return cell;
        }
        // A cell of several lines may be a board or a log, whose own reader drops the comment of each line.
        return trim(cell.startsWith("#") || cell.contains("\n") ? cell : SeedText.withoutComment(cell));
    }

    /** Whether a cell has only digits, ASCII letters and the signs between them, so that there is nothing to trim or drop. */
    private static boolean isWord(String cell) {
        for (int i = 0; i < cell.length(); i++) {
            if (cell.charAt(i) < '0' || cell.charAt(i) > 'z') {
                return false;
            }
        }
        return true;
    }

    /** The names in the first header, in lower case. */
    public List<String> columns() {
        return columns;
    }

    /**
     * The next row. Blank rows are skipped. In files that were joined end to end, each header names the columns below it.
     *
     * @throws FormatException if a quote is not closed or a limit is passed; the rest of the file cannot be read then
     */
    public Optional<CsvRow> next() {
        try {
            while (lines.nextRow()) {
                List<String> cells = cells();
                CsvRow row = new CsvRow(indexes, cells, lines.firstLine());
                if (row.get(DEAL).equalsIgnoreCase(DEAL)) {
                    indexes = indexesOf(names(cells));
                } else if (!row.isBlank()) {
                    return Optional.of(row);
                }
            }
            return Optional.empty();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private boolean holdsNoRow(String line) {
        String text = trim(line);
        // A spreadsheet puts a comment in quotes if it has a separator in it.
        return text.isEmpty() || text.startsWith("```") || isComment(text.startsWith("\"#") ? text.substring(1) : text);
    }

    /** Where the first column is not the deal, a row may start with a note or a rank, such as {@code #1}. */
    private boolean isComment(String text) {
        if (!text.startsWith("#") || SPREADSHEET_ERROR.matcher(text).lookingAt()) {
            return false;
        }
        return columns.get(0).equals(DEAL) || text.startsWith("# ") || text.indexOf(separator) < 0;
    }

    /** Parses the current row. */
    private List<String> cells() {
        try {
            List<String> cells = records.next().getFields();
            // A quote that was left open ends at the next row that has one, and would swallow the rows in between. That
            // leaves text after the closing quote, which is therefore allowed only in a row of one line.
            Optional<String> continued = lines.continuedRow();
            if (continued.isPresent()) {
                parser(separator).allowExtraCharsAfterClosingQuote(false).ofSingleCsvRecord(continued.get());
            }
            return cells;
        } catch (CsvParseException wrong) {
            if (lines.continuedRow().isEmpty()) {
                throw tooManyCells(lines.firstLine());
            }
            throw new FormatException(lines.firstLine(), "a quote (\") opens in this row and is not closed");
        }
    }

    private static FormatException tooManyCells(int line) {
        return new FormatException(line, "the row has too many cells: the limit is 16,384");
    }
}
