package klondike.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import klondike.Card;
import klondike.Game;
import klondike.Position;
import klondike.cli.image.PictureDecoder;
import klondike.cli.image.PictureFiles;
import klondike.format.Code;
import klondike.format.FormatException;
import klondike.format.GameReader;
import klondike.picture.TableReading.SeenCard;
import klondike.play.window.Screenshots;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The pictures are of our own window, which the networks were not trained on. Some are cut up and put together otherwise. */
class TableReaderTest {
    // The window's layout, in pixels.
    private static final int LANE = 118;
    private static final int MARGIN = 59;
    private static final int TOP_ROW = 172;

    private static Position after(int moves) throws IOException {
        Game game = new GameReader()
                .replay(Files.readString(Path.of("deals/won.log")))
                .game();
        return game.restart().play(game.moves().subList(0, moves)).position();
    }

    private static TableReading read(BufferedImage image, String format) throws IOException {
        return TableReader.read(PictureDecoder.decode(PictureFiles.of(image, format)), share -> {});
    }

    private static BufferedImage drawn(int width, int height, Color ground, Consumer<Graphics2D> drawing) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        pen.setColor(ground);
        pen.fillRect(0, 0, width, height);
        drawing.accept(pen);
        return image;
    }

    private static BufferedImage column(BufferedImage table, int column) {
        return table.getSubimage(MARGIN + column * LANE, TOP_ROW, LANE, table.getHeight() - TOP_ROW);
    }

    private static BufferedImage topPiles(BufferedImage table, int lane, int lanes) {
        return table.getSubimage(MARGIN + lane * LANE, 0, lanes * LANE, TOP_ROW);
    }

    private static List<Card> cards(List<SeenCard> seen) {
        return seen.stream().map(SeenCard::card).toList();
    }

    private static void assertShows(TableReading reading, Position position) {
        assertThat(reading.columns())
                .map(column -> column.faceDown() + " " + cards(column.faceUp()))
                .isEqualTo(position.columns().stream()
                        .map(column -> column.faceDown().size() + " " + column.faceUp())
                        .toList());
        assertThat(cards(reading.foundations())).containsExactlyInAnyOrderElementsOf(position.foundationTops());
        List<Card> waste = position.waste();
        assertThat(reading.waste().isEmpty()).isEqualTo(waste.isEmpty());
        assertThat(cards(reading.waste()))
                .isEqualTo(waste.subList(waste.size() - reading.waste().size(), waste.size()));
    }

    private static void assertRefused(BufferedImage image, Code code, String cause) {
        assertThatThrownBy(() -> read(image, "png"))
                .isInstanceOfSatisfying(
                        FormatException.class,
                        refusal -> assertThat(refusal.code()).isEqualTo(code))
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 10, 80})
    void readsAGameAtAnyStage(int moves) throws IOException {
        assertShows(read(Screenshots.of(after(moves)), "png"), after(moves));
    }

    @Test
    void readsAWholeFanAndDoubtsNothingThatIsClear() throws IOException {
        TableReading reading = read(Screenshots.of(after(10)), "png");

        assertThat(reading.waste()).hasSize(3);
        assertThat(reading.toString()).doesNotContain("Doubtful=true");
    }

    @Test
    void readsASmallTableInALargeJpeg() throws IOException {
        BufferedImage table = Screenshots.of(after(25));
        BufferedImage screen =
                drawn(1600, 1000, Color.LIGHT_GRAY, pen -> pen.drawImage(table, 900, 300, 500, 430, null));

        assertShows(read(screen, "jpeg"), after(25));
    }

    @Test
    void readsAStockOnTheRight() throws IOException {
        BufferedImage table = Screenshots.of(after(25));
        BufferedImage mirrored = drawn(table.getWidth(), table.getHeight(), Color.BLACK, pen -> {
            pen.drawImage(table, 0, 0, null);
            pen.drawImage(topPiles(table, 3, 4), MARGIN, 0, null);
            pen.drawImage(topPiles(table, 1, 2), MARGIN + 4 * LANE, 0, null);
            pen.drawImage(topPiles(table, 0, 1), MARGIN + 6 * LANE, 0, null);
        });

        assertShows(read(mirrored, "png"), after(25));
    }

    @Test
    void readsFoundationsBesideTheColumns() throws IOException {
        BufferedImage table = Screenshots.of(after(25));
        BufferedImage wide = drawn(10 * LANE, table.getHeight(), new Color(table.getRGB(2, TOP_ROW)), pen -> {
            pen.drawImage(topPiles(table, 0, 1), LANE, 0, null);
            pen.drawImage(topPiles(table, 1, 2), 0, TOP_ROW, null);
            for (int i = 0; i < 7; i++) {
                pen.drawImage(column(table, i), (2 + i) * LANE, 8, null);
            }
            for (int i = 0; i < 4; i++) {
                pen.drawImage(topPiles(table, 3 + i, 1), 9 * LANE, i * TOP_ROW, null);
            }
        });

        assertShows(read(wide, "png"), after(25));
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 8})
    void refusesAnotherNumberOfColumns(int columns) throws IOException {
        BufferedImage table = Screenshots.of(after(0));
        BufferedImage other = drawn(MARGIN + columns * LANE, table.getHeight(), Color.BLACK, pen -> {
            pen.drawImage(table, 0, 0, null);
            pen.drawImage(column(table, 6), MARGIN + 7 * LANE, TOP_ROW, null);
        });

        assertRefused(other, Code.OTHER_COLUMNS, columns + " columns");
    }

    @Test
    void refusesACardThatShowsTwice() throws IOException {
        BufferedImage table = Screenshots.of(after(0));
        table.createGraphics().drawImage(column(table, 2), MARGIN + 3 * LANE, TOP_ROW, null);

        assertRefused(
                table,
                Code.ILLEGAL_POSITION,
                "what looks like " + after(0).columns().get(2).faceUp().get(0));
    }

    @Test
    void refusesATableWhoseFoundationsAreCutOff() throws IOException {
        BufferedImage table = Screenshots.of(after(80));
        table.createGraphics().fillRect(0, 0, table.getWidth(), TOP_ROW);

        assertRefused(table, Code.ILLEGAL_POSITION, "cut off");
    }

    @Test
    void refusesPicturesOfAnyOddShape() {
        for (int[] size : new int[][] {{1, 1}, {1, 200_000}, {200_000, 1}, {3, 5}}) {
            Pixels blank = new Pixels(size[0], size[1], new byte[4 * size[0] * size[1]]);
            assertThatThrownBy(() -> TableReader.read(blank, share -> {})).hasMessageContaining("no Klondike table");
        }
    }

    @Test
    void progressRisesToOne() throws IOException {
        List<Double> shares = new ArrayList<>();
        TableReader.read(PictureDecoder.decode(PictureFiles.of(Screenshots.of(after(0)), "png")), shares::add);

        assertThat(shares).isSorted().hasSizeGreaterThan(7).endsWith(1.0);
    }
}
