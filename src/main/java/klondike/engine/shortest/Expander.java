package klondike.engine.shortest;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * Tries the macro moves of some states, and keeps the results that may still win within a ceiling. It only reads what it shares
 * with other expanders, so each may work on a thread of its own.
 */
final class Expander {
    private final StartTables start;
    private final LowerBound bound;
    private final BeamHeuristic heuristic;
    private final int ceiling;
    private final MacroMoveGenerator generator;
    private final CostedState state;

    /** The results, by the {@linkplain Shard#of shard} that they belong in. */
    private final PackedStates[] results;

    private final IntArrayList[] scores;
    private int parent;

    Expander(StartTables start, LowerBound bound, BeamHeuristic heuristic, int ceiling, int shards) {
        this.start = start;
        this.bound = bound;
        this.heuristic = heuristic;
        this.ceiling = ceiling;
        generator = new MacroMoveGenerator(start);
        state = new CostedState(start);
        results = new PackedStates[shards];
        scores = new IntArrayList[shards];
        Arrays.setAll(results, shard -> new PackedStates());
        Arrays.setAll(scores, shard -> new IntArrayList());
    }

    /** Expands the states of a list from one index up to another. */
    void expand(PackedStates states, int from, int to) {
        Consumer<MacroMove> visitor = macro -> offer(macro.result);
        for (parent = from; parent < to; parent++) {
            states.load(parent, state);
            generator.list(state, visitor);
        }
    }

    void offer(CostedState next) {
        int movesLeft = bound.movesLeft(next, ceiling - next.cost);
        if (next.cost + movesLeft <= ceiling) {
            long key = next.key();
            int shard = Shard.of(key, results.length);
            results[shard].add(key, next.crossings(), next.recyclesLeft, next.cost, parent);
            scores[shard].add(heuristic.score(next, movesLeft));
        }
    }

    /** The results that have yet to be handed over. */
    int size() {
        int size = 0;
        for (PackedStates some : results) {
            size += some.size();
        }
        return size;
    }

    /** Moves the results for one shard into that shard of their layers. Different shards may be served at the same time. */
    void handOver(int shard, List<Layer> layers) {
        PackedStates states = results[shard];
        for (int i = 0; i < states.size(); i++) {
            layers.get(CostedState.layer(start, states.key(i))).shard(shard).add(states, i, scores[shard].getInt(i));
        }
        states.clear();
        scores[shard].clear();
    }
}
