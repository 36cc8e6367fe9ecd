package klondike.cli;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import klondike.deal.Deal;
import klondike.format.FormatException;
import klondike.study.Row;
import klondike.study.files.Resume;
import picocli.CommandLine.Option;

/** {@code --out}, and what to do if that file is there already. */
final class ResultFile {
    /** An open file, and whether it has its header. */
    record Opened(CheckedOutput sink, boolean hasHeader) {}

    @Option(names = "--out", paramLabel = "FILE", description = "Write here, and not to standard output.")
    private String name = Inputs.STANDARD;

    @Option(names = "--force", description = "Overwrite the file if it exists.")
    private boolean force;

    @Option(names = "--resume", description = "Continue the file from its last whole row.")
    private boolean resume;

    boolean isStandardOutput() {
        return name.equals(Inputs.STANDARD);
    }

    /** Whether a run that is cut off can be continued. */
    boolean isResumable() {
        return !isStandardOutput() && Files.isRegularFile(Inputs.path(name));
    }

    void requireOtherThan(String input) {
        if (Inputs.isSameFile(name, input)) {
            throw new UserError(
                    "--out would overwrite the deals being read; write to another file, and merge the two with rate --from");
        }
    }

    /** With {@code --resume}, moves the deals past the rows that the file has, and hands those over. */
    Opened open(Console console, List<String> columns, Iterator<Deal> deals, Consumer<Row> kept) {
        if (resume && (force || isStandardOutput())) {
            throw new UserError(force ? "give --force or --resume, not both" : "--resume needs --out FILE");
        }
        if (isStandardOutput()) {
            return new Opened(console.sink(), false);
        }
        Path path = Inputs.path(name);
        try {
            if (Files.exists(path) && !Files.isRegularFile(path)) {
                return new Opened(new CheckedOutput(Files.newOutputStream(path), name), false);
            }
            if (!force && !resume) {
                Files.createFile(path);
            }
            return prepare(new RandomAccessFile(path.toFile(), "rw"), columns, deals, kept);
        } catch (FileAlreadyExistsException exists) {
            throw new UserError(name + " exists; give --resume to continue it, or --force to overwrite it");
        } catch (IOException failure) {
            throw UserError.cannot("write", name, failure);
        } catch (FormatException other) {
            throw new UserError("cannot resume " + name + ": " + other.getMessage());
        }
    }

    /** The lock lasts until the file is closed. Writes go by a stream, because an interrupt would close a channel. */
    private Opened prepare(RandomAccessFile file, List<String> columns, Iterator<Deal> deals, Consumer<Row> kept)
            throws IOException {
        try {
            if (isLockedByAnother(file)) {
                throw new UserError("another run is writing " + name);
            }
            if (resume) {
                Resume.skipFinished(file, columns, deals, kept);
            } else {
                file.setLength(0);
            }
            return new Opened(new CheckedOutput(new FileOutputStream(file.getFD()), name), file.length() > 0);
        } catch (IOException | RuntimeException failure) {
            file.close();
            throw failure;
        }
    }

    /** The lock is on a byte far past the end, so that Windows still lets others read the rows. */
    private static boolean isLockedByAnother(RandomAccessFile file) {
        try {
            return file.getChannel().tryLock(Long.MAX_VALUE - 1, 1, false) == null;
        } catch (IOException fileSystemWithoutLocks) {
            return false;
        }
    }
}
