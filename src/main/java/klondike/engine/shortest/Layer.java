package klondike.engine.shortest;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;

/**
 * The states that have the same number of {@linkplain CostedState#unmoved unmoved} cards, without duplicates.
 *
 * <p>It also drops a state when another is sure to do as well. Suppose that A and B differ only in the size of the
 * waste, their crossings and the recycles left. A can follow any line of B, if it first draws until the wastes match, and spends one
 * move, at some time, on each pair that is crossed differently. If A with those extra moves costs no more than B, and has as many recycles left, then
 * A <i>dominates</i> B, and B is dropped.
 */
final class Layer {
    private static final int NONE = -1;

    /** A beam tries to hold states of about this many {@linkplain CostedState#group groups}, or more. */
    private static final int GROUPS = 100;

    private static final int DROPPED = Integer.MAX_VALUE;

    private final StartTables start;

    /** For each key without its waste, the first of the states that share it. */
    private final Long2IntOpenHashMap first = new Long2IntOpenHashMap();

    /**
     * For each state, the next one that shares its key without the waste: a linked list that starts in {@link #first}.
     */
    private final IntArrayList next = new IntArrayList();

    private final IntArrayList scores = new IntArrayList();
    private final PackedStates states = new PackedStates();

    Layer(StartTables start) {
        this.start = start;
        first.defaultReturnValue(NONE);
    }

    PackedStates states() {
        return states;
    }

    /**
     * Adds a state unless another dominates it. Returns whether the layer grew, which it does not if the state replaced
     * one that it dominates. {@code parent} identifies the state that it came from, and a lower score is better.
     */
    boolean add(CostedState state, int parent, int score) {
        long key = state.key();
        int crossings = state.crossings();
        int talon = Integer.bitCount(state.places);
        int firstAlike = first.putIfAbsent(key >>> CostedState.WASTE_BITS, states.size());
        int slot = NONE;
        for (int other = firstAlike; other != NONE; other = next.getInt(other)) {
            int waste = CostedState.waste(states.key(other));
            int recyclesLeft = states.recyclesLeft(other);
            int shifts = Integer.bitCount(crossings ^ states.crossings(other));
            if (states.cost(other) + shifts + start.stockMoves(talon, waste, state.waste) <= state.cost
                    && reaches(talon, waste, recyclesLeft, state.waste, state.recyclesLeft)) {
                return false;
            }
            if (state.cost + shifts + start.stockMoves(talon, state.waste, waste) <= states.cost(other)
                    && reaches(talon, state.waste, state.recyclesLeft, waste, recyclesLeft)) {
                scores.set(other, DROPPED);
                slot = other;
            }
        }
        if (slot != NONE) {
            states.set(slot, key, crossings, state.recyclesLeft, state.cost, parent);
            scores.set(slot, score);
            return false;
        }
        next.add(firstAlike == NONE ? NONE : next.set(firstAlike, states.size()));
        scores.add(score);
        states.add(key, crossings, state.recyclesLeft, state.cost, parent);
        return true;
    }

    /**
     * Whether stock moves can take the waste from one size to another and leave enough recycles. A state with a recycle
     * for each talon card always has enough.
     */
    private boolean reaches(int talon, int from, int recyclesLeft, int to, int recyclesNeeded) {
        return start.stockMoves(talon, from, to) < StartTables.UNREACHABLE
                && (recyclesLeft == talon || recyclesLeft - start.recycles(talon, from, to) >= recyclesNeeded);
    }

    /** The indexes of the states that have not been dropped, in order. */
    IntArrayList all() {
        IntArrayList kept = new IntArrayList();
        for (int i = 0; i < scores.size(); i++) {
            if (scores.getInt(i) != DROPPED) {
                kept.add(i);
            }
        }
        return kept;
    }

    /**
     * Picks {@code count} of the given states, lowest score first. Similar states tend to meet the same dead end, so
     * each group has a quota, and goes over it only to fill the room that is left.
     */
    IntArrayList bestScored(IntArrayList indexes, int count) {
        int[] order = indexes.toIntArray();
        int[] byScore = new int[order.length];
        Arrays.setAll(byScore, i -> scores.getInt(order[i]));
        IntArrays.radixSort(byScore, order);
        Long2IntOpenHashMap inGroup = new Long2IntOpenHashMap();
        IntArrayList chosen = new IntArrayList();
        IntArrayList reserves = new IntArrayList();
        for (int i = 0; i < order.length && chosen.size() < count; i++) {
            boolean room = inGroup.addTo(CostedState.group(states.key(order[i])), 1) <= count / GROUPS;
            (room ? chosen : reserves).add(order[i]);
        }
        chosen.addAll(reserves);
        chosen.size(count);
        return chosen;
    }
}
