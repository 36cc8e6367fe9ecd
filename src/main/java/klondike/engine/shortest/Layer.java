package klondike.engine.shortest;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;

/**
 * The states that have the same number of {@linkplain CostedState#layer unmoved} cards. They are spread over {@link Shard}s, so
 * that several threads can add to a layer at once.
 */
final class Layer {
    /** A beam tries to hold states of about this many {@linkplain CostedState#group groups}, or more. */
    private static final int GROUPS = 100;

    private final Shard[] shards;

    Layer(StartTables start, int shardCount) {
        shards = new Shard[shardCount];
        Arrays.setAll(shards, i -> new Shard(start));
    }

    Shard shard(int index) {
        return shards[index];
    }

    /** The states that take up room, dropped or not. */
    int size() {
        int size = 0;
        for (Shard shard : shards) {
            size += shard.states.size();
        }
        return size;
    }

    /** Appends the states to a list, or only the best if there are more than {@code width}. Returns whether that was all of them. */
    boolean copyTo(PackedStates target, int width) {
        // State i of shard s has the number i * shards.length + s.
        IntArrayList kept = new IntArrayList();
        for (int s = 0; s < shards.length; s++) {
            for (int i = 0; i < shards[s].scores.size(); i++) {
                if (shards[s].scores.getInt(i) != Shard.DROPPED) {
                    kept.add(i * shards.length + s);
                }
            }
        }
        IntArrayList chosen = kept.size() > width ? bestScored(kept.toIntArray(), width) : kept;
        for (int i = 0; i < chosen.size(); i++) {
            target.copy(shards[chosen.getInt(i) % shards.length].states, chosen.getInt(i) / shards.length);
        }
        return kept.size() <= width;
    }

    /**
     * Picks {@code count} of the given states, lowest score first. Similar states tend to meet the same dead end, so
     * each group has a quota, and goes over it only to fill the room that is left.
     */
    private IntArrayList bestScored(int[] order, int count) {
        int[] byScore = new int[order.length];
        Arrays.setAll(byScore, i -> shards[order[i] % shards.length].scores.getInt(order[i] / shards.length));
        IntArrays.radixSort(byScore, order);
        Long2IntOpenHashMap inGroup = new Long2IntOpenHashMap();
        IntArrayList chosen = new IntArrayList();
        IntArrayList reserves = new IntArrayList();
        for (int i = 0; i < order.length && chosen.size() < count; i++) {
            long key = shards[order[i] % shards.length].states.key(order[i] / shards.length);
            boolean room = inGroup.addTo(CostedState.group(key), 1) <= count / GROUPS;
            (room ? chosen : reserves).add(order[i]);
        }
        chosen.addAll(reserves);
        chosen.size(count);
        return chosen;
    }
}
