package klondike.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import klondike.Card;
import klondike.picture.EdgeFinder.Edges;
import klondike.picture.TableReading.SeenCard;

/** A face-up card outside the columns, as part of a waste that may be fanned to the right. */
final class WasteFan {
    private static final int MOST_COVERED = 2;
    private static final double SURE = 0.99;

    // The gaps, in rows of the strip, that a fan may have.
    private static final int NARROWEST = 6;
    private static final int WIDEST = 40;

    private final Sighting card;
    private final double cardWidth;
    private final Edges edges;

    /** The row of the card's own left edge. */
    private final int ownRow;

    WasteFan(Sighting card, double cardWidth, EdgeFinder edgeFinder) {
        double left = card.x() - cardWidth / 2;
        this.card = card;
        this.cardWidth = cardWidth;
        this.edges = edgeFinder.across(card.top() + cardWidth / 2, left - 1.6 * cardWidth, left + 1.9 * cardWidth);
        this.ownRow = edges.rowOf(left);
    }

    /** The deepest card of a wide fan can pass for a pile of its own, but for the edge that runs through it. */
    boolean isCovered() {
        return nextEdge(ownRow + NARROWEST, 1).isPresent();
    }

    /**
     * The cards that show to the left of this one, from the deepest. A player can do without them, so it stops at the first doubt.
     *
     * @param isFree whether a card has not been seen elsewhere
     */
    List<SeenCard> covered(FaceReader faceReader, Predicate<Card> isFree) {
        List<SeenCard> fan = new ArrayList<>();
        int row = ownRow;
        for (OptionalInt next; fan.size() < MOST_COVERED && (next = nextEdge(row, -1)).isPresent(); ) {
            double x = edges.placeOf(next.getAsInt()) + cardWidth / 2;
            Likeness face = faceReader.coveredAtRight(x, card.top(), edges.placeOf(row));
            SeenCard seen = new SeenCard(face.likeliest(), false);
            if (face.sureness() < SURE || !isFree.test(seen.card()) || fan.contains(seen)) {
                break;
            }
            fan.add(0, seen);
            row = next.getAsInt();
        }
        return fan;
    }

    /** The nearest row, in a direction, where the odds of an edge peak above even. */
    private OptionalInt nextEdge(int from, int direction) {
        float[] logOdds = edges.faceUp();
        for (int gap = NARROWEST; gap <= WIDEST; gap++) {
            int row = from + direction * gap;
            if (logOdds[row] > 0 && logOdds[row] >= Math.max(logOdds[row - 1], logOdds[row + 1])) {
                return OptionalInt.of(row);
            }
        }
        return OptionalInt.empty();
    }
}
