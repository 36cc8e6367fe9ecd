package klondike.study.results;

import it.unimi.dsi.fastutil.ints.Int2LongMap;
import it.unimi.dsi.fastutil.ints.Int2LongOpenHashMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import klondike.solver.Verdict;
import klondike.study.csv.CsvRow;

/** A verdict for each deal, by its name. Consecutive seeds take two bits each, so a billion of them fit in memory. */
final class VerdictTable {
    private static final int SEEDS_PER_WORD = 32;
    private static final long TWO_BITS = 3;
    private static final List<Verdict> VERDICTS = List.of(Verdict.values());

    /**
     * The verdicts of seeds of the default numbering, 32 to an entry, with {@code seed / 32} as the key. A seed's two bits
     * are 0 if it has no verdict, and otherwise one more than the verdict's ordinal.
     */
    private final Int2LongOpenHashMap seeds = new Int2LongOpenHashMap();

    private final Map<String, Verdict> otherDeals = new HashMap<>();

    Optional<Verdict> get(String deal) {
        if (!isSeed(deal)) {
            return Optional.ofNullable(otherDeals.get(deal));
        }
        int seed = Integer.parseUnsignedInt(deal);
        return verdictAt(seeds.get(key(seed)), shift(seed));
    }

    void put(String deal, Verdict verdict) {
        if (isSeed(deal)) {
            int seed = Integer.parseUnsignedInt(deal);
            long others = seeds.get(key(seed)) & ~(TWO_BITS << shift(seed));
            seeds.put(key(seed), others | ((verdict.ordinal() + 1L) << shift(seed)));
        } else {
            otherDeals.put(deal, verdict);
        }
    }

    /** Counts the deals that are in both tables. */
    PairedTally pairWith(VerdictTable second) {
        PairedTally tally = new PairedTally();
        for (Int2LongMap.Entry entry : seeds.int2LongEntrySet()) {
            long secondWord = second.seeds.get(entry.getIntKey());
            for (int shift = 0; shift < Long.SIZE; shift += 2) {
                addIfShared(tally, verdictAt(entry.getLongValue(), shift), verdictAt(secondWord, shift));
            }
        }
        otherDeals.forEach((deal, verdict) -> addIfShared(tally, Optional.of(verdict), second.get(deal)));
        return tally;
    }

    private static void addIfShared(PairedTally tally, Optional<Verdict> first, Optional<Verdict> second) {
        if (first.isPresent() && second.isPresent()) {
            tally.add(first.get(), second.get());
        }
    }

    private static Optional<Verdict> verdictAt(long word, int shift) {
        int bits = (int) ((word >>> shift) & TWO_BITS);
        return bits == 0 ? Optional.empty() : Optional.of(VERDICTS.get(bits - 1));
    }

    private static int key(int seed) {
        return Integer.divideUnsigned(seed, SEEDS_PER_WORD);
    }

    private static int shift(int seed) {
        return 2 * Integer.remainderUnsigned(seed, SEEDS_PER_WORD);
    }

    private static boolean isSeed(String name) {
        return CsvRow.isPlainNumber(name);
    }
}
