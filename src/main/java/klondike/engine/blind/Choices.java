package klondike.engine.blind;

import java.util.ArrayList;
import java.util.List;
import klondike.engine.moves.Component;

/** A state, and what a player can do from it. One is reused for state after state. */
public final class Choices {
    final Component node = new Component();

    private final List<Afterstate> afterstates = new ArrayList<>();
    private int size;

    public int size() {
        return size;
    }

    public Afterstate get(int index) {
        return afterstates.get(index);
    }

    void clear() {
        size = 0;
    }

    /** Adds a choice, whose other fields the caller must set. */
    Afterstate add(long move) {
        if (size == afterstates.size()) {
            afterstates.add(new Afterstate());
        }
        Afterstate added = afterstates.get(size++);
        added.move = move;
        return added;
    }
}
