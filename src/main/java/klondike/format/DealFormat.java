package klondike.format;

import java.util.Locale;
import klondike.Position;

/** The forms in which a position can be written. None holds the draw count. */
public enum DealFormat {
    /** A picture of the table, with face-down cards in angle brackets. */
    BOARD,
    /** A deal line for an opening, and a position line for any other position. */
    LINE;

    /**
     * {@return the position in this format, with no final line break}
     *
     * @param position the position
     */
    public String write(Position position) {
        return switch (this) {
            case BOARD -> Board.write(position);
            case LINE -> position.toString();
        };
    }

    /** Returns the format's name on the command line, in lower case. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
