package klondike.format;

import java.util.Locale;

/** The ways of writing moves that {@link GameReader#replay} reads. Only the first is ever written. */
public enum Notation {
    /** Our own, a move a line: {@code 7H W>5}, {@code draw}, {@code recycle}. */
    KLONDIKE,
    /** Klondike-Solver's: {@code 5C F5 DR1 21-2 NEW}. */
    KLONDIKE_SOLVER,
    /** MinimalKlondike's letters: {@code JB KE @AF}. */
    MINIMAL_KLONDIKE,
    /** lonelybot's letters. They look like MinimalKlondike's, but name the foundations and recycle differently. */
    LONELYBOT_LETTERS,
    /** lonelybot's arrows, which name the card, with {@code =} for a draw. */
    LONELYBOT_ARROWS;

    /** Returns the notation's name on the command line, such as {@code klondike-solver}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
