package klondike.engine.shortest;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;

/**
 * The stages with one number of unmoved cards, less those that another makes needless.
 *
 * <p>Take two stages that differ only in the waste and in their crossings. The first can follow any line of the second,
 * if it turns the talon to the same card and spends one move, at some time, on each pair that is crossed differently. If
 * it is still no dearer then, the second is dropped.
 */
final class Layer {
    private static final int NONE = -1;
    private static final int KINDS = 100;
    private static final int DROPPED = Integer.MAX_VALUE;

    private final StartTables start;

    /** For each key without its waste, the first of the stages that share it. */
    private final Long2IntOpenHashMap first = new Long2IntOpenHashMap();

    private final IntArrayList next = new IntArrayList();
    private final IntArrayList scores = new IntArrayList();
    private final PackedStates nodes = new PackedStates();

    Layer(StartTables start) {
        this.start = start;
        first.defaultReturnValue(NONE);
    }

    PackedStates nodes() {
        return nodes;
    }

    /** Adds a stage unless it is needless, and says whether that took more room. A lower score is more promising. */
    boolean add(CostedState stage, int parent, int score) {
        long key = stage.key();
        int crossings = stage.crossings();
        int talon = Integer.bitCount(stage.places);
        int head = first.putIfAbsent(key >>> CostedState.WASTE_BITS, nodes.size());
        int slot = NONE;
        for (int other = head; other != NONE; other = next.getInt(other)) {
            int waste = CostedState.waste(nodes.key(other));
            int shifts = Integer.bitCount(crossings ^ nodes.crossings(other));
            if (nodes.cost(other) + shifts + start.turns(talon, waste, stage.waste) <= stage.cost
                    && reaches(talon, waste, stage.waste)) {
                return false;
            }
            if (stage.cost + shifts + start.turns(talon, stage.waste, waste) <= nodes.cost(other)
                    && reaches(talon, stage.waste, waste)) {
                scores.set(other, DROPPED);
                slot = other;
            }
        }
        if (slot != NONE) {
            nodes.set(slot, key, crossings, stage.cost, parent);
            scores.set(slot, score);
            return false;
        }
        next.add(head == NONE ? NONE : next.set(head, nodes.size()));
        scores.add(score);
        nodes.add(key, crossings, stage.cost, parent);
        return true;
    }

    private boolean reaches(int talon, int from, int to) {
        return start.turns(talon, from, to) < StartTables.UNREACHABLE;
    }

    /** The indexes of the stages, in the order that they came. */
    IntArrayList all() {
        IntArrayList kept = new IntArrayList();
        for (int i = 0; i < scores.size(); i++) {
            if (scores.getInt(i) != DROPPED) {
                kept.add(i);
            }
        }
        return kept;
    }

    /** The best so many of some stages. Only a few of one kind get in first, lest all share one dead end. */
    IntArrayList mostPromising(IntArrayList indexes, int count) {
        int[] order = indexes.toIntArray();
        int[] byScore = new int[order.length];
        Arrays.setAll(byScore, i -> scores.getInt(order[i]));
        IntArrays.radixSort(byScore, order);
        Long2IntOpenHashMap ofKind = new Long2IntOpenHashMap();
        IntArrayList chosen = new IntArrayList();
        IntArrayList reserves = new IntArrayList();
        for (int i = 0; i < order.length && chosen.size() < count; i++) {
            boolean room = ofKind.addTo(CostedState.kind(nodes.key(order[i])), 1) <= count / KINDS;
            (room ? chosen : reserves).add(order[i]);
        }
        chosen.addAll(reserves);
        chosen.size(count);
        return chosen;
    }
}
