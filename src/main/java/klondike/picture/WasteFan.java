package klondike.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import klondike.Card;
import klondike.picture.EdgeFinder.Edges;
import klondike.picture.TableReading.SeenCard;

/** Reads the cards that show to the left of the waste's top. A player can do without them, so it stops at the first doubt. */
final class WasteFan {
    private static final int MOST_COVERED = 2;
    private static final double SURE = 0.99;

    // The gaps, in rows of the strip, that a fan may have.
    private static final int NARROWEST = 9;
    private static final int WIDEST = 36;

    private WasteFan() {}

    /** The deepest card comes first. {@code isFree} tells whether a card has not been seen elsewhere. */
    static List<SeenCard> under(
            Sighting top, double cardWidth, EdgeFinder edgeFinder, FaceReader faceReader, Predicate<Card> isFree) {
        double left = top.x() - cardWidth / 2;
        Edges edges = edgeFinder.across(top.top() + cardWidth / 2, left - 1.6 * cardWidth, left + 1.2 * cardWidth);
        List<SeenCard> fan = new ArrayList<>();
        int row = edges.rowOf(left);
        while (fan.size() < MOST_COVERED) {
            int next = row - NARROWEST;
            for (int other = row - WIDEST; other < row - NARROWEST; other++) {
                next = edges.faceUp()[other] > edges.faceUp()[next] ? other : next;
            }
            if (edges.faceUp()[next] < 0) {
                break;
            }
            Likeness face =
                    faceReader.coveredAtRight(edges.placeOf(next) + cardWidth / 2, top.top(), edges.placeOf(row));
            SeenCard seen = new SeenCard(face.likeliest(), false);
            if (face.chanceOf(seen.card()) < SURE || !isFree.test(seen.card()) || fan.contains(seen)) {
                break;
            }
            fan.add(0, seen);
            row = next;
        }
        return fan;
    }
}
