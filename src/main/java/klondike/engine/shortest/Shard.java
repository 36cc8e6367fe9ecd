package klondike.engine.shortest;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;

/**
 * A share of the states of a {@link Layer}, without duplicates.
 *
 * <p>It also drops a state when another is sure to do as well. Suppose that A and B differ only in the size of the
 * waste, their crossings and the recycles left. A can follow any line of B, if it first draws until the wastes match, and spends one
 * move, at some time, on each pair that is crossed differently. If A with those extra moves costs no more than B, and has as many recycles left, then
 * A <i>dominates</i> B, and B is dropped.
 */
final class Shard {
    /** The score of a state that has been dropped. */
    static final int DROPPED = Integer.MAX_VALUE;

    private static final int NONE = -1;

    final PackedStates states = new PackedStates();

    /** By state: how promising it looks to a beam. Lower is better. */
    final IntArrayList scores = new IntArrayList();

    private final StartTables start;

    /** For each key without its waste, the first of the states that share it. */
    private final Long2IntOpenHashMap first = new Long2IntOpenHashMap();

    /** For each state, the next one that shares its key without the waste: a linked list that starts in {@link #first}. */
    private final IntArrayList next = new IntArrayList();

    Shard(StartTables start) {
        this.start = start;
        first.defaultReturnValue(NONE);
    }

    /** Which of so many shards a key belongs in. States that could dominate each other get the same one. */
    static int of(long key, int shards) {
        return (int)
                ((HashCommon.murmurHash3(key >>> CostedState.WASTE_BITS) >>> Integer.SIZE) * shards >>> Integer.SIZE);
    }

    /** Adds a state of some list, unless another dominates it. */
    void add(PackedStates source, int index, int score) {
        long key = source.key(index);
        int firstAlike = first.putIfAbsent(key >>> CostedState.WASTE_BITS, states.size());
        int slot = NONE;
        for (int other = firstAlike; other != NONE; other = next.getInt(other)) {
            if (dominates(states, other, source, index)) {
                return;
            }
            if (dominates(source, index, states, other)) {
                scores.set(other, DROPPED);
                slot = other;
            }
        }
        if (slot != NONE) {
            states.set(slot, source, index);
            scores.set(slot, score);
        } else {
            next.add(firstAlike == NONE ? NONE : next.set(firstAlike, states.size()));
            scores.add(score);
            states.copy(source, index);
        }
    }

    /** Whether state {@code a} of one list dominates state {@code b} of another. One with a recycle for each talon card always has enough. */
    private boolean dominates(PackedStates listA, int a, PackedStates listB, int b) {
        int talon = Integer.bitCount(CostedState.places(listA.key(a)));
        int from = CostedState.waste(listA.key(a));
        int to = CostedState.waste(listB.key(b));
        int stockMoves = start.stockMoves(talon, from, to);
        int shifts = Integer.bitCount(listA.crossings(a) ^ listB.crossings(b));
        return listA.cost(a) + shifts + stockMoves <= listB.cost(b)
                && stockMoves < StartTables.UNREACHABLE
                && (listA.recyclesLeft(a) == talon
                        || listA.recyclesLeft(a) - start.recycles(talon, from, to) >= listB.recyclesLeft(b));
    }
}
