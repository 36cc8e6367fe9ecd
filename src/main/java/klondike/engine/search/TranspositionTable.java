package klondike.engine.search;

import klondike.engine.budget.MemoryBudget;
import klondike.engine.state.Conflicts;
import klondike.engine.state.DrawRule;
import klondike.engine.state.RelaxedTalon;
import klondike.engine.state.State;

/**
 * The states of one game that are settled as won or dead, so that no other order of moves has to search them again. An
 * entry holds its whole key, so a hit is never a collision.
 *
 * <pre>
 * entry: | key of the cards: 57 bits | offset: 5 bits | dead: 1 bit | won: 1 bit |
 * tag:   | recycles left: 6 bits | conflicts of a dead state: 26 bits |
 * </pre>
 *
 * An entry also settles other states: a dead one those that are no better, and a won one those that are no worse. Among
 * states with the same locked cards, foundations and exact talon cards, one is no worse than another if:
 *
 * <ul>
 *   <li>its draws reach every card that the other's do, with as many recycles left afterwards. Taking a card sets the
 *       offset afresh, so nothing else about the offset matters; and
 *   <li>it has every reserve card that the other has still in the talon. It can lay the others down at any time.
 * </ul>
 *
 * So the offset and the reserve cards are not hashed, and one scan meets all the entries that could settle a state. An
 * entry that is evicted is only searched again, so that costs time and never changes a verdict.
 */
public final class TranspositionTable {
    private static final int WON = 1;
    private static final int DEAD = 2;
    private static final int OFFSET_SHIFT = 2;
    private static final int KEY_SHIFT = 7;

    private final RelaxedTalon talon;
    private final DrawRule draws;
    private final Slots slots;

    /** The bits of an entry that stand for reserve cards, and those that must be equal for it to say anything. */
    private long reserveBits;

    private long fixedBits;

    /** Makes a table for the game of a talon. The initial size is a power of two, and at least 8. */
    public TranspositionTable(RelaxedTalon talon, MemoryBudget memory, int initialSize) {
        this.talon = talon;
        this.draws = talon.draws;
        // The fewer talon cards a state has, the cheaper it was to settle.
        this.slots = new Slots(memory, initialSize, entry -> Integer.bitCount(State.places(entry >>> KEY_SHIFT)));
        clear();
    }

    /** Forgets everything, gives back the memory, and takes up the game that the talon now describes. */
    public void clear() {
        clear(talon.reservePlaces);
    }

    /** The same, but until the next clearing an entry says nothing of states that have other reserve cards left. */
    public void clearForExactCards() {
        clear(0);
    }

    private void clear(int reservePlaces) {
        reserveBits = State.keyBits(reservePlaces) << KEY_SHIFT;
        fixedBits = -1L << KEY_SHIFT & ~reserveBits;
        slots.clear();
        slots.hashOnly(fixedBits);
    }

    /** Forgets the wins, because the goal has risen. What was dead stays dead. */
    void forgetWins() {
        for (int slot = 0; slot < slots.entries.length; slot++) {
            while ((slots.entries[slot] & WON) != 0) {
                slots.remove(slot);
            }
        }
    }

    /** Returns what is known of a state, as a {@link Lookup}. */
    public long get(long key, int offset, int recycles) {
        long cards = key << KEY_SHIFT;
        if (talon.limited) {
            return getUnderLimit(cards, offset, recycles);
        }
        long[] entries = slots.entries;
        int reach = draws.turnedUp(offset);
        int refuted = 0;
        int conflicts = 0;
        long entry;
        for (int slot = slots.first(cards); (entry = entries[slot]) != 0; slot = slot + 1 & entries.length - 1) {
            if (bearsOn(entry, cards)) {
                int entryReach = draws.turnedUp(offsetOf(entry));
                if ((entry & WON) != 0) {
                    if ((entryReach & ~reach) == 0) {
                        return Lookup.WON;
                    }
                } else if ((reach & ~entryReach) == 0) {
                    return Lookup.dead(slots.tags[slot]);
                } else {
                    refuted |= entryReach;
                    conflicts |= slots.tags[slot];
                }
            }
        }
        return (reach & ~refuted) == 0 && refuted != 0 ? Lookup.dead(conflicts) : Lookup.open(refuted, conflicts);
    }

