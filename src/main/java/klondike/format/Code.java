package klondike.format;

import java.util.Locale;

/** The kind of an error or a notice, for a program that can do something about it. */
public enum Code {
    /** A text is wrong, and no setting would mend it. */
    BAD_INPUT,
    /** A request is not JSON, or has an unknown command or key. */
    BAD_REQUEST,
    /** An option has a wrong value, or cannot go with another. */
    BAD_OPTION,
    /** The rules refuse a move. */
    ILLEGAL_MOVE,
    /** The text does not give the draw, and its program may not play our default. See {@link GameReader#withRule}. */
    NEEDS_DRAW,
    /** The text is a bare pack. Choose from the {@link FormatException#readings}, for {@link GameReader#withOrder}. */
    NEEDS_ORDER,
    /** The moves do not name their deal. */
    NEEDS_DEAL,
    /** The moves can be read in two ways. See {@link GameReader#withNotation}. */
    NEEDS_NOTATION,
    /** The answer needs a card that the deal gives as unknown. */
    NEEDS_CARDS,
    /** The text holds a list of deals, where one was expected. */
    MANY_DEALS,
    /** A picture shows no Klondike table. */
    NO_TABLE,
    /** A picture shows a table that has not seven columns. */
    OTHER_COLUMNS,
    /** The cards that were read from a picture make no legal position. */
    ILLEGAL_POSITION,
    /** A search exhausted the heap. */
    OUT_OF_MEMORY,
    /** A bug. */
    INTERNAL,
    /** A notice: something that the text leaves open was assumed. */
    ASSUMED,
    /** A notice: an option or a part of the text has no effect. */
    IGNORED,
    /** A notice: the moves are illegal at the default draw, and legal at draw 1. */
    OTHER_DRAW;

    /** Returns the code as JSON has it, such as {@code needs-draw}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
