package klondike.format;

import java.util.Locale;
import klondike.Position;
import klondike.deal.Seed;
import klondike.format.deals.BoardText;
import klondike.format.deals.DeckText;
import klondike.format.deals.PysolBoard;
import klondike.format.deals.SolvitaireJson;

/** The forms in which a position can be written. None holds the rules. */
public enum DealFormat {
    /** A picture of the table, with face-down cards in angle brackets. */
    BOARD,
    /** A deal line for an opening, and a position line for any other position. */
    LINE,
    /** PySol's and fc-solve's board text. It holds openings only. */
    PYSOL,
    /** Solvitaire's JSON. */
    JSON,
    /** The 156 digits of Klondike-Solver and MinimalKlondike. They hold openings only. */
    DIGITS,
    /** The deal's name in the {@code exact} numbering, such as {@code exact:1}. It holds openings only. */
    EXACT;

    /**
     * {@return the position in this format, with no final line break}
     *
     * @param position the position
     * @throws FormatException if the format holds openings only, and this is not one
     */
    public String write(Position position) {
        return switch (this) {
            case BOARD -> BoardText.write(position);
            case LINE -> position.toString();
            case PYSOL -> PysolBoard.write(opening(position));
            case JSON -> SolvitaireJson.write(position);
            case DIGITS -> DeckText.write(opening(position));
            case EXACT -> Seed.exact(opening(position)).toString();
        };
    }

    private Position opening(Position position) {
        if (!position.isOpening()) {
            throw new FormatException(
                    "the " + this
                            + " format holds openings only, and this game is under way; board, line and json hold any position");
        }
        return position;
    }

    /** Returns the format's name on the command line, in lower case. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
