package klondike.advice;

import java.util.Locale;

/** Why a {@link Player}'s game ended. Every ending but {@link #WON} is a loss. Later releases may add more. */
public enum Ending {
    /** All 52 cards are on the foundations. */
    WON,
    /** The player chose no move. */
    RESIGNED,
    /** The player had been asked about the same position 20 times, and came back to it again. */
    LOOP,
    /** The game reached 10,000 moves. */
    TOO_LONG,
    /** The player chose a move that the rules refuse. */
    ILLEGAL_MOVE,
    /** The player threw an exception, or gave null for its moves or for one of them. */
    ERROR;

    /** Returns the word in a result file, such as {@code won} or {@code illegal-move}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
