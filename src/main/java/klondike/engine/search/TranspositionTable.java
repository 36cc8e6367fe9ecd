package klondike.engine.search;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;
import klondike.engine.budget.MemoryBudget;
import klondike.engine.state.Layout;
import klondike.engine.state.State;

/**
 * The states of one game that are settled as won or dead, so that no other order of moves has to search them again. An entry holds its whole key, so
 * a hit is never a collision.
 *
 * <pre>
 * | key of the cards: 57 bits | offset: 5 bits | dead: 1 bit | won: 1 bit |
 * </pre>
 *
 * Linear probing starts from a hash of the cards alone, so one lookup meets every offset stored for them. That pays:
 * a dead entry also settles offsets that reach less, and a won entry those that reach more.
 *
 * <p>The table grows while its {@link MemoryBudget} allows, then fills to three quarters, and then evicts. An evicted
 * state is only searched again, so that costs time and never changes a verdict.
 */
public final class TranspositionTable {
    private static final int WON = 1;
    private static final int DEAD = 2;
    private static final int KEY_SHIFT = 7;
    private static final int MAX_SLOTS = 1 << 30;
    private static final int EVICTION_CANDIDATES = 3;

    private final Layout layout;
    private final MemoryBudget memory;
    /** Serves most deals, is kept from one to the next, and is not charged to the budget. */
    private final long[] initialSlots;

    private long[] slots;
    private int entries;
    /** Counts the slots sampled for eviction, and seeds the next sample. */
    private int picks;

    private boolean cramped;

    /** The initial size is a power of two, and at least 8. */
    public TranspositionTable(Layout layout, MemoryBudget memory, int initialSize) {
        this.layout = layout;
        this.memory = memory;
        this.initialSlots = new long[initialSize];
        this.slots = initialSlots;
    }

    /** Forgets everything, and gives back the memory. */
    public void clear() {
        memory.giveBack(charged() * Long.BYTES);
        slots = initialSlots;
        cramped = false;
        if (entries > 0) {
            Arrays.fill(slots, 0);
            entries = 0;
            picks = 0;
        }
    }

    /** Returns what is known of a state, as a {@link Lookup}. */
    public int get(long key, int offset) {
        long[] table = slots;
        int reach = layout.turnedUp(offset);
        int deadReach = 0;
        long entry;
        for (int slot = firstSlot(key); (entry = table[slot]) != 0; slot = slot + 1 & table.length - 1) {
            if (entry >>> KEY_SHIFT == key) {
                if ((entry & DEAD) == 0) {
                    if ((reachOf(entry) & ~reach) == 0) {
                        return Lookup.WON;
                    }
                } else if ((reach & ~(deadReach |= reachOf(entry))) == 0) {
                    return Lookup.DEAD;
                }
            }
        }
        return deadReach;
    }

    /** Records a settled state, in place of an entry that it makes redundant if there is one. */
    public void put(long key, int offset, Outcome outcome) {
        long added = key << KEY_SHIFT | offset << 2 | (outcome == Outcome.WIN ? WON : DEAD);
        long[] table = slots;
        int slot = firstSlot(key);
        for (long entry; (entry = table[slot]) != 0; slot = slot + 1 & table.length - 1) {
            if (entry >>> KEY_SHIFT == key && implies(added, entry)) {
                table[slot] = added;
                return;
            }
        }
        table[slot] = added;
        if (++entries > table.length / 2 && !grow() && entries > table.length / 4 * 3) {
            evict();
        }
    }

    private boolean implies(long entry, long other) {
        int unproved = (entry & DEAD) != 0 ? reachOf(other) & ~reachOf(entry) : reachOf(entry) & ~reachOf(other);
        return (entry & DEAD) == (other & DEAD) && unproved == 0;
    }

    private int reachOf(long entry) {
        return layout.turnedUp((int) entry >>> 2 & 31);
    }

    /** Fibonacci hashing: the top bits of the product depend on every bit of the key. */
    private int firstSlot(long key) {
        return (int) (key * 0x9E3779B97F4A7C15L >>> Long.numberOfLeadingZeros(slots.length - 1));
    }

    private boolean grow() {
        long[] old = slots;
        // Small tables grow by four to save rehashing, and large ones by two to save memory.
        long size = (long) old.length * (old.length < 1 << 15 ? 4 : 2);
        if (size > MAX_SLOTS || !memory.tryTake((size - charged()) * Long.BYTES)) {
            cramped = true;
            return false;
        }
        slots = new long[(int) size];

        for (long entry : old) {
            if (entry != 0) {
                int slot = firstSlot(entry >>> KEY_SHIFT);
                while (slots[slot] != 0) {
                    slot = slot + 1 & slots.length - 1;
                }
                slots[slot] = entry;
            }
        }
        return true;
    }

    private long charged() {
        return slots == initialSlots ? 0 : slots.length;
    }

    /** Whether the table has been refused memory since it was last cleared. */
    public boolean isCramped() {
        return cramped;
    }

    /**
     * Of a few entries picked at random, drops the one with the fewest talon cards: it was the cheapest to settle. Picking
     * near the newest entry would be faster at first, but lets the runs of full slots grow without end.
     */
    private void evict() {
        int mask = slots.length - 1;
        int victim = -1;
        for (int seen = 0; seen < EVICTION_CANDIDATES; ) {
            int slot = HashCommon.mix(++picks) & mask;
            if (slots[slot] != 0 && (seen++ == 0 || talonSizeAt(slot) < talonSizeAt(victim))) {
                victim = slot;
            }
        }
        // Close the gap, so that the entries behind it can still be found.
        int gap = victim;
        for (int slot = gap + 1 & mask; slots[slot] != 0; slot = slot + 1 & mask) {
            if ((slot - firstSlot(slots[slot] >>> KEY_SHIFT) & mask) >= (slot - gap & mask)) {
                slots[gap] = slots[slot];
                gap = slot;
            }
        }
        slots[gap] = 0;
        entries--;
    }

    private int talonSizeAt(int slot) {
        return State.talonSize(slots[slot] >>> KEY_SHIFT);
    }
}
