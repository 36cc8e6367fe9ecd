package klondike.engine.state;

/**
 * A <i>relaxed game</i>: one that is at least as easy as the real one, because its talon is more generous. It has far
 * fewer states, so it is far cheaper to search. Each talon card is one of:
 *
 * <ul>
 *   <li><i>exact</i>: reached by the real draw rule, in a talon cut off after the first {@code prefix} cards;
 *   <li><i>reserve</i>: always reachable, and stays where it is put;
 *   <li><i>wild</i>: always reachable, and may be taken back, so the state does not record where it is.
 * </ul>
 *
 * Every real line is also a line of the relaxed game, so a loss there is a real loss. A win there proves nothing.
 *
 * @param prefix how many cards at the front of the talon are exact; none are at draw 1, where reserve is the real rule
 * @param reserve the classes whose cards behind the prefix are reserve; the others are wild
 */
public record Relaxation(int prefix, long reserve) {
    public static final Relaxation REAL = new Relaxation(24, CardBits.ALL);

    public Relaxation {
        if (reserve != CardBits.withTwins(reserve)) {
            throw new IllegalArgumentException("twins are reserve together or not at all");
        }
    }

    /** Everything behind the prefix is wild. */
    public static Relaxation wildAfter(int prefix) {
        return new Relaxation(prefix, 0);
    }

    /** Behind the prefix, the ranks {@code low..high} are reserve. */
    public static Relaxation keeping(int prefix, int low, int high) {
        return new Relaxation(prefix, CardBits.ranks(low, high));
    }

    /** Whether every line of another game is a line of this one. */
    public boolean loosens(Relaxation other) {
        return prefix <= other.prefix && (reserve & ~other.reserve) == 0;
    }
}
