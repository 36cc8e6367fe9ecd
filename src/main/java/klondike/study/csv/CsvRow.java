package klondike.study.csv;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import klondike.Rules;
import klondike.deal.text.SeedText;
import klondike.format.FormatException;
import klondike.format.GameReader;
import klondike.format.text.Line;
import klondike.solver.Verdict;
import klondike.spelling.Rule;
import klondike.wording.Words;

/** One row of a {@link LenientCsv}, whose cells are read by the name of their column. */
public final class CsvRow {
    /** The ".0" or ",00" that a spreadsheet may put after a count. */
    private static final Pattern ZERO_FRACTION = Pattern.compile("(?<=\\d)[.,]00?$");

    /** A thousands separator, in any of the forms that spreadsheets use. */
    private static final Pattern THOUSANDS = Pattern.compile("(?<=\\d)[.,' \\u202F](?=\\d{3}\\b)");

    /** A negative number as spreadsheets save it: with either minus sign, perhaps guarded by an apostrophe, or in brackets. */
    private static final Pattern NEGATIVE = Pattern.compile("'?[-\\u2212](.+)|\\((.+)\\)");

    /** Every number of this many digits fits in a long. */
    private static final int MAX_DIGITS = 18;

    private static final List<Verdict> VERDICTS = List.of(Verdict.values());
    private static final List<String> VERDICT_WORDS =
            VERDICTS.stream().map(Verdict::toString).toList();

    /** The greatest number in each column that has one. */
    private static final Map<String, Integer> GREATEST =
            Map.of("draw", 24, "home", 52, "difficulty", 100, "score", ScoreRange.ANY.most());

    private final CsvHeader header;

    private final List<String> cells;
    private final String[] values;
    private final int line;

    /** The index of the first cell that the end of the file may have cut short or cut off; past the header if there is none. */
    private final int firstInDoubt;

    CsvRow(CsvHeader header, List<String> cells, int line) {
        this(header, cells, line, header.width());
    }

    CsvRow(CsvHeader header, List<String> cells, int line, int firstInDoubt) {
        this.firstInDoubt = firstInDoubt;
        this.header = header;
        this.cells = cells;
        this.line = line;
        values = new String[cells.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = value(cells.get(i));
        }
    }

    /** The line of the file on which the row starts. */
    public int line() {
        return line;
    }

    /**
     * Throws {@link FormatException} if the row has more than its header has names for, if it gives a rule twice with two
     * values, or if its deal or a rule may have been cut.
     */
    public void requireClear() {
        requireWithinHeader();
        if (firstInDoubt < header.width()) {
            requireUncut(List.of(CsvHeader.DEAL));
            requireUncut(RuleColumns.NAMES);
        }
        for (int index : header.repeatedRules()) {
            String first = get(header.name(index));
            String again = index < values.length ? values[index] : "";
            if (!SeedText.wholeNumber(first).equalsIgnoreCase(SeedText.wholeNumber(again))) {
                throw new FormatException("two columns give " + header.name(index) + ", as " + Line.quote(first)
                        + " and as " + Line.quote(again) + "; remove one of them");
            }
        }
    }

    /** Throws {@link FormatException} if the file ends in this row, and one of these cells may have had more in it. */
    public void requireUncut(List<String> columns) {
        for (String column : columns) {
            if (header.indexOf(column) >= firstInDoubt && mayGoOn(column)) {
                throw new FormatException("the file ends in this row, so its " + column
                        + " may have been cut short; if the row is whole, add a line end, and if not, delete it"
                        + " or finish the run with batch --resume");
            }
        }
    }

    /** A word that was cut is no valid word. A number still is, unless one more digit would make it too great. */
    private boolean mayGoOn(String column) {
        String value = get(column);
        Integer greatest = GREATEST.get(column);
        if (greatest != null && value.matches("-?\\d{1,9}")) {
            int longer = 10 * Integer.parseInt(value);
            return longer != 0 && longer >= ScoreRange.ANY.least() && longer <= greatest;
        }
        return value.isEmpty() || Character.isDigit(value.charAt(value.length() - 1));
    }

    /** A comment may run on past the header. */
    private void requireWithinHeader() {
        for (int i = header.width(); i < values.length && !startsComment(i); i++) {
            if (!values[i].isEmpty() && !startsComment(header.width() - 1)) {
                throw new FormatException(
                        "the header has " + Words.count(header.width(), "column") + ", and this row goes on with "
                                + Line.quote(values[i]) + "; put a value in quotes if it has a separator in it");
            }
        }
    }

    private boolean startsComment(int index) {
        return !SeedText.withoutComment(cells.get(index)).equals(cells.get(index));
    }

