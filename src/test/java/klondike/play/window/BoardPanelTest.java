package klondike.play.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import klondike.format.GameReader;
import klondike.format.played.PartialDeal;
import klondike.play.Controller;
import klondike.play.Dealer;
import klondike.play.Journal;
import klondike.play.scene.Place;
import klondike.play.scene.Spot;
import klondike.service.options.Options;
import klondike.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sends mouse events to the board, which needs no display. */
class BoardPanelTest {
    private static final String RUNS = "KS QH JS | KC QD | <KD> QS | KH | | | | JD QC | JH | TS TH TD JC";

    // The panel is twice the board's size, and wider still, so that a pixel is not a unit of the board.
    private static final int SCALE = 2;
    private static final int MARGIN = 300;
    private static final int LANE = 118;

    private String moves = "";
    private final Journal journal = (deal, game) -> {
        moves = game.moves().toString();
        return Optional.empty();
    };
    private final Controller controller = new Controller(
            PartialDeal.whole(new GameReader().deal(RUNS)),
            List.of(),
            new Dealer(new Random(1), false),
            Options.NONE,
            journal,
            () -> 0);
    private final BoardPanel panel = new BoardPanel(controller);

    BoardPanelTest() {
        panel.setSize(SCALE * (int) BoardGeometry.WIDTH + 2 * MARGIN, SCALE * (int) BoardGeometry.MIN_HEIGHT);
    }

    @ParameterizedTest
    @CsvSource({
        "COLUMN_1, JS, 1, 0, [JS 1>2]",
        "COLUMN_3, QS, 1, 0, [QS 3>4]",
        "COLUMN_1, KS, 4, 0, [KS 1>5]",
        "COLUMN_1, JS, 3, -230, [JS 1>F]",
        "WASTE, QC, 2, 200, [QC W>4]"
    })
    void aDraggedCardMovesWithThoseOnIt(Place from, String card, int lanes, int down, String move) {
        Point grip = grip(from, card, 50);
        drag(grip, shifted(grip, lanes * LANE, down));
        assertThat(moves).isEqualTo(move);
    }

    @Test
    void aRunIsLiftedWhileItIsDragged() {
        Point grip = grip(Place.COLUMN_1, "QH", 50);
        send(MouseEvent.MOUSE_PRESSED, grip);
        send(MouseEvent.MOUSE_DRAGGED, shifted(grip, 30, 30));
        assertThat(controller.scene().held()).containsExactly(spot(Place.COLUMN_1, "QH"), spot(Place.COLUMN_1, "JS"));
    }

    @Test
    void aCardLandsWhereItsMiddleIsAndNotWhereThePointerIs() {
        Point leftEdge = grip(Place.COLUMN_3, "QS", 2);
        drag(leftEdge, shifted(leftEdge, 70, 0));
        assertThat(moves).isEqualTo("[QS 3>4]");
    }

    @Test
    void aPressThatHardlyMovesIsAClick() {
        Point grip = grip(Place.COLUMN_1, "JS", 50);
        drag(grip, shifted(grip, 2, 2));
        assertThat(moves).isEqualTo("[JS 1>F]");
    }

    @ParameterizedTest
    @CsvSource({"20, ''", "-200, ''", "236, JS does not fit on QS"})
    void aCardGoesBackFromItsOwnColumnFromOffTheBoardOrFromAWrongPlace(int right, String message) {
        Point grip = grip(Place.COLUMN_1, "JS", 50);
        drag(grip, shifted(grip, right, 0));
        assertThat(moves).isEqualTo("[]");
        assertThat(controller.scene().held()).isEmpty();
        assertThat(controller.scene().message().text().replaceFirst(":.*", "")).isEqualTo(message);
    }

    /** The pixel of a card's top strip that is so far from its left edge. */
    private Point grip(Place place, String card, int fromLeft) {
        BoardGeometry.Sprite sprite = new BoardGeometry(controller.scene(), BoardGeometry.MIN_HEIGHT)
                .sprites().stream()
                        .filter(each -> each.spot().equals(spot(place, card)))
                        .findFirst()
                        .orElseThrow();
        return shifted(new Point(MARGIN, 0), (int) sprite.x() + fromLeft, (int) sprite.y() + 10);
    }

    private static Spot spot(Place place, String card) {
        return Spot.of(place, Fixtures.card(card));
    }

    private static Point shifted(Point pixel, int right, int down) {
        return new Point(pixel.x + SCALE * right, pixel.y + SCALE * down);
    }

    private void drag(Point from, Point to) {
        send(MouseEvent.MOUSE_PRESSED, from);
        send(MouseEvent.MOUSE_DRAGGED, to);
        send(MouseEvent.MOUSE_RELEASED, to);
    }

    private void send(int id, Point at) {
        int held = id == MouseEvent.MOUSE_RELEASED ? 0 : InputEvent.BUTTON1_DOWN_MASK;
        int changed = id == MouseEvent.MOUSE_DRAGGED ? MouseEvent.NOBUTTON : MouseEvent.BUTTON1;
        panel.dispatchEvent(new MouseEvent(panel, id, 0, held, at.x, at.y, at.x, at.y, 1, false, changed));
    }
}
