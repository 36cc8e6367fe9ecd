package klondike.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Predicate;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import java.util.zip.GZIPOutputStream;
import klondike.service.options.UserError;

/**
 * The one way in which commands write files. A command replaces only its own earlier output, and first copies anything
 * else aside. A file that is locked or is on standard input is refused. The new text takes the file's place by a rename,
 * so a crash or a full disk leaves the old file whole, and a program that is reading the old file can finish.
 */
public final class Outputs {
    /** How much of an old file is read, beyond the length of the new text, to tell whose it is. */
    private static final int EXTRA_BYTES = 1 << 20;

    /** As many symbolic links as Linux follows before it reports a loop. */
    private static final int MAX_LINKS = 40;

    /** A text that is produced piece by piece, since it may be too long to hold in memory. It ends with a line feed. */
    public interface LongText {
        void writeTo(Appendable out) throws IOException;
    }

    /** Writes the bytes of a new file. */
    private interface FileContent {
        void writeTo(OutputStream out) throws IOException;
    }

    /** What becomes of a file that is to be written over. */
    private enum OldFile {
        GOES,
        IS_COPIED,
        STAYS
    }

    /** Decides that, given the finished draft of the new file. */
    private interface OldFileJudge {
        OldFile fate(Path draft) throws IOException;
    }

    private Outputs() {}

    /** Fails before any work is done if the file cannot be written. It neither changes the file nor leaves a new one. */
    public static void checkWritable(Path file) {
        try {
            checkNotInUse(file);
            if (!isStream(file)) {
                Files.delete(Files.createFile(draftFor(target(file))));
            }
        } catch (IOException failure) {
            throw FileErrors.cannot("write", file, failure);
        }
    }

    /** Like {@link #write(Path, String, Predicate)}, and says so if the old file had to be copied aside. */
    public static void write(Path file, String text, Predicate<String> isOwn, Console console) {
        write(file, text, isOwn).ifPresent(copy -> reportCopy(file, copy, console));
    }

    /**
     * Writes a whole file with no stamp, and returns the copy of the old one if it made one.
     *
     * @param isOwn tells from the text of the old file, of which it gets at least the first megabyte, whether it is this
     *     command's earlier output
     */
    public static Optional<Path> write(Path file, String text, Predicate<String> isOwn) {
        try {
            return write(file, out -> out.write(text.getBytes(UTF_8)), draft -> {
                try (InputStream bytes = Files.newInputStream(file)) {
                    String old = new String(bytes.readNBytes(text.length() + EXTRA_BYTES), UTF_8);
                    return old.equals(text) || isOwn.test(old) ? OldFile.GOES : OldFile.IS_COPIED;
                }
            });
        } catch (IOException failure) {
            throw FileErrors.cannot("write", file, failure);
        }
    }

    /**
     * Writes a log, a proof or a report with its stamp, and says so if the old file had to be copied aside.
     *
     * @param isInput whether the command has read this file, which is then kept even if it has the stamp
     */
    public static void write(Path file, LongText text, Stamp stamp, boolean isInput, Console console) {
        boolean gzip = stamp.mayBeCompressed() && file.toString().endsWith(".gz");
        try {
            boolean plain = isStream(file);
            FileContent content = raw -> {
                try (CheckedOutputStream out =
                        new CheckedOutputStream(gzip ? new GZIPOutputStream(raw, 1 << 16) : raw, new CRC32())) {
                    encode(text, out);
                    out.write(
                            plain ? new byte[0] : stamp.line(out.getChecksum()).getBytes(UTF_8));
                }
            };
            write(file, content, draft -> {
                        long common = Files.mismatch(draft, file);
                        // Someone else's file that has this very text gets no stamp, which would let the next run
                        // replace it.
                        if (common < 0 || common == Files.size(file) && common + stamp.length() == Files.size(draft)) {
                            return OldFile.STAYS;
                        }
                        return !isInput && stamp.isOn(file) ? OldFile.GOES : OldFile.IS_COPIED;
                    })
                    .ifPresent(copy -> reportCopy(file, copy, console));
        } catch (IOException failure) {
            throw FileErrors.cannot("write", file, failure);
        }
    }

    /** Writes a long text to standard output. If that is a pipe that has been closed, the command goes on to its usual exit status. */
    public static void printLong(LongText text, Console console) {
        try {
            encode(text, console.checkedOut());
        } catch (CheckedOutput.ClosedPipe unread) {
            // The reader wants no more output, which is not an error.
        } catch (IOException failure) {
            throw FileErrors.cannot("write", "standard output", failure);
        }
    }

    private static void encode(LongText text, OutputStream out) throws IOException {
        Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        text.writeTo(writer);
        writer.flush();
    }

