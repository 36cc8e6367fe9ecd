package klondike.picture;

import org.jspecify.annotations.Nullable;

/**
 * Some rows of a strip that may be the edges of successive cards. Its score is the sum of their log-odds, less a price for each
 * change of spacing. So an edge that is hardly visible is found where the spacing calls for one, and a line on a card's back is
 * passed over where it does not.
 *
 * @param row the row that was added last
 * @param before the chain without it
 */
record Chain(int row, double score, @Nullable Chain before) {
    /** No single row is trusted beyond these log-odds, either way. */
    private static final double SUREST = 5;

    private static final double UNEVEN = 4;

    /** The widest gap between two edges: a little over a card's width. */
    private static final int WIDEST = EdgeFinder.ROWS_PER_CARD_WIDTH * 9 / 8;

    static double evidence(float logOdds) {
        return Math.max(-SUREST, Math.min(SUREST, logOdds));
    }

    /**
     * The best chain for each number of gaps and each last row. Its score counts every row but that last one, so that a chain
     * from above and a chain from below can meet there.
     *
     * @param starts the first row may be any of these
     * @param direction 1 to go down from there, or -1 to go up
     */
    static @Nullable Chain[][] best(
            float[] logOdds, Iterable<Chain> starts, int direction, int narrowest, int mostGaps) {
        @Nullable Chain[][] best = new Chain[mostGaps + 1][logOdds.length];
        @Nullable Chain[][] byGap = new Chain[logOdds.length][WIDEST + 2];
        starts.forEach(start -> best[0][start.row] = start);
        for (int gaps = 1; gaps <= mostGaps; gaps++) {
            @Nullable Chain[][] longer = new Chain[logOdds.length][WIDEST + 2];
            for (int row = 0; row < logOdds.length; row++) {
                Chain anyhow = best[gaps - 1][row];
                for (int gap = narrowest; anyhow != null && gap <= WIDEST; gap++) {
                    int next = row + direction * gap;
                    if (next >= 0 && next < logOdds.length) {
                        Chain chain =
                                extend(anyhow, gaps == 1 ? 0 : UNEVEN, byGap[row], gap, next, evidence(logOdds[row]));
                        longer[next][gap] = chain;
                        Chain rival = best[gaps][next];
                        best[gaps][next] = rival == null || chain.score > rival.score ? chain : rival;
                    }
                }
            }
            byGap = longer;
        }
        return best;
    }

    /** An even spacing still varies by a row, from rounding. */
    private static Chain extend(
            Chain anyhow, double price, @Nullable Chain[] byGap, int gap, int next, double evidence) {
        Chain before = anyhow;
        double score = anyhow.score - price;
        for (int lastGap = gap - 1; lastGap <= gap + 1; lastGap++) {
            Chain even = byGap[lastGap];
            if (even != null && even.score > score) {
                before = even;
                score = even.score;
            }
        }
        return new Chain(next, score + evidence, before);
    }
}
