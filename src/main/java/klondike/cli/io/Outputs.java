package klondike.cli.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Writes whole files, and names them in any error. */
public final class Outputs {
    private Outputs() {}

    /** Fails before any work is done if the file cannot be written. It neither changes the file nor leaves a new one. */
    public static void checkWritable(Path file) {
        try {
            if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                Files.delete(Files.createFile(file));
            } else if (Files.isRegularFile(file) || Files.isDirectory(file)) {
                Files.newOutputStream(file, StandardOpenOption.APPEND).close();
            }
        } catch (IOException failure) {
            throw UserError.cannot("write", file, failure);
        }
    }

    /** Replaces a file by a rename, so that a crash or a full disk leaves the old one whole. */
    public static void write(Path file, String text) {
        try {
            if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                replace(file, text);
            } else {
                Files.writeString(file, text);
            }
        } catch (IOException failure) {
            throw UserError.cannot("write", file, failure);
        }
    }

    private static void replace(Path file, String text) throws IOException {
        Path draft = file.resolveSibling(
                "." + file.getFileName() + "." + ProcessHandle.current().pid());
        try {
            Files.writeString(Files.copy(file, draft, StandardCopyOption.REPLACE_EXISTING), text);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
