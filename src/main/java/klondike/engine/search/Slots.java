package klondike.engine.search;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;
import java.util.function.LongToIntFunction;
import klondike.engine.budget.MemoryBudget;

/**
 * The storage of a {@link TranspositionTable}: a hash set of {@code long}s with linear probing, where 0 is an empty
 * slot. Only some bits of an entry are hashed, so entries that agree in those lie in one run of full slots, and one scan
 * meets them all. A general map cannot do that.
 *
 * <p>It grows while its {@link MemoryBudget} allows, then fills to three quarters, and then evicts.
 */
final class Slots {
    private static final int MAX_SLOTS = 1 << 30;
    private static final int EVICTION_CANDIDATES = 3;

    long[] entries;

    /** More about each entry, which a scan reads only when the entry matches. */
    int[] tags;

    private final MemoryBudget memory;
    private final LongToIntFunction worth;

    // These serve most deals, are kept from one to the next, and are not charged to the budget.
    private final long[] initialEntries;
    private final int[] initialTags;

    private long hashedBits;
    private long bytesTaken;
    private int size;
    private boolean cramped;

    /** Counts the slots sampled for eviction, and seeds the next sample. */
    private int picks;

    /**
     * Makes an empty set.
     *
     * @param initialSize a power of two, and at least 8
     * @param worth how much it would cost to lose an entry
     */
    Slots(MemoryBudget memory, int initialSize, LongToIntFunction worth) {
        this.memory = memory;
        this.worth = worth;
        initialEntries = new long[initialSize];
        initialTags = new int[initialSize];
        entries = initialEntries;
        tags = initialTags;
    }

    /** Forgets everything, and gives back the memory. */
    void clear() {
        if (bytesTaken > 0) {
            memory.giveBack(bytesTaken);
            bytesTaken = 0;
        }
        entries = initialEntries;
        tags = initialTags;
        cramped = false;
        if (size > 0) {
            Arrays.fill(entries, 0);
            size = 0;
            picks = 0;
        }
    }

    /** Says which bits of an entry are hashed. The set must be empty. */
    void hashOnly(long bits) {
        hashedBits = bits;
    }

    /** Where the scan for an entry starts. In Fibonacci hashing, the top bits of a product depend on every bit below. */
    int first(long entry) {
        return (int) ((entry & hashedBits) * 0x9E3779B97F4A7C15L >>> Long.numberOfLeadingZeros(entries.length - 1));
    }

    int next(int slot) {
        return slot + 1 & entries.length - 1;
    }

    /** Overwrites a full slot with an entry that has the same hash. */
    void set(int slot, long entry, int tag) {
        entries[slot] = entry;
        tags[slot] = tag;
    }

    /** Fills the empty slot at which a scan for the entry ended. */
    void add(int slot, long entry, int tag) {
        set(slot, entry, tag);
        if (++size > entries.length / 2 && !grow() && size > entries.length / 4 * 3) {
            evict();
        }
    }

    boolean isEmpty() {
        return size == 0;
    }

    /** Whether the set has been refused memory since it was last cleared. */
    boolean isCramped() {
        return cramped;
    }

    private boolean grow() {
        long[] old = entries;
        int[] oldTags = tags;
        // Small sets grow by four to save rehashing, and large ones by two to save memory.
        long length = (long) old.length * (old.length < 1 << 15 ? 4 : 2);
        long bytes = length * (Long.BYTES + Integer.BYTES);
        if (length > MAX_SLOTS || !memory.tryTake(bytes - bytesTaken)) {
            cramped = true;
            return false;
        }
        bytesTaken = bytes;
        entries = new long[(int) length];
        tags = new int[(int) length];
        for (int from = 0; from < old.length; from++) {
            if (old[from] != 0) {
                int slot = first(old[from]);
                while (entries[slot] != 0) {
                    slot = next(slot);
                }
                set(slot, old[from], oldTags[from]);
            }
        }
        return true;
    }

    /**
     * Drops the least valuable of a few entries picked at random. Picking near the newest entry would be faster at
     * first, but lets the runs of full slots grow without end.
     */
    private void evict() {
        int victim = -1;
        for (int seen = 0; seen < EVICTION_CANDIDATES; ) {
            int slot = HashCommon.mix(++picks) & entries.length - 1;
            if (entries[slot] != 0
                    && (seen++ == 0 || worth.applyAsInt(entries[slot]) < worth.applyAsInt(entries[victim]))) {
                victim = slot;
            }
        }
        remove(victim);
    }

    /** Empties a slot, and moves later entries into the gap where their scans would otherwise stop short. */
    void remove(int victim) {
        int mask = entries.length - 1;
        int gap = victim;
        for (int slot = next(gap); entries[slot] != 0; slot = next(slot)) {
            if ((slot - first(entries[slot]) & mask) >= (slot - gap & mask)) {
                set(gap, entries[slot], tags[slot]);
                gap = slot;
            }
        }
        entries[gap] = 0;
        size--;
    }
}
