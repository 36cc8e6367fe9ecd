package klondike.format;

import java.util.Objects;
import java.util.OptionalInt;

/** Thrown when text cannot be read, or a position cannot be written. The message names the line and the cause. */
public final class FormatException extends IllegalArgumentException {
    /** The line number, or 0. */
    private final int line;

    /** The message without its line. */
    private final String problem;

    /**
     * Makes an exception that is not about any one line.
     *
     * @param problem what is wrong
     */
    public FormatException(String problem) {
        this(0, problem);
    }

    /**
     * Makes an exception about one line.
     *
     * @param line its number, from 1; or 0 for none
     * @param problem what is wrong
     */
    public FormatException(int line, String problem) {
        super(line == 0 ? problem : "line " + line + ": " + problem);
        this.line = line;
        this.problem = Objects.requireNonNull(problem, "problem");
    }

    /** {@return the number of the line at fault, from 1, if one is} */
    public OptionalInt line() {
        return line == 0 ? OptionalInt.empty() : OptionalInt.of(line);
    }

    /** {@return what is wrong, without the line number} */
    public String problem() {
        return problem;
    }
}