    /** Whether a header follows on the same line, as when a file with no final line end had another joined to it. */
    boolean runsIntoHeader() {
        return values.length > header.width()
                && Arrays.stream(values, header.width() - 1, values.length)
                        .anyMatch(value -> value.matches("(?i)\\S*(deal|seed)"));
    }

    /** A reader that insists on the rules that the row states, which must not contradict those of the given reader. */
    GameReader reader(GameReader games) {
        Map<String, String> settings = settings();
        // This refuses a contradiction, which insisting on a rule would overwrite.
        games.rules(settings);
        GameReader reader = games;
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            reader = reader.withRule(setting.getKey(), setting.getValue());
        }
        return reader;
    }

    /** Whether another row of the same file has the same text in each column of the rules. */
    boolean statesSameRules(CsvRow other) {
        for (Rule rule : header.rules()) {
            if (!get(rule.key()).equals(other.get(rule.key()))) {
                return false;
            }
        }
        return header.hasResults() == other.header.hasResults();
    }

    String dealText() {
        String text = get(CsvHeader.DEAL);
        if (text.startsWith("#") && !text.contains("\n")) {
            throw wrong(CsvHeader.DEAL, "a seed or a deal line");
        }
        return isPlainNumber(text) ? text : SeedText.wholeNumber(text);
    }

    /**
     * The rules that the row states. A result file leaves out the rules that have their default, so a row with a draw and a
     * verdict states those too. A row of a mere list of deals leaves them open.
     */
    private Map<String, String> settings() {
        boolean isResult = !get("draw").isEmpty() && header.hasResults();
        Map<String, String> settings = new LinkedHashMap<>();
        for (Rule rule : header.rules()) {
            String value = SeedText.wholeNumber(get(rule.key()));
            if (!value.isEmpty() || isResult) {
                settings.put(rule.key(), value.isEmpty() ? rule.valueIn(Rules.DRAW_THREE) : value);
            }
        }
        return settings;
    }

    /** Whether this is a row of {@code replay}'s. */
    public boolean isOfLog() {
        return header.isOfLogs();
    }

    public Verdict verdict() {
        return VERDICTS.get(choice("verdict", VERDICT_WORDS));
    }

    /** The index of a cell's word among these, which are in lower case. The cell must hold one of them. */
    public int choice(String column, List<String> words) {
        int index = words.indexOf(get(column).toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw wrong(column, "one of " + String.join(", ", words));
        }
        return index;
    }

    /** A count, perhaps with thousands separators or a zero fraction; nothing if the cell is empty. */
    public OptionalLong count(String column) {
        return get(column).isEmpty() ? OptionalLong.empty() : OptionalLong.of(unsigned(column, get(column)));
    }

    /** A whole number that may be negative. The cell must hold one. */
    public long signed(String column) {
        Matcher negative = NEGATIVE.matcher(get(column));
        return negative.matches() ? -unsigned(column, negative.replaceFirst("$1$2")) : unsigned(column, get(column));
    }

    private long unsigned(String column, String text) {
        String digits = text;
        if (!isPlainNumber(digits)) {
            digits = THOUSANDS
                    .matcher(ZERO_FRACTION.matcher(SeedText.wholeNumber(text)).replaceFirst(""))
                    .replaceAll("");
            if (!isPlainNumber(digits)) {
                throw wrong(column, "a whole number");
            }
        }
        return Long.parseLong(digits);
    }

    /** Whether a text is nothing but digits, and few enough of them for a long. */
    public static boolean isPlainNumber(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return !text.isEmpty() && text.length() <= MAX_DIGITS;
    }

    private FormatException wrong(String column, String expected) {
        return new FormatException(column + " should be " + expected + ", not " + Line.quote(get(column)));
    }

    boolean isBlank() {
        for (String value : values) {
            if (!value.isEmpty()) {
                return false;
            }
        }
        return true;
    }

    /** The cell of a {@linkplain CsvHeader#kept kept column} just as it stands; empty if this row lacks it. */
    String kept(String name) {
        int index = header.indexOfKept(name);
        return index < 0 || index >= cells.size() ? "" : cells.get(index);
    }

    /** The trimmed text of a cell that holds prose, in which a {@code #} starts no comment. */
    public String text(String column) {
        int index = header.indexOf(column);
        return index < 0 || index >= cells.size() ? "" : trim(cells.get(index));
    }

    /** The trimmed text of a cell, without a comment; empty if the file or this row lacks it. */
    public String get(String column) {
        int index = header.indexOf(column);
        return index < 0 || index >= values.length ? "" : values[index];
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
}
