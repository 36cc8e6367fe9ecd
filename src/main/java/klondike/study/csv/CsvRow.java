package klondike.study.csv;

import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import klondike.Rules;
import klondike.deal.Deal;
import klondike.format.FormatException;
import klondike.format.GameReader;
import klondike.format.text.Line;
import klondike.format.text.RulesText;
import klondike.format.text.TextException;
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

    /** The row's deal. Its rules are those of the reader, except for the settings that the row has a cell for. */
    public Deal deal(GameReader games) {
        // The reader refuses a draw count that contradicts the one that it was told to insist on.
        String draw = withoutZeroFraction("draw");
        Deal deal = (draw.isEmpty() ? games : games.withRules(games.rules(draw))).deal(dealText());
        Rules rules = withSettings(deal.rules());
        return rules.equals(deal.rules()) ? deal : deal.withRules(rules);
    }

    private String dealText() {
        String text = get(LenientCsv.DEAL);
        if (text.startsWith("#") && !text.contains("\n")) {
            throw wrong(LenientCsv.DEAL, "a seed or a deal line");
        }
        return SEED_WITH_COMMA.matcher(text).matches() ? text.replace(',', '.') : text;
    }

    private Rules withSettings(Rules defaults) {
        Rules rules = defaults;
        for (String name : RuleColumns.NAMES) {
            String value = withoutZeroFraction(name);
            try {
                rules = value.isEmpty() ? rules : RulesText.withSettingFromFile(rules, name, value);
            } catch (TextException wrong) {
                throw new FormatException(String.valueOf(wrong.getMessage()));
            }
        }
        return rules;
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
