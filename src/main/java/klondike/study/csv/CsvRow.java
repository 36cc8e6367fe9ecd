package klondike.study.csv;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import klondike.Rules;
import klondike.deal.Deal;
import klondike.format.FormatException;
import klondike.format.GameReader;
import klondike.format.text.Line;
import klondike.format.text.RulesText;
import klondike.solver.Verdict;

/** One row of a {@link LenientCsv}, whose cells are read by the name of their column. */
public final class CsvRow {
    /** The ".0" or ",00" that a spreadsheet may put after a whole number. */
    private static final Pattern ZERO_FRACTION = Pattern.compile("(?<=\\d)[.,]00?$");

    /** A thousands separator, in any of the forms that spreadsheets use. */
    private static final Pattern THOUSANDS = Pattern.compile("(?<=\\d)[.,' \\u202F](?=\\d{3}\\b)");

    private static final Pattern COUNT = Pattern.compile("\\d{0,18}");

    /** A seed with a decimal comma. The deal formats read one with a decimal point. */
    private static final Pattern SEED_WITH_COMMA = Pattern.compile("-?\\d+,00?");

    private final List<String> columns;
    private final List<String> cells;
    private final int line;

    CsvRow(List<String> columns, List<String> cells, int line) {
        this.columns = columns;
        this.cells = cells;
        this.line = line;
    }

    /** The line of the file on which the row starts. */
    public int line() {
        return line;
    }

    /** The row's deal. Its rules are those that the row states, which must not contradict the reader's, and else the reader's. */
    public Deal deal(GameReader games) {
        Map<String, String> settings = settings();
        Rules stated = games.rules(settings);
        GameReader reader = games;
        for (String name : settings.keySet()) {
            reader = reader.withRule(name, RulesText.value(stated, name));
        }
        return reader.deal(dealText());
    }

    private String dealText() {
        String text = get(LenientCsv.DEAL);
        if (text.startsWith("#") && !text.contains("\n")) {
            throw wrong(LenientCsv.DEAL, "a seed or a deal line");
        }
        return SEED_WITH_COMMA.matcher(text).matches() ? text.replace(',', '.') : text;
    }

    /**
     * The rules that the row states. A result file leaves out the rules that have their default, so a row with a draw and a
     * verdict states those too. A row of a mere list of deals leaves them open.
     */
    private Map<String, String> settings() {
        boolean isResult = !get("draw").isEmpty() && columns.contains("verdict");
        Map<String, String> settings = new LinkedHashMap<>();
        for (String name : RuleColumns.NAMES) {
            String value = withoutZeroFraction(name);
            if (!value.isEmpty() || isResult) {
                settings.put(name, value.isEmpty() ? RulesText.value(Rules.DRAW_THREE, name) : value);
            }
        }
        return settings;
    }

    private String withoutZeroFraction(String column) {
        return ZERO_FRACTION.matcher(get(column)).replaceFirst("");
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
        String digits = THOUSANDS.matcher(withoutZeroFraction(column)).replaceAll("");
        if (!COUNT.matcher(digits).matches()) {
            throw wrong(column, "a whole number");
        }
        return digits.isEmpty() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(digits));
    }

    private FormatException wrong(String column, String expected) {
        return new FormatException(column + " should be " + expected + ", not " + Line.quote(get(column)));
    }

    boolean isBlank() {
        return cells.stream().allMatch(field -> LenientCsv.value(field).isEmpty());
    }

    /** The trimmed text of a cell, without a comment; empty if the file or this row lacks it. */
    public String get(String column) {
        int index = columns.indexOf(column);
        return index < 0 || index >= cells.size() ? "" : LenientCsv.value(cells.get(index));
    }
}