    private static void reportCopy(Path file, Path copy, Console console) {
        console.message("what " + file + " held before is now in " + copy);
    }

    /** Whether the name is that of a pipe, a device or an open descriptor such as {@code /dev/stdout}. These are only added to. */
    public static boolean isStream(Path file) throws IOException {
        return Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file)
                || links(file).stream().anyMatch(link -> link.startsWith("/dev/fd") || link.startsWith("/proc"));
    }

    /** Opens a file of which {@link #isStream} is true. */
    public static CheckedOutput openStream(Path file) throws IOException {
        // Opened again by name, a redirected stream would have two positions, and one text would overwrite the other.
        if (isSameFile(file, "/dev/stdout")) {
            return new CheckedOutput(keptOpen(FileDescriptor.out), file);
        }
        return new CheckedOutput(
                isSameFile(file, "/dev/stderr") ? keptOpen(FileDescriptor.err) : Files.newOutputStream(file, APPEND),
                file);
    }

    private static FileOutputStream keptOpen(FileDescriptor descriptor) {
        return new FileOutputStream(descriptor) {
            @Override
            public void close() {
                // The command may have more to print.
            }
        };
    }

    /**
     * Locks a file until its channel is closed, or fails if another run has locked it. The lock is on a byte far past the
     * end, so that Windows still lets others read the file.
     */
    public static void lock(FileChannel channel, Path file, boolean shared) {
        boolean free;
        try {
            free = channel.tryLock(Long.MAX_VALUE - 1, 1, shared) != null;
        } catch (OverlappingFileLockException lockedByThisProcess) {
            free = false;
        } catch (IOException fileSystemWithoutLocks) {
            free = true;
        }
        if (!free) {
            throw new UserError("another run is writing " + file);
        }
    }

    /** Fails if the file exists and is on standard input, locked, read-only or a folder. */
    public static void checkNotInUse(Path file) throws IOException {
        if (Files.isRegularFile(file) && isSameFile(file, "/dev/stdin")) {
            throw new UserError("cannot write " + file + ": it is being read as standard input; write to another file");
        }
        if (Files.exists(file) && !isStream(file)) {
            try (FileChannel channel = FileChannel.open(file, READ, WRITE)) {
                lock(channel, file, true);
            }
        }
    }

    /** The file that a name stands for once symbolic links are followed. It need not exist. */
    static Path target(Path file) throws IOException {
        List<Path> links = links(file);
        return links.get(links.size() - 1);
    }

    /** The name itself, and then each name that its symbolic links lead to. */
    private static List<Path> links(Path file) throws IOException {
        List<Path> links = new ArrayList<>(List.of(file));
        for (Path link = file; Files.isSymbolicLink(link); links.add(link)) {
            if (links.size() > MAX_LINKS) {
                throw new FileSystemException(file.toString(), null, "its symbolic links form a loop");
            }
            link = link.resolveSibling(Files.readSymbolicLink(link));
        }
        return links;
    }

    private static boolean isSameFile(Path file, String other) {
        try {
            return Files.isSameFile(file, Path.of(other));
        } catch (IOException missing) {
            return false;
        }
    }

    private static Optional<Path> write(Path file, FileContent content, OldFileJudge judge) throws IOException {
        checkNotInUse(file);
        if (isStream(file)) {
            try (OutputStream stream = openStream(file)) {
                content.writeTo(stream);
            } catch (CheckedOutput.ClosedPipe unread) {
                // The reader wants no more output, which is not an error.
            }
            return Optional.empty();
        }
        Path target = target(file);
        Path draft = Files.createFile(draftFor(target));
        try {
            PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
            if (old != null && Files.exists(target)) {
                Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
            }
            try (OutputStream out = Files.newOutputStream(draft)) {
                content.writeTo(out);
            }
            OldFile fate = Files.isRegularFile(file) && Files.size(file) > 0 ? judge.fate(draft) : OldFile.GOES;
            Optional<Path> copy = fate == OldFile.IS_COPIED ? Optional.of(copyAside(file)) : Optional.empty();
            if (fate != OldFile.STAYS) {
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            }
            return copy;
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static Path draftFor(Path target) {
        return target.resolveSibling(
                ".klondike-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
    }

    /** Copies a file to the first free numbered name, such as {@code game.1.log} for {@code game.log}. */
    private static Path copyAside(Path file) {
        String name = String.valueOf(file.getFileName());
        int extension = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
        for (int number = 1; ; number++) {
            try {
                return Files.copy(
                        file,
                        file.resolveSibling(name.substring(0, extension) + "." + number + name.substring(extension)));
            } catch (FileAlreadyExistsException taken) {
                // Try the next number.
            } catch (IOException failure) {
                throw FileErrors.cannot("keep a copy of", file, failure);
            }
        }
    }
}
