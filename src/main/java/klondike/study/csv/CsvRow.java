package klondike.study.csv;

import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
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
    private static final String ZERO_FRACTION = "(?<=\\d)[.,]00?$";

    /** A thousands separator, in any of the forms that spreadsheets use. */
    private static final String THOUSANDS = "(?<=\\d)[.,' \\u202F](?=\\d{3}\\b)";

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
        String draw = setting("draw");
        Deal deal = (draw.isEmpty() ? games : games.withRules(games.rules(draw))).deal(get(LenientCsv.DEAL));
        Rules rules = withSettings(deal.rules());
        return rules.equals(deal.rules()) ? deal : deal.withRules(rules);
    }

    private Rules withSettings(Rules defaults) {
        Rules rules = defaults;
        for (String name : RulesText.NAMES) {
            String value = setting(name);
            try {
                rules = value.isEmpty() ? rules : RulesText.withSettingFromFile(rules, name, value);
            } catch (TextException wrong) {
                throw new FormatException(String.valueOf(wrong.getMessage()));
            }
        }
        return rules;
    }

    private String setting(String name) {
        return get(name).replaceFirst(ZERO_FRACTION, "");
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
        String digits = get(column).replaceFirst(ZERO_FRACTION, "").replaceAll(THOUSANDS, "");
        if (!digits.matches("\\d{0,18}")) {
            throw wrong(column, "a whole number");
        }
        return digits.isEmpty() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(digits));
    }

    private FormatException wrong(String column, String expected) {
        return new FormatException(column + " should be " + expected + ", not " + Line.quote(get(column)));
    }

    boolean isBlank() {
        return cells.stream().allMatch(field -> LenientCsv.trim(field).isEmpty());
    }

    /** The trimmed text of a cell; empty if the file or this row lacks it. */
    public String get(String column) {
        int index = columns.indexOf(column);
        return index < 0 || index >= cells.size() ? "" : LenientCsv.trim(cells.get(index));
    }
}
