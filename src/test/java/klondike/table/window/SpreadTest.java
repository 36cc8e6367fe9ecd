package klondike.table.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.geom.Point2D;
import java.util.List;
import java.util.Optional;
import klondike.format.GameReader;
import klondike.table.Place;
import klondike.table.Playback;
import klondike.table.Scene;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;

class SpreadTest {
    @Test
    void aColumnOfNineteenFitsAndEachRankShows() {
        Scene scene = new Playback(new GameReader().deal(Fixtures.LONGEST_COLUMN), List.of(), () -> 0).scene();
        Spread spread = new Spread(scene, Spread.MIN_HEIGHT);
        List<Spread.Sprite> column = spread.sprites().stream()
                .filter(sprite -> sprite.spot().place() == Place.COLUMN_7)
                .toList();
        assertEquals(19, column.size());
        for (Spread.Sprite sprite : column.subList(6, 19)) {
            assertTrue(sprite.y() + CardArt.HEIGHT <= Spread.MIN_HEIGHT);
            Point2D belowRank = new Point2D.Double(sprite.x() + 15, sprite.y() + 25);
            assertEquals(Optional.of(sprite.spot()), spread.spotAt(belowRank));
            assertEquals(Optional.of(Place.COLUMN_7), Spread.placeAt(belowRank));
        }
    }
}