    /** The same scan, comparing {@link #takes} in place of plain reach. */
    private long getUnderLimit(long cards, int offset, int recycles) {
        long[] entries = slots.entries;
        int size = exactSize(cards);
        long takes = takes(offset, recycles, recycles, size);
        long refuted = 0;
        int conflicts = 0;
        long entry;
        for (int slot = slots.first(cards); (entry = entries[slot]) != 0; slot = slot + 1 & entries.length - 1) {
            if (bearsOn(entry, cards)) {
                int tag = slots.tags[slot];
                if ((entry & WON) != 0) {
                    if (drawsNoWorse(offset, recycles, offsetOf(entry), recyclesOf(tag), size)) {
                        return Lookup.WON;
                    }
                } else {
                    refuted |= takes(offsetOf(entry), recyclesOf(tag), recycles, size);
                    conflicts |= tag;
                    if ((takes & ~refuted) == 0) {
                        return Lookup.dead(conflicts);
                    }
                }
            }
        }
        // A card that this pass reaches is taken without a recycle, so a loss with one fewer does not refute it.
        return Lookup.open((int) refuted | (int) (refuted >>> Integer.SIZE) & ~(int) takes, conflicts);
    }

    /** Records a settled state, in place of an entry that it makes redundant if there is one. */
    public void put(long key, int offset, int recycles, Outcome outcome, int conflicts) {
        int tag = recycles << Conflicts.BITS | conflicts;
        long added = key << KEY_SHIFT | offset << OFFSET_SHIFT | (outcome == Outcome.WIN ? WON : DEAD);
        long[] entries = slots.entries;
        int slot = slots.first(added);
        for (long entry; (entry = entries[slot]) != 0; slot = slot + 1 & entries.length - 1) {
            if (bearsOn(added, entry)
                    && (added & entry & (WON | DEAD)) != 0
                    && settles(added, recycles, entry, recyclesOf(slots.tags[slot]))) {
                slots.set(slot, added, tag);
                return;
            }
        }
        slots.add(slot, added, tag);
    }

    /** Whether an entry's cards are a state's, or differ only in reserve cards, in the way that keeps its outcome. */
    private boolean bearsOn(long entry, long cards) {
        long differing = entry ^ cards;
        return (differing & fixedBits) == 0 && (differing & reserveBits & ((entry & WON) != 0 ? entry : cards)) == 0;
    }

    /** For two entries with the same outcome: whether the first one's draws leave the second nothing to add. */
    private boolean settles(long entry, int recycles, long other, int otherRecycles) {
        int size = exactSize(entry);
        return (entry & WON) != 0
                ? drawsNoWorse(offsetOf(other), otherRecycles, offsetOf(entry), recycles, size)
                : drawsNoWorse(offsetOf(entry), recycles, offsetOf(other), otherRecycles, size);
    }

    private boolean drawsNoWorse(int offset, int recycles, int otherOffset, int otherRecycles, int size) {
        return talon.limited
                ? (takes(otherOffset, otherRecycles, otherRecycles, size)
                                & ~takes(offset, recycles, otherRecycles, size))
                        == 0
                : (draws.turnedUp(otherOffset) & ~draws.turnedUp(offset)) == 0;
    }

    /**
     * The ways to take a card under a pass limit. The low half holds the indexes that can be taken with {@code kept}
     * recycles left afterwards, and the high half those that can with one fewer.
     */
    private long takes(int offset, int recycles, int kept, int size) {
        long withOneFewer = kept == 0 ? 0 : draws.reachSpending(recycles - kept + 1, offset, size);
        return withOneFewer << Integer.SIZE | draws.reachSpending(recycles - kept, offset, size);
    }

    private int exactSize(long entry) {
        return Integer.bitCount(State.places(entry >>> KEY_SHIFT) & talon.exactPlaces);
    }

    private static int recyclesOf(int tag) {
        return tag >> Conflicts.BITS;
    }

    private static int offsetOf(long entry) {
        return (int) entry >>> OFFSET_SHIFT & 31;
    }

    boolean isEmpty() {
        return slots.isEmpty();
    }

    /** Whether the table has been refused memory since it was last cleared. */
    public boolean isCramped() {
        return slots.isCramped();
    }
}
