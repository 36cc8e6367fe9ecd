package klondike.play.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.geom.Point2D;
import java.util.List;
import java.util.Optional;
import klondike.format.GameReader;
import klondike.format.played.PartialDeal;
import klondike.play.Playback;
import klondike.play.scene.Place;
import klondike.play.scene.Scene;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;

class BoardGeometryTest {
    @Test
    void aColumnOfNineteenFitsAndEachRankShows() {
        Scene scene = new Playback(
                        PartialDeal.whole(new GameReader().deal(Fixtures.LONGEST_COLUMN)), List.of(), () -> 0)
                .scene();
        BoardGeometry geometry = new BoardGeometry(scene, BoardGeometry.MIN_HEIGHT);
        List<BoardGeometry.Sprite> column = geometry.sprites().stream()
                .filter(sprite -> sprite.spot().place() == Place.COLUMN_7)
                .toList();
        assertEquals(19, column.size());
        for (BoardGeometry.Sprite sprite : column.subList(6, 19)) {
            assertTrue(sprite.y() + CardArt.HEIGHT <= BoardGeometry.MIN_HEIGHT);
            Point2D belowRank = new Point2D.Double(sprite.x() + 15, sprite.y() + 25);
            assertEquals(Optional.of(sprite.spot()), geometry.spotAt(belowRank));
            assertEquals(Optional.of(Place.COLUMN_7), BoardGeometry.placeAt(belowRank));
        }
    }
}
