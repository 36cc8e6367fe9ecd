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
 * @param prefix how many cards at the front of the talon are exact
 * @param band at draw 1, the classes whose cards in the prefix are exact. At other draws all of them are, since taking
 *     one out would regroup those behind it.
 * @param reserve the classes whose other cards are reserve; the rest are wild
 * @param limited whether the game keeps the position's pass limit. At draw 1 without one, draws reach every card, so no
 *     card is exact and reserve is the real rule.
 */
public record Relaxation(int prefix, long band, long reserve, boolean limited) {
    public static final Relaxation REAL = new Relaxation(DrawRule.MAX_TALON, CardBits.ALL, CardBits.ALL, true);

    public Relaxation {
        if (reserve != CardBits.withTwins(reserve)) {
            throw new IllegalArgumentException("twins are reserve together or not at all");
        }
    }

    /** Everything behind the prefix is wild, and passes are unlimited. */
    public static Relaxation wildAfter(int prefix) {
        return new Relaxation(prefix, CardBits.ALL, 0, false);
    }

    /** Behind the prefix, the ranks {@code low..high} are reserve. Passes are unlimited. */
    public static Relaxation keeping(int prefix, int low, int high) {
        return new Relaxation(prefix, CardBits.ALL, CardBits.ranks(low, high), false);
    }

    /** For draw 1: the ranks {@code low..high} are exact under the pass limit, and the rest are wild. */
    public static Relaxation band(int low, int high) {
        return new Relaxation(DrawRule.MAX_TALON, CardBits.ranks(low, high), 0, true);
    }

    /** This game under the position's pass limit. */
    public Relaxation withLimit() {
        return new Relaxation(prefix, band, reserve, true);
    }
}
