package klondike.study.results;

import it.unimi.dsi.fastutil.ints.Int2LongOpenHashMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.ObjLongConsumer;
import klondike.Rules;
import klondike.format.FormatException;
import klondike.solver.Verdict;
import klondike.study.ResultReader;
import klondike.study.Row;

/**
 * Merges the rows of several result files. A deal that is met twice counts once, and a decided row replaces an unknown
 * one. Consecutive seeds take two bits each, so a billion rows fit in memory.
 */
public final class ResultMerger {
    private static final int SEEDS_PER_WORD = 32;

    /** A deal that is unknown so far. It is held back, since a later file may decide it. */
    private record UndecidedRow(Row row, long index) {}

    /**
     * The verdicts of seeds of the default numbering, 32 to an entry, with {@code seed / 32} as the key. Bit {@code seed % 32} is
     * set if the seed is winnable, and the bit 32 places higher if it is unwinnable.
     */
    private final Int2LongOpenHashMap seeds = new Int2LongOpenHashMap();

    /** The verdicts of all other deals, by name. */
    private final Map<String, Verdict> otherDeals = new HashMap<>();

    private final Map<String, UndecidedRow> undecided = new LinkedHashMap<>();
    private final RateKind kind;
    private final ObjLongConsumer<Row> onRow;
    private long deals;
    private Rules rules = Rules.DRAW_THREE;

    /**
     * Starts a merge.
     *
     * @param onRow is called once for each deal, with the row that counts for it and with the deal's index. Deals are numbered
     *     from 0, in the order in which they first appear.
     */
    public ResultMerger(RateKind kind, ObjLongConsumer<Row> onRow) {
        this.kind = kind;
        this.onRow = onRow;
    }

    /** Takes every row of a file. Throws {@link FormatException} at one that contradicts an earlier row. */
    public void read(ResultReader file) {
        for (Optional<Row> row; (row = file.next()).isPresent(); ) {
            add(row.get(), file.line());
        }
    }

    /** Passes on the rows of the deals that no file has decided. Call it after the last file. */
    public void finish() {
        undecided.values().forEach(left -> onRow.accept(left.row, left.index));
        undecided.clear();
    }

    private void add(Row row, int line) {
        if (deals > 0 && !row.rules().equals(rules)) {
            throw new FormatException(
                    line,
                    "this row is of " + row.rules() + " and earlier ones of " + rules
                            + "; a rate is for one draw count");
        }
        rules = row.rules();
        Verdict verdict = kind.of(row);
        Verdict known = verdictOf(row.deal());
        if (verdict == Verdict.UNKNOWN) {
            if (known == Verdict.UNKNOWN) {
                undecided.computeIfAbsent(row.deal(), deal -> new UndecidedRow(row, deals++));
            }
        } else if (known == Verdict.UNKNOWN) {
            UndecidedRow earlier = undecided.remove(row.deal());
            remember(row.deal(), verdict);
            onRow.accept(row, earlier == null ? deals++ : earlier.index);
        } else if (known != verdict) {
            throw new FormatException(
                    line,
                    "deal " + row.deal() + " is " + kind.word(verdict) + " here, but " + kind.word(known)
                            + " in an earlier row");
        }
    }

    private Verdict verdictOf(String deal) {
        if (!isSeed(deal)) {
            return otherDeals.getOrDefault(deal, Verdict.UNKNOWN);
        }
        int seed = Integer.parseUnsignedInt(deal);
        long word = seeds.get(Integer.divideUnsigned(seed, SEEDS_PER_WORD));
        if ((word & bit(seed, Verdict.WINNABLE)) != 0) {
            return Verdict.WINNABLE;
        }
        return (word & bit(seed, Verdict.UNWINNABLE)) != 0 ? Verdict.UNWINNABLE : Verdict.UNKNOWN;
    }

    private void remember(String deal, Verdict verdict) {
        if (isSeed(deal)) {
            int seed = Integer.parseUnsignedInt(deal);
            seeds.addTo(Integer.divideUnsigned(seed, SEEDS_PER_WORD), bit(seed, verdict));
        } else {
            otherDeals.put(deal, verdict);
        }
    }

    private static long bit(int seed, Verdict verdict) {
        return 1L
                << Integer.remainderUnsigned(seed, SEEDS_PER_WORD) + (verdict == Verdict.WINNABLE ? 0 : SEEDS_PER_WORD);
    }

    private static boolean isSeed(String name) {
        return name.chars().allMatch(Character::isDigit);
    }
}
