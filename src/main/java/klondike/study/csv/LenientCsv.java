package klondike.study.csv;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import klondike.format.Code;
import klondike.format.FormatException;
import klondike.format.GameReader;
import klondike.format.text.Line;
import klondike.format.text.LineReader;

/**
 * A CSV file with a {@code deal} column, as people may have saved or pasted it: with any of three separators, quotes,
 * columns in any order, titles, blank rows, comments, Markdown fences and colour codes. It waits for no line before it needs
 * it, so the file may be a pipe from a program that waits for each answer.
 */
public final class LenientCsv {

    private static final int MAX_TITLE_LINES = 20;
    private static final int MAX_CHARACTERS_ABOVE_HEADER = MAX_TITLE_LINES * CsvLines.MAX_LENGTH;
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t');
    private static final Pattern NUMBER = Pattern.compile("-?\\d+");

    /** The name of a column, as against a number or a piece of a board. A column of row numbers may have none. */
    private static final Pattern COLUMN_NAME = Pattern.compile("|#|\\p{L}{2}[^:\\[{|]*");

    /** What a spreadsheet puts in place of a value, such as {@code #N/A} or {@code #REF!}. It must not pass for a comment. */
    private static final Pattern SPREADSHEET_ERROR = Pattern.compile("#(?:N/A|[A-Z/0]+[!?])");

    private final char separator;
    private final CsvLines lines;
    private final Iterator<CsvRecord> records;
    private final List<String> columns;

    private final Consumer<String> notices;

    /** The last header that was read. */
    private CsvHeader header;

    private final CsvHeader firstHeader;

    /** Whether it is read for its deals, with the user's own columns kept, and not for its results. */
    private final boolean isList;

    private LenientCsv(String headerLine, char separator, LineReader source, boolean isList, Consumer<String> notices) {
        this.separator = separator;
        this.isList = isList;
        this.notices = notices;
        this.lines = new CsvLines(headerLine, source, this::holdsNoRow);
        this.records =
                parser(separator).allowUnclosedQuote(false).ofCsvRecord(lines).iterator();
        this.firstHeader = new CsvHeader(cells());
        this.header = firstHeader;
        this.columns = header.names();
        checkHeader();
    }

    private void checkHeader() {
        header.refuseDoubtfulRules(lines.firstLine());
        (isList ? header.noticeOfLost(firstHeader) : header.noticeOfUnread())
                .ifPresent(text -> notices.accept("line " + lines.firstLine() + ": " + text));
    }

    /**
     * Reads up to the header row of what may also be a plain list of deals. If a deal comes first, or there is no header
     * near the top, rewinds the source and returns nothing.
     */
    static Optional<LenientCsv> findInList(LineReader source, Consumer<String> notices) throws IOException {
        StringBuilder soFar = new StringBuilder();
        return find(
                source,
                true,
                line -> isDeal(line) || isDeal(soFar.append(line).append('\n').toString()),
                notices);
    }

    /** Reads up to the header row of a result file. */
    public static LenientCsv ofResults(InputStream bytes, Consumer<String> notices) throws IOException {
        return find(CsvLines.open(bytes), false, line -> false, notices)
                .orElseThrow(() -> new FormatException(
                        "this is not a result file: it has no header with the columns deal and verdict in its first "
                                + MAX_TITLE_LINES + " lines"));
    }

    private static Optional<LenientCsv> find(
            LineReader source, boolean isList, Predicate<String> endsSearch, Consumer<String> notices)
            throws IOException {
        List<String> above = new ArrayList<>();
        int titles = 0;
        int characters = 0;
        Optional<String> next;
        while (titles < MAX_TITLE_LINES
                && characters < MAX_CHARACTERS_ABOVE_HEADER
                && (next = CsvLines.next(source)).isPresent()) {
            String line = next.get();
            for (char separator : SEPARATORS) {
                CsvHeader header = new CsvHeader(split(line, source.number(), separator));
                if (header.has(CsvHeader.DEAL) && (isList || header.hasResults())) {
                    refuseRows(above, header, separator);
                    return Optional.of(new LenientCsv(line, separator, source, isList, notices));
                }
            }
            above.add(line);
            characters += line.length() + 1;
            if (!Line.clean(line).isEmpty()) {
                if (endsSearch.test(line)) {
                    break;
                }
                titles++;
            }
        }
        refuseOtherHeader(above);
        Collections.reverse(above);
        above.forEach(source::unread);
        return Optional.empty();
    }

