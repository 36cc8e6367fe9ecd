package klondike.cli.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import klondike.service.options.UserError;

/** Puts a failure to read or write in words. */
public final class FileErrors {
    private FileErrors() {}

    /** Such as "cannot read deals.txt: no such file or folder". */
    public static UserError cannot(String action, Object file, IOException cause) {
        return new UserError("cannot " + action + " " + file + ": " + describe(cause));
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
