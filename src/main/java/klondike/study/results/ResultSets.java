package klondike.study.results;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ObjIntConsumer;
import java.util.function.ObjLongConsumer;
import klondike.format.FormatException;
import klondike.study.ResultReader;
import klondike.study.Row;
import org.jspecify.annotations.Nullable;

/**
 * The rows of result files, merged separately for each set of rules. In a blind rate, rows under the same rules are kept
 * apart too if their other {@link Conditions} differ. The sets stay in the order of their first rows.
 */
public final class ResultSets {
    /** Every two sets of rules are compared, so the work and the output grow with the square of their number. */
    private static final int MAX_RULES = 200;

    /** Two sets of rules, by their indexes in {@link #finish}'s list, and the deals that they share. */
    public record RulesPair(int first, int second, PairedTally tally) {}

    private final Map<Conditions, ResultMerger> byRules = new LinkedHashMap<>();
    private final RateKind kind;
    private final boolean countsHome;
    private final ObjLongConsumer<Row> onRow;

    /** The merger that took the last row, and its conditions. The next row nearly always has the same. */
    private @Nullable ResultMerger merger;

    private @Nullable Conditions mergerConditions;

    /**
     * Starts with no rows.
     *
     * @param countsHome whether the most cards home are counted too
     * @param onRow is called once for each deal and set of rules, with the row that counts and the deal's index in that set
     */
    public ResultSets(RateKind kind, boolean countsHome, ObjLongConsumer<Row> onRow) {
        this.kind = kind;
        this.countsHome = countsHome;
        this.onRow = onRow;
    }

    /** Takes a row from this line of a file, with {@link Conditions#effort}. Throws {@link FormatException} if it contradicts an earlier one. */
    public void add(Row row, int line, OptionalInt effort) {
        Conditions conditions = Conditions.of(kind, row).withEffort(effort);
        if (merger == null || !Objects.equals(conditions, mergerConditions)) {
            merger = byRules.computeIfAbsent(
                    conditions, first -> new ResultMerger(new RowCounter(kind, countsHome, effort), onRow));
            mergerConditions = conditions;
        }
        merger.add(row, line);
        if (byRules.size() > MAX_RULES) {
            throw new FormatException(line, "there are too many sets of rules: the limit is " + MAX_RULES);
        }
    }

    /** The columns that the figures come from, beside the deal, its rules and its verdict. A report also shows the nodes. */
    public List<String> columnsUsed(boolean forReport) {
        List<String> columns = new ArrayList<>();
        if (kind == RateKind.BLIND) {
            columns.addAll(List.of("stock", "scoring", "score"));
        }
        if (countsHome) {
            columns.add("home");
        }
        if (forReport) {
            columns.add("nodes");
        }
        return columns;
    }

    /** Takes the rest of a file's rows, and gives each to a check, with its line, once it has been added. */
    public void addAll(ResultReader file, OptionalInt effort, ObjIntConsumer<Row> check) {
        for (Optional<Row> row; (row = file.next()).isPresent(); ) {
            add(row.get(), file.line(), effort);
            check.accept(row.get(), file.line());
        }
    }

    /** Whether more than one set has been met. */
    public boolean isMixed() {
        return byRules.size() > 1;
    }

    /** The conditions of each set that has been met. */
    public List<Conditions> conditions() {
        return List.copyOf(byRules.keySet());
    }

    /** Returns the counts for each set of rules. Call it after the last row. */
    public List<RowCounter> finish() {
        return byRules.values().stream().map(ResultMerger::finish).toList();
    }

    /** Every two sets of rules that have a deal in common. */
    public List<RulesPair> pairs() {
        List<ResultMerger> sets = List.copyOf(byRules.values());
        List<RulesPair> pairs = new ArrayList<>();
        for (int first = 0; first < sets.size(); first++) {
            for (int second = first + 1; second < sets.size(); second++) {
                PairedTally tally = sets.get(first).pairWith(sets.get(second));
                if (tally.deals() > 0) {
                    pairs.add(new RulesPair(first, second, tally));
                }
            }
        }
        return pairs;
    }
}
