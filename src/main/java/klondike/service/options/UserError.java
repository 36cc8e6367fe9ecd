package klondike.service.options;

import java.util.function.Supplier;

/** Bad usage, input or I/O: it is shown as one message, with no stack trace. */
public final class UserError extends RuntimeException {
    public UserError(String message) {
        super(message);
    }

    /** Passes an option's value to the library, and names the option in the error if the library refuses it. */
    public static <T> T checking(String option, Supplier<T> use) {
        try {
            return use.get();
        } catch (IllegalArgumentException refused) {
            throw new UserError(option + ": " + refused.getMessage());
        }
    }
}
