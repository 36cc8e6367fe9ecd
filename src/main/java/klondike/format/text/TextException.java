package klondike.format.text;

/**
 * Thrown by the parsers when text cannot be read. They cannot throw the exported {@code FormatException}, because its
 * package depends on theirs, so {@code GameReader} converts this exception before a caller sees it.
 */
public final class TextException extends IllegalArgumentException {
    private final int line;
    private final String problem;

    /** Makes an exception that is not about any one line. */
    public TextException(String problem) {
        this(0, problem);
    }

    /** Makes an exception about the line with this number, counted from 1. */
    public TextException(int line, String problem) {
        super(problem);
        this.line = line;
        this.problem = problem;
    }

    /** The number of the line at fault, or 0 if there is none. */
    public int line() {
        return line;
    }

    /** What is wrong, in words for the user. */
    public String problem() {
        return problem;
    }
}
