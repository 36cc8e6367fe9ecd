package klondike.play.terminal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import klondike.Card;
import klondike.Pile;
import klondike.format.GameReader;
import klondike.format.played.PartialDeal;
import klondike.play.Playback;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PainterTest {
    private static Grid paint(String deal, Theme theme) {
        return Painter.paint(
                new Playback(PartialDeal.whole(new GameReader().deal(deal)), List.of(), () -> 0), theme, 80, 24);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aColumnOfNineteenFitsAndEachCardCanBeClicked(boolean colour) {
        Grid grid = paint(Fixtures.LONGEST_COLUMN, new Theme(colour, colour));
        List<Card> clickable = IntStream.range(2, 24)
                .mapToObj(y -> grid.spotAt(51, y))
                .flatMap(Optional::stream)
                .flatMap(spot -> spot.card().stream())
                .toList();
        assertEquals(
                Fixtures.position(Fixtures.LONGEST_COLUMN).column(Pile.COLUMN_7).faceUp(), clickable);
    }

    @Test
    void aSpentStockIsCrossedOutAndThePassesShow() {
        String log = "deal: 1\ndraw: 24\npasses: 2\nback: no\nscoring: vegas\ndraw\n";
        Theme plain = new Theme(false, false);
        assertThat(text(paint(log, plain))).contains("2 passes left", "<<", "Vegas score -52");
        assertThat(text(paint(log + "recycle\ndraw", plain)))
                .contains("No pass left", " X ")
                .doesNotContain("<<");
    }

    private static String text(Grid grid) {
        return grid.lines().stream().map(Object::toString).collect(Collectors.joining("\n"));
    }

    @Test
    void withoutColourOrSymbolsItIsAsciiAndTellsRedFromBlack() {
        String screen = paint("1", new Theme(false, false)).lines().stream()
                .map(line -> line.toAnsi())
                .collect(Collectors.joining());
        assertTrue(screen.chars().allMatch(character -> character < 128));
        assertTrue(screen.contains("( 9D )") && screen.contains("[ AS ]"), screen);
        assertFalse(screen.contains("4C"), "a face-down card shows");
    }
}
