package klondike.cli.option;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import klondike.cli.io.CheckedOutput;
import klondike.cli.io.Console;
import klondike.cli.io.FileErrors;
import klondike.cli.io.Inputs;
import klondike.cli.io.Outputs;
import klondike.cli.io.SettingsFile;
import klondike.cli.io.StudySettings;
import klondike.deal.Deal;
import klondike.format.FormatException;
import klondike.format.GameReader;
import klondike.service.options.UserError;
import klondike.study.ResultReader;
import klondike.study.Row;
import klondike.study.csv.CsvText;
import klondike.study.csv.FeatureColumns;
import klondike.study.resume.ResultResumer;
import picocli.CommandLine.Option;

/** {@code --out}, {@code --force} and {@code --resume}: where result rows go, and what to do if that file exists. */
public final class ResultFileOptions {
    private static final Pattern HEADER =
            Pattern.compile("deal,draw(,passes)?(,back)?(,goal)?(,max-moves)?,verdict,moves,nodes,millis"
                    + "(,blind(,stock)?(,scoring,score)?)?"
                    + "(,difficulty)?(,home)?(,patterns)?(," + String.join(",", FeatureColumns.NAMES) + ")?(,file)?\n");

    /** A file that is ready for more rows, whether it already has its header row, and its settings file if it has one. */
    public record OpenResultFile(CheckedOutput stream, boolean hasHeader, Optional<SettingsFile> settings) {}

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

    /** Whether this is the file that {@code --resume} continues. */
    public boolean resumes(String file) {
        return resume && Inputs.isSameFile(name, file);
    }

    /** Whether {@code --resume} continues a file that has these columns and no others. */
    public boolean resumesWithJust(List<String> columns) {
        if (!resume || !isResumable()) {
            return false;
        }
        try (InputStream bytes = Files.newInputStream(Inputs.path(name))) {
            return new ResultReader(bytes, new GameReader()).columns().equals(columns);
        } catch (IOException | FormatException reportedWhenItIsOpened) {
            return false;
        }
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
    public OpenResultFile open(
            Console console,
            List<String> columns,
            StudySettings settings,
            Iterator<Deal> deals,
            BiConsumer<Row, Deal> kept) {
        if (resume && (force || isStandardOutput())) {
            throw new UserError(force ? "give --force or --resume, not both" : "--resume needs --out FILE");
        }
        if (isStandardOutput()) {
            return new OpenResultFile(console.checkedOut(), false, Optional.empty());
        }
        Path path = Inputs.path(name);
        try {
            Outputs.checkNotInUse(path);
            if (Outputs.isStream(path)) {
                return new OpenResultFile(Outputs.openStream(path), false, Optional.empty());
            }
            if (force) {
                Outputs.write(path, "", old -> isResultFile(old, columns), console);
            } else if (!resume) {
                Files.createFile(path);
            }
            // Rows go through a stream, because Ctrl-C interrupts this thread, and that would close a FileChannel.
            RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw");
            try {
                Outputs.lock(file.getChannel(), path, false);
                SettingsFile record = new SettingsFile(path, settings, console);
                long whole = ResultResumer.skipFinished(file, columns, deals, (row, deal) -> {
                    record.note(row);
                    kept.accept(row, deal);
                });
                record.checkAndSave();
                file.setLength(whole);
                file.seek(whole);
                return new OpenResultFile(
                        new CheckedOutput(new FileOutputStream(file.getFD()), name), whole > 0, Optional.of(record));
            } catch (IOException | RuntimeException failure) {
                file.close();
                throw failure;
            }
        } catch (FileAlreadyExistsException exists) {
            throw new UserError(name + " exists; give --resume to continue it, or --force to overwrite it");
        } catch (IOException failure) {
            throw FileErrors.cannot("write", name, failure);
        } catch (FormatException other) {
            throw new UserError("cannot resume " + name + ": " + other.getMessage());
        }
    }

    /** Whether a text starts with a header just as {@code batch} writes it. One with columns of the user's does only if this run keeps the same. */
    private static boolean isResultFile(String text, List<String> columns) {
        return HEADER.matcher(text).lookingAt() || text.startsWith(CsvText.header(columns));
    }
}
