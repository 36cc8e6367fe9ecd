package klondike.service.options;

import java.util.function.Supplier;
import klondike.format.Code;

/** Bad usage, input or I/O: it is shown as one message, with no stack trace. Its own message names options as flags. */
public final class UserError extends RuntimeException {
    private final transient Problem problem;

    public UserError(Problem problem) {
        super(problem.cause(Option::flag));
        this.problem = problem;
    }

    /** An error in the options, from the {@linkplain Problem#words pieces} of its message. */
    public UserError(Object... words) {
        this(Problem.of(Code.BAD_OPTION, words));
    }

    /** Passes an option's value to the library, and names the option in the error if the library refuses it. */
    public static <T> T checking(Object option, Supplier<T> use) {
        try {
            return use.get();
        } catch (IllegalArgumentException refused) {
            throw new UserError(option, ": " + refused.getMessage());
        }
    }

    public Problem problem() {
        return problem;
    }
}
