package klondike.format;

import java.util.Locale;
import java.util.function.Consumer;
import klondike.format.moves.ArrowNotation;
import klondike.format.moves.KlondikeSolverNotation;
import klondike.format.moves.LetterNotation;
import klondike.format.moves.LogNotation;
import klondike.format.moves.ParsedMove;
import klondike.format.text.Line;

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
    LONELYBOT_ARROWS,
    /** KSolve's. They are Klondike-Solver's words, but {@code DR3} turns three cards and is not three draws. */
    KSOLVE;

    /** Passes each move of a line to the consumer, and throws at the first that is not in this notation. */
    void read(Line line, Consumer<ParsedMove> moves) {
        switch (this) {
            case KLONDIKE -> LogNotation.read(line, moves);
            case KLONDIKE_SOLVER -> KlondikeSolverNotation.read(line, moves);
            case KSOLVE -> KlondikeSolverNotation.readKSolve(line, moves);
            case MINIMAL_KLONDIKE -> LetterNotation.readMinimalKlondike(line, moves);
            case LONELYBOT_LETTERS -> LetterNotation.readLonelybot(line, moves);
            case LONELYBOT_ARROWS -> ArrowNotation.read(line, moves);
        }
    }

    /** Returns the notation's name on the command line, such as {@code klondike-solver}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
