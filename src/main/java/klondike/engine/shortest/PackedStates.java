package klondike.engine.shortest;

import it.unimi.dsi.fastutil.bytes.ByteArrays;
import it.unimi.dsi.fastutil.longs.LongArrayList;

/**
 * A list of states, in two {@code long}s and a byte each, since a search holds millions. The first {@code long} is the key. The second holds,
 * from its high bits down, the index of the state that this one came from, the cost and the crossings. The byte is the recycles left.
 */
final class PackedStates {
    private static final int COST_BITS = 10;

    private final LongArrayList words = new LongArrayList();
    private byte[] recyclesLeft = {};

    int size() {
        return words.size() / 2;
    }

    void add(long key, int crossings, int recycles, int cost, int parent) {
        recyclesLeft = ByteArrays.grow(recyclesLeft, size() + 1);
        recyclesLeft[size()] = (byte) recycles;
        words.add(key);
        words.add(((long) parent << COST_BITS | cost) << CostedState.PAIRS | crossings);
    }

    /** Overwrites a state with one of another list. */
    void set(int index, PackedStates source, int sourceIndex) {
        recyclesLeft[index] = source.recyclesLeft[sourceIndex];
        words.set(2 * index, source.words.getLong(2 * sourceIndex));
        words.set(2 * index + 1, source.words.getLong(2 * sourceIndex + 1));
    }

    void clear() {
        words.clear();
    }

    /** Appends a state of another list. */
    void copy(PackedStates source, int index) {
        add(
                source.key(index),
                source.crossings(index),
                source.recyclesLeft(index),
                source.cost(index),
                source.parent(index));
    }

    void load(int index, CostedState state) {
        state.load(key(index), crossings(index), recyclesLeft(index), cost(index));
    }

    long key(int index) {
        return words.getLong(2 * index);
    }

    int crossings(int index) {
        return (int) words.getLong(2 * index + 1) & (1 << CostedState.PAIRS) - 1;
    }

    int recyclesLeft(int index) {
        return recyclesLeft[index];
    }

    int cost(int index) {
        return (int) (words.getLong(2 * index + 1) >>> CostedState.PAIRS) & (1 << COST_BITS) - 1;
    }

    int parent(int index) {
        return (int) (words.getLong(2 * index + 1) >>> CostedState.PAIRS + COST_BITS);
    }
}
