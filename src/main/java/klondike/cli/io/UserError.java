package klondike.cli.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.function.Supplier;

/** Bad usage, input or I/O: shown as one message with no stack trace, and ends the run with status 2. */
public final class UserError extends RuntimeException {
    public UserError(String message) {
        super(message);
    }

    /** Such as "cannot read deals.txt: no such file or folder". */
    public static UserError cannot(String action, Object file, IOException cause) {
        return new UserError("cannot " + action + " " + file + ": " + describe(cause));
    }

    /** Passes an option's value to the library, and names the option in the error if the library refuses it. */
    public static <T> T checking(String option, Supplier<T> use) {
        try {
            return use.get();
        } catch (IllegalArgumentException refused) {
            throw new UserError(option + ": " + refused.getMessage());
        }
    }

    private static String describe(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof FileAlreadyExistsException) {
            return "a file has that name";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        return failure instanceof FileSystemException system && system.getReason() != null
                ? system.getReason()
                : String.valueOf(failure.getMessage());
    }
}
