package klondike.play.window;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import klondike.Card;
import klondike.play.scene.Place;
import klondike.play.scene.Scene;
import klondike.play.scene.Spot;
import klondike.play.scene.VisiblePile;

/** Where each card lies in a window, in the units of {@link CardArt}. A long column closes up to fit. */
final class BoardGeometry {
    static final double WIDTH = 7 * 118 + 18;

    /** The least height that keeps the ranks in a column of 19 readable. */
    static final double MIN_HEIGHT = 690;

    private static final double GAP = 18;
    private static final double LANE = CardArt.WIDTH + GAP;
    private static final double TABLEAU_TOP = CardArt.HEIGHT + 2 * GAP + 6;
    private static final double FAN_OFFSET = 42;
    private static final double FACE_UP_OFFSET = 32;
    private static final double FACE_DOWN_OFFSET = 12;

    /** A card or an empty slot. A face-down card has a spot with no card. */
    record Sprite(Spot spot, boolean slot, double x, double y) {
        boolean contains(Point2D point) {
            return new Rectangle2D.Double(x, y, CardArt.WIDTH, CardArt.HEIGHT).contains(point);
        }
    }

    private final List<Sprite> sprites = new ArrayList<>();

    BoardGeometry(Scene scene, double height) {
        for (Place place : Place.values()) {
            VisiblePile cards = scene.cards(place);
            double x = GAP + place.lane() * LANE;
            if (cards.size() == 0 || !place.isColumn() || cards.faceDown() == 0) {
                sprites.add(new Sprite(Spot.of(place), true, x, place.isColumn() ? TABLEAU_TOP : GAP));
            }
            if (place.isColumn()) {
                column(place, cards, x, height - TABLEAU_TOP - CardArt.HEIGHT - GAP / 2);
            } else if (cards.faceDown() > 0) {
                sprites.add(new Sprite(Spot.of(place), false, x, GAP));
            } else {
                for (int i = 0; i < cards.faceUp().size(); i++) {
                    sprites.add(new Sprite(Spot.of(place, cards.faceUp().get(i)), false, x + i * FAN_OFFSET, GAP));
                }
            }
        }
    }

    /** The sprites in drawing order, so that a later one covers an earlier one. */
    List<Sprite> sprites() {
        return sprites;
    }

    Optional<Spot> spotAt(Point2D point) {
        return sprites.stream()
                .filter(sprite -> sprite.contains(point))
                .reduce((lower, upper) -> upper)
                .map(Sprite::spot)
                .or(() -> placeAt(point).filter(Place::isColumn).map(Spot::of));
    }

    /** The place that a card dropped here goes to. A drop need not be exact: the whole width of a lane counts. */
    static Optional<Place> placeAt(Point2D point) {
        int lane = (int) Math.floor((point.getX() - GAP / 2) / LANE);
        boolean low = point.getY() > TABLEAU_TOP - GAP / 2;
        return Stream.of(Place.values())
                .filter(place -> place.isColumn() == low && (place.lane() == lane || place == Place.WASTE && lane == 2))
                .findFirst();
    }

    private void column(Place place, VisiblePile cards, double x, double room) {
        int covered = Math.max(1, cards.faceUp().size() - 1);
        double downOffset = Math.max(
                FACE_DOWN_OFFSET / 2,
                Math.min(FACE_DOWN_OFFSET, (room - covered * FACE_UP_OFFSET) / Math.max(1, cards.faceDown())));
        double upOffset = Math.min(FACE_UP_OFFSET, (room - cards.faceDown() * downOffset) / covered);
        double y = TABLEAU_TOP;
        for (int i = 0; i < cards.faceDown(); i++, y += downOffset) {
            sprites.add(new Sprite(Spot.of(place), false, x, y));
        }
        for (Card card : cards.faceUp()) {
            sprites.add(new Sprite(Spot.of(place, card), false, x, y));
            y += upOffset;
        }
    }
}
