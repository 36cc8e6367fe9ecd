package klondike.cli.option;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import klondike.cli.io.CheckedOutput;
import klondike.cli.io.Console;
import klondike.cli.io.Inputs;
import klondike.cli.io.UserError;
import klondike.deal.Deal;
import klondike.format.FormatException;
import klondike.study.Row;
import klondike.study.results.ResultResumer;
import picocli.CommandLine.Option;

/** {@code --out}, {@code --force} and {@code --resume}: where result rows go, and what to do if that file exists. */
public final class ResultFileOptions {
    /** A file that is ready for more rows, and whether it already has its header row. */
    public record OpenResultFile(CheckedOutput stream, boolean hasHeader) {}

    @Option(names = "--out", paramLabel = "FILE", description = "Write here, and not to standard output.")
    private String name = Inputs.STANDARD;

    @Option(names = "--force", description = "Overwrite the file if it exists.")
    private boolean force;

    @Option(names = "--resume", description = "Continue the file from its last whole row.")
    private boolean resume;

    public boolean isStandardOutput() {
        return name.equals(Inputs.STANDARD);
    }

    /** Whether a run that is cut off can be continued. */
    public boolean isResumable() {
        return !isStandardOutput() && Files.isRegularFile(Inputs.path(name));
    }

    public void requireOtherThan(String input) {
        if (Inputs.isSameFile(name, input)) {
            throw new UserError(
                    "--out would overwrite the deals being read; write to another file, and merge the two with rate --from");
        }
    }

    /**
     * Opens the file. With {@code --resume}, each row that it already has is given to {@code kept}, and that row's deal is
     * taken from {@code deals}, which is left with those still to be solved.
     */
    public OpenResultFile open(Console console, List<String> columns, Iterator<Deal> deals, Consumer<Row> kept) {
        if (resume && (force || isStandardOutput())) {
            throw new UserError(force ? "give --force or --resume, not both" : "--resume needs --out FILE");
        }
        if (isStandardOutput()) {
            return new OpenResultFile(console.checkedOut(), false);
        }
        Path path = Inputs.path(name);
        try {
            if (Files.exists(path) && !Files.isRegularFile(path)) {
                return new OpenResultFile(new CheckedOutput(Files.newOutputStream(path), name), false);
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

    /**
     * Locks the file against other runs until it is closed, and then empties or resumes it. Rows are written through a stream,
     * because Ctrl-C interrupts this thread, and an interrupt would close a {@code FileChannel}.
     */
    private OpenResultFile prepare(
            RandomAccessFile file, List<String> columns, Iterator<Deal> deals, Consumer<Row> kept) throws IOException {
        try {
            if (!tryLock(file)) {
                throw new UserError("another run is writing " + name);
            }
            if (resume) {
                ResultResumer.skipFinished(file, columns, deals, kept);
            } else {
                file.setLength(0);
            }
            return new OpenResultFile(new CheckedOutput(new FileOutputStream(file.getFD()), name), file.length() > 0);
        } catch (IOException | RuntimeException failure) {
            file.close();
            throw failure;
        }
    }

    /** Tries to take the lock. It is on a byte far past the end, so that Windows still lets others read the rows. */
    private static boolean tryLock(RandomAccessFile file) {
        try {
            return file.getChannel().tryLock(Long.MAX_VALUE - 1, 1, false) != null;
        } catch (IOException fileSystemWithoutLocks) {
            return true;
        }
    }
}
