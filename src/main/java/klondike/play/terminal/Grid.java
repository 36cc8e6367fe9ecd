package klondike.play.terminal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import klondike.play.scene.Action;
import klondike.play.scene.Spot;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;
import org.jspecify.annotations.Nullable;

/** A screen of characters, which remembers what a click on each would mean. What falls outside it is cut off. */
final class Grid {
    private static final class Cell {
        char character = ' ';
        AttributedStyle style;

        @Nullable
        Spot spot;

        @Nullable
        Action action;

        Cell(AttributedStyle style) {
            this.style = style;
        }
    }

    private final Cell[][] cells;

    Grid(int width, int height, AttributedStyle background) {
        cells = new Cell[height][width];
        for (Cell[] row : cells) {
            Arrays.setAll(row, x -> new Cell(background));
        }
    }

    int width() {
        return cells[0].length;
    }

    int height() {
        return cells.length;
    }

    void write(int x, int y, String text, AttributedStyle style) {
        for (int i = 0; i < text.length(); i++) {
            // A message can quote a file name, and the terminal would obey a control character in it.
            char character = Character.isISOControl(text.charAt(i)) ? '?' : text.charAt(i);
            at(x + i, y).ifPresent(cell -> {
                cell.character = character;
                cell.style = style;
            });
        }
    }

    /** Makes a click in a rectangle mean a spot. */
    void mark(int x, int y, int width, int height, Spot spot) {
        for (int row = y; row < y + height; row++) {
            span(x, row, width).forEach(cell -> cell.spot = spot);
        }
    }

    /** Makes a click on a line, from {@code x} to its end, mean an action. */
    void mark(int x, int y, Action action) {
        span(x, y, width()).forEach(cell -> cell.action = action);
    }

    Optional<Spot> spotAt(int x, int y) {
        return at(x, y).map(cell -> cell.spot);
    }

    Optional<Action> actionAt(int x, int y) {
        return at(x, y).map(cell -> cell.action);
    }

    List<AttributedString> lines() {
        List<AttributedString> lines = new ArrayList<>();
        for (Cell[] row : cells) {
            AttributedStringBuilder line = new AttributedStringBuilder();
            for (Cell cell : row) {
                line.style(cell.style).append(cell.character);
            }
            lines.add(line.toAttributedString());
        }
        return lines;
    }

    private Stream<Cell> span(int x, int y, int width) {
        return IntStream.range(x, x + width).mapToObj(column -> at(column, y)).flatMap(Optional::stream);
    }

    private Optional<Cell> at(int x, int y) {
        return x < 0 || x >= width() || y < 0 || y >= height() ? Optional.empty() : Optional.of(cells[y][x]);
    }
}
