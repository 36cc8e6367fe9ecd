package klondike.study.files;

import it.unimi.dsi.fastutil.ints.Int2LongOpenHashMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.ObjLongConsumer;
import klondike.format.FormatException;
import klondike.solver.Verdict;
import klondike.study.ResultReader;
import klondike.study.Row;

/**
 * Merges the rows of several result files. A deal that is met twice counts once, and a decided row replaces an unknown
 * one. Consecutive seeds take two bits each, so a billion rows fit in memory.
 */
public final class Merge {
    private static final int SEEDS_PER_WORD = 32;

    private record Open(Row row, long place) {}

    /** For each 32 seeds of the default numbering: the winnable ones in the low half, and the lost in the high. */
    private final Int2LongOpenHashMap seeds = new Int2LongOpenHashMap();

    private final Map<String, Verdict> named = new HashMap<>();
    private final Map<String, Open> open = new LinkedHashMap<>();
    private final RateKind measure;
    private final ObjLongConsumer<Row> sink;
    private long deals;
    private int draw;

    /** The sink is given each deal's last word, and the deal's place among all by when it was first met. */
    public Merge(RateKind measure, ObjLongConsumer<Row> sink) {
        this.measure = measure;
        this.sink = sink;
    }

    /** Takes every row of a file. Throws {@link FormatException} at one that contradicts an earlier row. */
    public void read(ResultReader file) {
        for (Optional<Row> row; (row = file.next()).isPresent(); ) {
            add(row.get(), file.line());
        }
    }

    /** Hands over the deals that no file has decided. */
    public void finish() {
        open.values().forEach(left -> sink.accept(left.row, left.place));
        open.clear();
    }

    private void add(Row row, int line) {
        if (deals > 0 && row.draw() != draw) {
            throw new FormatException(
                    line,
                    "this row is of draw " + row.draw() + " and earlier ones of draw " + draw
                            + "; a rate is for one draw count");
        }
        draw = row.draw();
        Verdict verdict = measure.of(row);
        Verdict known = verdictOf(row.deal());
        if (verdict == Verdict.UNKNOWN) {
            if (known == Verdict.UNKNOWN) {
                open.computeIfAbsent(row.deal(), deal -> new Open(row, deals++));
            }
        } else if (known == Verdict.UNKNOWN) {
            Open earlier = open.remove(row.deal());
            remember(row.deal(), verdict);
            sink.accept(row, earlier == null ? deals++ : earlier.place);
        } else if (known != verdict) {
            throw new FormatException(
                    line,
                    "deal " + row.deal() + " is " + measure.word(verdict) + " here, but " + measure.word(known)
                            + " in an earlier row");
        }
    }

    private Verdict verdictOf(String deal) {
        if (!isSeed(deal)) {
            return named.getOrDefault(deal, Verdict.UNKNOWN);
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
            named.put(deal, verdict);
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
