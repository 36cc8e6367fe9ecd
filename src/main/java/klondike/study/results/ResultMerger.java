package klondike.study.results;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ObjLongConsumer;
import klondike.format.FormatException;
import klondike.solver.Verdict;
import klondike.study.Row;
import klondike.study.csv.ScoreRange;

/**
 * Merges and counts the rows of one set of rules, from any number of result files. A deal that is met twice counts once,
 * and a row that settles it replaces one that left it open.
 */
final class ResultMerger {
    /** The best row so far of a deal that is still open. It is held back, since a later file may settle the deal. */
    private record OpenRow(Row row, long index) {}

    private static final List<Verdict> VERDICTS = List.of(Verdict.values());
    private static final ScoreRange HOMES = new ScoreRange(0, 52);

    private final DealTable verdicts = new DealTable(VERDICTS.size() - 1);
    private final Map<String, OpenRow> open = new LinkedHashMap<>();

    /** The most cards home of each lost deal, if those are counted. It is kept to find rows that contradict each other. */
    private final DealTable homes = new DealTable(HOMES.span());

    /** The blind player's score in each deal, if those are counted. It is kept for the same purpose. */
    private final DealTable scores = new DealTable(ScoreRange.ANY.span());

    private final RowCounter counter;
    private final ObjLongConsumer<Row> onRow;
    private long deals;

    /**
     * Starts a merge.
     *
     * @param onRow is called once for each deal, with the row that counts for it and with the deal's index. Deals are numbered
     *     from 0, in the order in which they first appear.
     */
    ResultMerger(RowCounter counter, ObjLongConsumer<Row> onRow) {
        this.counter = counter;
        this.onRow = onRow;
    }

    /** Takes a row. Throws {@link FormatException} if it contradicts an earlier one. */
    void add(Row row, int line) {
        Verdict verdict = counter.kind().of(row);
        int stored = verdicts.put(row.deal(), verdict.ordinal(), Verdict.UNKNOWN.ordinal());
        Optional<Verdict> earlier = stored == DealTable.NONE ? Optional.empty() : Optional.of(VERDICTS.get(stored));
        if (earlier.isPresent() && earlier.get() != Verdict.UNKNOWN && verdict != earlier.get()) {
            if (verdict == Verdict.UNKNOWN) {
                return;
            }
            throw contradiction(
                    row,
                    line,
                    "is " + counter.kind().word(verdict),
                    counter.kind().word(earlier.get()));
        }
        checkNumbers(row, line);
        OpenRow held = open.get(row.deal());
        if (earlier.isPresent() && held == null) {
            return;
        }
        long index = held == null ? deals++ : held.index;
        if (verdict != Verdict.UNKNOWN && (!counter.countsHome() || HomeTally.isProved(row))) {
            open.remove(row.deal());
            count(row, index);
        } else if (!earlier.equals(Optional.of(verdict))) {
            open.put(row.deal(), new OpenRow(row, index));
        }
    }

    private void checkNumbers(Row row, int line) {
        if (counter.countsHome()
                && row.verdict() == Verdict.UNWINNABLE
                && row.home().isPresent()) {
            requireSame(homes, HOMES, row.home().getAsInt(), "cards home", row, line);
        }
        if (counter.kind() == RateKind.BLIND && row.blindScore().isPresent()) {
            requireSame(scores, ScoreRange.ANY, row.blindScore().getAsInt(), "points", row, line);
        }
    }

    private static void requireSame(DealTable table, ScoreRange range, int number, String unit, Row row, int line) {
        int stored = table.put(row.deal(), number - range.least(), DealTable.NONE);
        if (stored != DealTable.NONE && stored + range.least() != number) {
            throw contradiction(row, line, "has " + number + " " + unit, Integer.toString(stored + range.least()));
        }
    }

    private static FormatException contradiction(Row row, int line, String here, String earlier) {
        return new FormatException(
                line, "deal " + row.deal() + " " + here + " here, but " + earlier + " in an earlier row");
    }

    /** Counts the deals that no file has settled, and returns the counts. Call it after the last row. */
    RowCounter finish() {
        open.values().forEach(left -> count(left.row, left.index));
        open.clear();
        return counter;
    }

    private void count(Row row, long index) {
        counter.add(row);
        onRow.accept(row, index);
    }

    PairedTally pairWith(ResultMerger second) {
        PairedTally tally = new PairedTally();
        verdicts.forEachShared(second.verdicts, (one, other) -> tally.add(VERDICTS.get(one), VERDICTS.get(other)));
        return tally;
    }
}
