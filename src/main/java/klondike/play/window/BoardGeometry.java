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
    private static final double TABLEAU = CardArt.HEIGHT + 2 * GAP + 6;
    private static final double FAN = 42;
    private static final double FACE_UP_STEP = 32;
    private static final double FACE_DOWN_STEP = 12;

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
                sprites.add(new Sprite(Spot.of(place), true, x, place.isColumn() ? TABLEAU : GAP));
            }
            if (place.isColumn()) {
                column(place, cards, x, height - TABLEAU - CardArt.HEIGHT - GAP / 2);
            } else if (cards.faceDown() > 0) {
                sprites.add(new Sprite(Spot.of(place), false, x, GAP));
            } else {
                for (int i = 0; i < cards.faceUp().size(); i++) {
                    sprites.add(new Sprite(Spot.of(place, cards.faceUp().get(i)), false, x + i * FAN, GAP));
                }
            }
        }
    }

    /** Bottom first. */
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

    /** A drop need not be exact: the whole of a lane counts. */
    static Optional<Place> placeAt(Point2D point) {
        int lane = (int) Math.floor((point.getX() - GAP / 2) / LANE);
        boolean low = point.getY() > TABLEAU - GAP / 2;
        return Stream.of(Place.values())
                .filter(place -> place.isColumn() == low && (place.lane() == lane || place == Place.WASTE && lane == 2))
                .findFirst();
    }

    private void column(Place place, VisiblePile cards, double x, double room) {
        int covered = Math.max(1, cards.faceUp().size() - 1);
        double downStep = Math.max(
                FACE_DOWN_STEP / 2,
                Math.min(FACE_DOWN_STEP, (room - covered * FACE_UP_STEP) / Math.max(1, cards.faceDown())));
        double upStep = Math.min(FACE_UP_STEP, (room - cards.faceDown() * downStep) / covered);
        double y = TABLEAU;
        for (int i = 0; i < cards.faceDown(); i++, y += downStep) {
            sprites.add(new Sprite(Spot.of(place), false, x, y));
        }
        for (Card card : cards.faceUp()) {
            sprites.add(new Sprite(Spot.of(place, card), false, x, y));
            y += upStep;
        }
    }
}
