package klondike.picture;

import java.util.Comparator;
import java.util.stream.Stream;
import klondike.Card;
import klondike.Suit;

/** Reads a card's rank and suit from as much of its top as shows. The lengths here are those of the copy that a network sees. */
final class FaceReader {
    private static final int CARD_WIDTH = 80;
    private static final int MARGIN = 4;

    /** The width of the copy, and its height for an uncovered card. */
    private static final int WHOLE = CARD_WIDTH + 2 * MARGIN;

    /** Its height for a card that another covers from below. */
    private static final int COVERED = 40;

    private final Pixels picture;
    private final Networks.Stack network;

    /** The picture's pixels in one pixel of the copy. */
    private final double step;

    FaceReader(Pixels picture, Networks networks, double cardWidth) {
        this.picture = picture;
        this.network = networks.faces;
        this.step = cardWidth / CARD_WIDTH;
    }

    /** A card is given by the middle of its top edge. */
    Likeness uncovered(double x, double top) {
        return read(x, top, WHOLE, picture.width, picture.height);
    }

    /** The same for a card whose place is only roughly known, as on a fan. If it reads badly, it is tried a little to each side. */
    Likeness uncoveredNear(double x, double top) {
        Likeness first = uncovered(x, top);
        return first.sureness() > 0.9
                ? first
                : Stream.of(first, uncovered(x - MARGIN * step, top), uncovered(x + MARGIN * step, top))
                        .max(Comparator.comparingDouble(Likeness::sureness))
                        .orElseThrow();
    }

    Likeness coveredBelow(double x, double top, double nextTop) {
        return read(x, top, COVERED, picture.width, nextTop);
    }

    Likeness coveredAtRight(double x, double top, double nextLeft) {
        return read(x, top, WHOLE, nextLeft, picture.height);
    }

    /** What is hidden is left at 0. A fourth channel tells how far down a pixel is: a 9 at the foot of a card is a 6. */
    private Likeness read(double x, double top, int rows, double right, double bottom) {
        Cutout cutout = new Cutout(x - WHOLE * step / 2, top - MARGIN * step, WHOLE * step, rows * step);
        FeatureMap pixels = cutout.of(picture, rows, WHOLE);
        FeatureMap shown = new FeatureMap(rows, WHOLE, pixels.channels + 1);
        for (int row = 0; row < rows && cutout.top() + row * step < bottom; row++) {
            for (int column = 0; column < WHOLE && cutout.left() + column * step < right; column++) {
                System.arraycopy(
                        pixels.values, pixels.at(row, column), shown.values, shown.at(row, column), pixels.channels);
                shown.values[shown.at(row, column) + pixels.channels] = 2 - row / 32f;
            }
        }
        FeatureMap scores = network.apply(shown);
        return new Likeness(scores.chances(0, Card.KING + 1), scores.chances(Card.KING + 1, Suit.values().length));
    }
}
