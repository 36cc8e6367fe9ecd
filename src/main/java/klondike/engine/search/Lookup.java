package klondike.engine.search;

import klondike.engine.state.Conflicts;

/**
 * What a {@link TranspositionTable} knows of a state, packed in a {@code long} so that asking allocates nothing.
 *
 * <pre>
 * | conflicts: 32 bits | won: 1 bit | dead: 1 bit | unused | refuted talon indexes: 24 bits |
 * </pre>
 */
public final class Lookup {
    static final long WON = 1L << 31;

    private static final long DEAD = 1L << 30;

    private Lookup() {}

    static long dead(int conflicts) {
        return (long) conflicts << Integer.SIZE | DEAD;
    }

    static long open(int refuted, int conflicts) {
        return (long) conflicts << Integer.SIZE | refuted;
    }

    /** Whether the state is settled, and how. */
    public static Outcome outcome(long lookup) {
        return (lookup & DEAD) != 0 ? Outcome.DEAD : lookup == WON ? Outcome.WIN : Outcome.OPEN;
    }

    /**
     * For an open state: the talon indexes that need not be tried, because the same cards have lost at another offset
     * that reached them.
     */
    public static int refuted(long lookup) {
        return (int) lookup;
    }

    /** The {@link Conflicts} of the losses that this answer rests on. */
    static int conflicts(long lookup) {
        return (int) (lookup >>> Integer.SIZE) & Conflicts.ALL;
    }
}