    /** Refuses a row of names that has no name for the deals, if a row below it has as many cells and a deal among them. */
    private static void refuseOtherHeader(List<String> top) {
        for (int number = 1; number < top.size(); number++) {
            for (char separator : SEPARATORS) {
                List<String> names = split(top.get(number - 1), number, separator);
                List<String> cells = split(top.get(number), number + 1, separator);
                if (names.size() > 1
                        && cells.size() == names.size()
                        && names.stream().map(CsvRow::trim).allMatch(COLUMN_NAME.asMatchPredicate())
                        && !new CsvHeader(names).has(CsvHeader.DEAL)
                        && !isDeal(top.get(number))
                        && cells.stream().anyMatch(LenientCsv::isDeal)) {
                    throw new FormatException(
                            number,
                            "the header has no column called deal or seed; give one of those names to the column of the deals");
                }
            }
        }
    }

    /** Sorting can move a header down among its rows. A lone cell is a title even so, since it may be a year. */
    private static void refuseRows(List<String> above, CsvHeader header, char separator) {
        for (int number = 1; number <= above.size(); number++) {
            List<String> cells = split(above.get(number - 1), number, separator);
            if (cells.stream().filter(cell -> !cell.isBlank()).count() > 1
                    && isDeal(new CsvRow(header, cells, number).get(CsvHeader.DEAL))) {
                throw new FormatException(
                        number,
                        "this row stands above the header, which is on line " + (above.size() + 1)
                                + "; move the header to the top");
            }
        }
    }

    /** A number counts whatever its size, as only the caller knows its numbering. */
    private static boolean isDeal(String text) {
        if (NUMBER.matcher(Line.clean(text)).matches()) {
            return true;
        }
        try {
            new GameReader().deal(text);
            return true;
        } catch (FormatException unread) {
            // A deal that lacks only its draw or its order is still a deal.
            return unread.code() != Code.BAD_INPUT;
        }
    }

    /** The cells of a line that is read by itself. A comment has none, but a header may start with a column called {@code #}. */
    private static List<String> split(String line, int number, char separator) {
        String text = CsvRow.trim(line);
        if (text.isEmpty() || text.startsWith("#") && !text.startsWith("#" + separator)) {
            return List.of();
        }
        try {
            return parser(separator).ofSingleCsvRecord(line).getFields();
        } catch (CsvParseException tooWide) {
            throw tooManyCells(number);
        }
    }

    private static CsvReader.CsvReaderBuilder parser(char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .allowExtraCharsAfterClosingQuote(true)
                .allowUnclosedQuote(true);
    }

    /** Whether the last header was one that {@code replay} writes. */
    public boolean isOfLogs() {
        return header.isOfLogs();
    }

    CsvHeader firstHeader() {
        return firstHeader;
    }

    /** The names in the first header, in lower case. */
    public List<String> columns() {
        return columns;
    }

    /**
     * The next row. Blank rows are skipped. In files that were joined end to end, each header names the columns below it.
     *
     * @throws FormatException if a quote is not closed, a header is doubtful or starts in mid-line, or a limit is passed; the rest of the file cannot be read then
     */
    public Optional<CsvRow> next() {
        try {
            while (lines.nextRow()) {
                List<String> cells = cells();
                CsvRow row = new CsvRow(header, cells, lines.firstLine(), firstInDoubt(cells));
                if (CsvHeader.namesDeals(row.get(CsvHeader.DEAL))) {
                    header = new CsvHeader(cells);
                    checkHeader();
                } else if (row.runsIntoHeader()) {
                    throw new FormatException(
                            row.line(), "a second header starts in the middle of this line; give it a line of its own");
                } else if (!row.isBlank()) {
                    return Optional.of(row);
                }
            }
            return Optional.empty();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** A run that is stopped can leave half a row of results. A list of deals is typed, and often lacks its last line end. */
    private int firstInDoubt(List<String> cells) {
        if (!lines.lacksLineEnd() || !header.hasResults()) {
            return header.width();
        }
        return lines.endsInQuote() ? cells.size() : cells.size() - 1;
    }

    private boolean holdsNoRow(String line) {
        String text = CsvRow.trim(line);
        // A spreadsheet puts a comment in quotes if it has a separator in it.
        return text.isEmpty() || text.startsWith("```") || isComment(text.startsWith("\"#") ? text.substring(1) : text);
    }

    /** Where the first column is not the deal, a row may start with a note or a rank, such as {@code #1}. */
    private boolean isComment(String text) {
        if (!text.startsWith("#") || SPREADSHEET_ERROR.matcher(text).lookingAt()) {
            return false;
        }
        return columns.get(0).equals(CsvHeader.DEAL) || text.startsWith("# ") || text.indexOf(separator) < 0;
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
