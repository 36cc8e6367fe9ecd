package klondike.study.results;

import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A small number for each deal, by the deal's name. Those of consecutive seeds share a {@code long}, so a billion verdicts
 * fit in memory. A name is split into its last digits, at most nine, and its <i>stem</i>: {@code pysol:} is the stem of
 * {@code pysol:24}, and a deal line is all stem.
 */
final class DealTable {
    /** Stands for no number. */
    static final int NONE = -1;

    private static final int MAX_DIGITS = 9;

    /** Takes the numbers that two tables have for one deal. */
    interface PairConsumer {
        void accept(int first, int second);
    }

    private final int bits;
    private final int perWord;
    private final List<String> stems = new ArrayList<>();
    private final Map<String, Integer> stemIndexes = new HashMap<>();

    /**
     * A key has a stem's index in its high half, and the digits divided by {@link #perWord} in its low half. Each deal's
     * bits of the word hold one more than its number, so that 0 is {@link #NONE}.
     */
    private final Long2LongOpenHashMap words = new Long2LongOpenHashMap();

    /** Makes a table for the numbers from 0 to {@code most}. */
    DealTable(int most) {
        bits = Integer.SIZE - Integer.numberOfLeadingZeros(most + 1);
        perWord = Long.SIZE / bits;
    }

    /** Stores a deal's number unless it has one other than {@code replaceable}, and returns the one that it had. */
    int put(String deal, int number, int replaceable) {
        int split = deal.length();
        while (split > Math.max(0, deal.length() - MAX_DIGITS) && Character.isDigit(deal.charAt(split - 1))) {
            split--;
        }
        int digits = split == deal.length() ? 0 : Integer.parseInt(deal, split, deal.length(), 10);
        long key = key(stemIndexes.computeIfAbsent(deal.substring(0, split), this::addStem), digits / perWord);
        long word = words.get(key);
        int earlier = numberAt(word, digits % perWord);
        if (earlier == NONE || earlier == replaceable) {
            words.put(key, word + ((long) (number - earlier) << digits % perWord * bits));
        }
        return earlier;
    }

    private int addStem(String stem) {
        stems.add(stem);
        return stems.size() - 1;
    }

    /** Visits each deal that is also in another table, which must be for the same numbers. */
    void forEachShared(DealTable other, PairConsumer visitor) {
        for (Long2LongMap.Entry entry : words.long2LongEntrySet()) {
            Integer otherStem = other.stemIndexes.get(stems.get((int) (entry.getLongKey() >>> Integer.SIZE)));
            long otherWord = otherStem == null ? 0 : other.words.get(key(otherStem, (int) entry.getLongKey()));
            for (int slot = 0; slot < perWord; slot++) {
                int first = numberAt(entry.getLongValue(), slot);
                if (first != NONE && numberAt(otherWord, slot) != NONE) {
                    visitor.accept(first, numberAt(otherWord, slot));
                }
            }
        }
    }

    private static long key(int stem, int index) {
        return (long) stem << Integer.SIZE | index;
    }

    private int numberAt(long word, int slot) {
        return (int) (word >>> slot * bits & (1L << bits) - 1) - 1;
    }
}
