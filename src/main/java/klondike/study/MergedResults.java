package klondike.study;

import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import klondike.format.FormatException;
import klondike.study.report.ComparisonReport;
import klondike.study.report.Report;
import klondike.study.results.RateKind;
import klondike.study.results.ResultSets;
import klondike.study.results.RowCounter;

/**
 * Merges the rows of result files and studies into win rates and a report. A deal that is met twice counts once, and a
 * decided row replaces an unknown one. Each set of rules has a rate of its own.
 *
 * <p>Add every row first: asking for the {@link #tallies} or the {@link #report} ends the merge. Not thread-safe.
 */
public final class MergedResults {
    private final Report report;
    private final ResultSets sets;
    private boolean ended;

    private MergedResults(RateKind kind) {
        report = new Report(kind);
        sets = new ResultSets(kind, false, report::add);
    }

    /** {@return an empty merge that counts the solver's verdicts} */
    public static MergedResults ofVerdicts() {
        return new MergedResults(RateKind.PERFECT);
    }

    /**
     * {@return an empty merge that counts blind games, a won one as winnable} Games have separate rates if they differ in
     * the bot, in what it knew, or in the scoring.
     */
    public static MergedResults ofBlindGames() {
        return new MergedResults(RateKind.BLIND);
    }

    /**
     * Adds a row.
     *
     * @param row the row
     * @throws FormatException if it contradicts an earlier row, lacks a blind game that is to be counted, or brings the
     *     201st rate
     * @throws IllegalStateException if the merge has ended
     */
    public void add(Row row) {
        Objects.requireNonNull(row, "row");
        openSets().add(row, 0, OptionalInt.empty());
    }

    /**
     * Adds the rest of a file's rows, as by {@link #add}.
     *
     * @param file the file
     * @throws FormatException if a row is not valid, or cannot be added; the rows before it stay
     * @throws UncheckedIOException if the file cannot be read
     */
    public void addAll(ResultReader file) {
        file.useOnly(sets.columnsUsed(true));
        openSets().addAll(file, OptionalInt.empty(), (row, line) -> {});
    }

    private ResultSets openSets() {
        if (ended) {
            throw new IllegalStateException("a row cannot be added once the tallies or the report have been asked for");
        }
        return sets;
    }

    /** {@return the tally of each rate by a name such as "draw 3, 2 passes", in the order of their first rows} */
    public Map<String, Tally> tallies() {
        Map<String, Tally> tallies = new LinkedHashMap<>();
        end().forEach(rate -> tallies.put(rate.conditions().toString(), rate.tally()));
        return Collections.unmodifiableMap(tallies);
    }

    /**
     * {@return a self-contained HTML page with charts} If there are several rates, it compares them on their shared deals.
     *
     * @param source plain text that tells the reader where the rows came from
     * @throws IllegalStateException if there are no rows
     */
    public String report(String source) {
        Objects.requireNonNull(source, "source");
        if (sets.conditions().isEmpty()) {
            throw new IllegalStateException("a report needs at least one row");
        }
        List<RowCounter> rates = end();
        return rates.size() == 1
                ? report.html(rates.get(0), source)
                : ComparisonReport.html(rates, sets.pairs(), source);
    }

    private List<RowCounter> end() {
        ended = true;
        return sets.finish();
    }
}
