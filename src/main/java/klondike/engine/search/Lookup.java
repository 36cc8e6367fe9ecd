package klondike.engine.search;

/**
 * What a {@link TranspositionTable} knows of a state, packed in an {@code int} so that asking allocates nothing. It is
 * {@link #WON}, {@link #DEAD}, or else the set of talon indexes that are known to lose from the state.
 */
public final class Lookup {
    static final int WON = -1;
    static final int DEAD = -2;

    private Lookup() {}

    /** Whether the state is settled, and how. */
    public static Outcome outcome(int lookup) {
        return lookup >= 0 ? Outcome.OPEN : lookup == WON ? Outcome.WIN : Outcome.DEAD;
    }

    /**
     * For an open state: the talon indexes that need not be tried, because the same cards have lost at another offset
     * that reached them.
     */
    public static int refuted(int lookup) {
        return lookup;
    }
}
