package klondike.picture;

/** Finds the edges of the cards in a fanned pile. A network looks along a narrow strip that covers the pile. */
final class EdgeFinder {
    /** The strip is scaled so that this many rows make a card's width. */
    static final int ROWS_PER_CARD_WIDTH = 64;

    /** Across the strip less detail is needed. It has this many pixels, of which a card takes {@link #CARD_ACROSS}. */
    private static final int ACROSS = 32;

    private static final int CARD_ACROSS = 26;

    // A sliver of a court card can look like a back. So a back's edge counts a little as a face's, and the card is read
    // to decide.
    private static final float MOST_IF_BACK = 3;
    private static final float BACK_OVER_FACE = 2;

    /**
     * For each row of a strip, the log-odds that a card begins there.
     *
     * @param start where the strip begins, in the picture's pixels
     * @param step the height of a row
     */
    @SuppressWarnings("ArrayRecordComponent") // They are never compared.
    record Edges(double start, double step, float[] faceDown, float[] faceUp) {
        double placeOf(int row) {
            return start + (row + 0.5) * step;
        }

        int rowOf(double place) {
            return (int) ((place - start) / step);
        }
    }

    private final Pixels picture;
    private final Networks.Stack network;
    private final double step;
    private final double breadth;

    EdgeFinder(Pixels picture, Networks networks, double cardWidth) {
        this.picture = picture;
        this.network = networks.edges;
        this.step = cardWidth / ROWS_PER_CARD_WIDTH;
        this.breadth = cardWidth * ACROSS / CARD_ACROSS;
    }

    /** The top edges in a column whose middle is at {@code x}. */
    Edges down(double x, double top, double bottom) {
        int rows = (int) ((bottom - top) / step);
        return read(
                top,
                new Cutout(x - breadth / 2, top, breadth, rows * step)
                        .of(picture, rows, ACROSS)
                        .transposed());
    }

    /** The left edges in a fan. The strip is centred on {@code y}. */
    Edges across(double y, double left, double right) {
        int rows = (int) ((right - left) / step);
        Cutout strip = new Cutout(left, y - breadth / 2, rows * step, breadth);
        return read(left, strip.of(picture, ACROSS, rows));
    }

    /** The network takes a strip that lies on its side. */
    private Edges read(double start, FeatureMap strip) {
        FeatureMap map = network.apply(strip);
        Edges edges = new Edges(start, step, new float[map.columns], new float[map.columns]);
        for (int row = 0; row < map.columns; row++) {
            edges.faceDown[row] = map.values[map.at(0, row)];
            edges.faceUp[row] = Math.max(
                    map.values[map.at(0, row) + 1], Math.min(edges.faceDown[row], MOST_IF_BACK) - BACK_OVER_FACE);
        }
        return edges;
    }
}
