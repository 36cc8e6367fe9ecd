package klondike.engine.proving;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import klondike.proof.patterns.Pattern;
import klondike.proof.patterns.PatternGame;

/**
 * The patterns that a prover has listed, arranged to find one that covers a given pattern. A covering pattern has the
 * same locked cards, and the same cards home other than talon cards. Patterns that agree in those and in their exact
 * cards are chained together.
 */
final class PatternIndex {
    static final int NONE = -1;

    final List<Pattern> patterns = new ArrayList<>();

    private final PatternGame game;
    private final long talon;

    /** By hash, the newest pattern of a chain; and by pattern, the next older one. */
    private final Int2IntOpenHashMap newest = new Int2IntOpenHashMap();

    private final IntArrayList older = new IntArrayList();

    PatternIndex(PatternGame game) {
        this.game = game;
        this.talon = game.start().exact();
        newest.defaultReturnValue(NONE);
    }

    int add(Pattern pattern) {
        older.add(newest.put(hash(pattern, pattern.exact()), patterns.size()));
        patterns.add(pattern);
        return patterns.size() - 1;
    }

    /** The index of a listed pattern that covers this one and keeps just these cards exact, or {@link #NONE}. */
    int find(Pattern pattern, long exact) {
        int index = newest.get(hash(pattern, exact));
        while (index != NONE && !game.covers(patterns.get(index), pattern)) {
            index = older.getInt(index);
        }
        return index;
    }

    private int hash(Pattern pattern, long exact) {
        return (int) HashCommon.mix(HashCommon.mix(pattern.locked() | exact) + (pattern.home() & ~talon));
    }
}
