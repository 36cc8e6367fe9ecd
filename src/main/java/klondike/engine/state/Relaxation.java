package klondike.engine.state;

import java.util.StringTokenizer;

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

    /** The loosest game of all. */
    public static final Relaxation ALL_WILD = new Relaxation(0, CardBits.ALL, 0, false);

    public Relaxation {
        if (reserve != CardBits.withTwins(reserve)) {
            throw new IllegalArgumentException("twins are reserve together or not at all");
        }
    }

    /** Whether this is {@link #REAL}. The first call of a record's own {@code equals} takes longer than most deals do. */
    public boolean isReal() {
        return prefix == REAL.prefix && band == REAL.band && reserve == REAL.reserve && limited;
    }

    /**
     * Reads words such as {@code prefix 6 reserve 8-13 limited}, where the ace is rank 1. Unless they say otherwise, the
     * band has every rank, and the rest is as in {@link #ALL_WILD}.
     */
    public static Relaxation parse(String text) {
        int prefix = 0;
        long band = CardBits.ALL;
        long reserve = 0;
        boolean limited = false;
        for (StringTokenizer words = new StringTokenizer(text, " -"); words.hasMoreTokens(); ) {
            switch (words.nextToken()) {
                case "prefix" -> prefix = Integer.parseInt(words.nextToken());
                case "band" -> band = ranks(words);
                case "reserve" -> reserve = ranks(words);
                case "limited" -> limited = true;
                default -> throw new IllegalArgumentException("not a relaxed game: " + text);
            }
        }
        return new Relaxation(prefix, band, reserve, limited);
    }

    private static long ranks(StringTokenizer words) {
        int low = Integer.parseInt(words.nextToken());
        int high = Integer.parseInt(words.nextToken());
        return low > high ? 0 : CardBits.ranks(low, high);
    }
}
