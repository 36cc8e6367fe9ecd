package klondike.cli.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import klondike.format.FormatException;
import klondike.format.GameReader;
import klondike.format.text.Line;
import klondike.format.text.TextInput;
import klondike.service.options.UserError;
import klondike.study.ResultReader;
import klondike.study.Row;

/**
 * The hidden file beside a result file that holds its {@link StudySettings}. That leaves the result file plain CSV, and
 * keeps the settings out of a pattern such as {@code results/*}.
 *
 * <p>A result file can be renamed or replaced, so the settings also hold a <i>mark</i> of each of its first rows. They count
 * only for rows with those marks, under whatever name. Settings that cannot be read or written never stop a run.
 */
public final class SettingsFile {
    private static final String HEADING = "# The options that klondike batch --resume checks";
    private static final String MARKS = "rows:";
    private static final int MARKED_ROWS = 8;
    private static final Pattern EFFORT = Pattern.compile("--effort (\\d{1,9}),");

    /** What one settings file says. One of the first version has no marks. */
    private record Recorded(Path file, String options, List<String> marks) {
        boolean fits(List<String> rows) {
            int shared = Math.min(marks.size(), rows.size());
            return marks.subList(0, shared).equals(rows.subList(0, shared));
        }
    }

    private final Path results;
    private final Path file;
    private final String options;
    private final Console console;
    private final List<String> marks = new ArrayList<>();
    private boolean unwritable;

    public SettingsFile(Path results, StudySettings settings, Console console) throws IOException {
        this.results = results;
        this.file = fileFor(results);
        this.options = settings.describe(file).strip();
        this.console = console;
    }

    /** The blind player's effort in a result file, if that is on record. */
    public static OptionalInt effortOf(String name) {
        if (name.equals(Inputs.STANDARD) || !Files.isRegularFile(Inputs.path(name))) {
            return OptionalInt.empty();
        }
        try (InputStream bytes = Files.newInputStream(Inputs.path(name))) {
            ResultReader rows = new ResultReader(bytes, new GameReader());
            List<String> marks = Stream.generate(rows::next)
                    .limit(MARKED_ROWS)
                    .flatMap(Optional::stream)
                    .map(SettingsFile::mark)
                    .toList();
            Matcher effort = EFFORT.matcher(find(fileFor(Inputs.path(name)), marks)
                    .map(Recorded::options)
                    .orElse(""));
            return effort.lookingAt() ? OptionalInt.of(Integer.parseInt(effort.group(1))) : OptionalInt.empty();
        } catch (IOException | FormatException reportedWhenTheRowsAreRead) {
            return OptionalInt.empty();
        }
    }

    /** Takes a row that the result file already has. Returns whether it was marked. */
    public boolean note(Row row) {
        return marks.size() < MARKED_ROWS && marks.add(mark(row));
    }

    /** Takes a row that has just been added to the result file. */
    public void noteAndSave(Row row) {
        if (note(row)) {
            save();
        }
    }

    /** Fails if the rows noted so far were made with other settings, and warns if theirs are not on record. */
    public void checkAndSave() {
        if (marks.isEmpty()) {
            return;
        }
        Optional<Recorded> recorded = find(file, marks);
        if (recorded.isEmpty()) {
            console.message(
                    "warning: the options that made " + results + " are not on record; going on with " + options);
        } else if (!recorded.get().options.equals(options)) {
            throw new UserError("cannot resume " + results + ": its rows were made with (" + recorded.get().options
                    + ") and this run has (" + options + "); give the same options, or delete " + recorded.get().file
                    + " to mix the two");
        }
        save();
    }

    private void save() {
        String text = HEADING + "\n" + options + "\n" + MARKS + " " + String.join(" ", marks) + "\n";
        // Ctrl-C interrupts this thread, which would make the write fail.
        boolean interrupted = Thread.interrupted();
        try {
            Outputs.write(file, text, old -> old.contains(HEADING), console);
        } catch (UserError failure) {
            if (!unwritable) {
                console.message("warning: " + failure.getMessage() + "; --resume will not know this run's options");
            }
            unwritable = true;
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** A row's time is part of its mark, since that differs between runs even where all else is the same. */
    private static String mark(Row row) {
        String cells = row.deal() + " " + row.millis() + " " + row.moves().orElse(0) + " "
                + row.blindWon().orElse(false);
        return Integer.toHexString(cells.hashCode());
    }

    private static Path fileFor(Path results) throws IOException {
        Path target = Outputs.target(results);
        return target.resolveSibling("." + target.getFileName() + ".settings");
    }

    /** The settings of some rows: those in their own file, or else those that a rename has left under another name. */
    private static Optional<Recorded> find(Path own, List<String> marks) {
        return read(own).filter(recorded -> recorded.fits(marks)).or(() -> {
            try (Stream<Path> folder = Files.list(own.resolveSibling("."))) {
                return folder.filter(other -> other.toString().endsWith(".settings"))
                        .sorted()
                        .flatMap(other -> read(other.normalize()).stream())
                        .filter(recorded -> !recorded.marks.isEmpty() && recorded.fits(marks))
                        .findFirst();
            } catch (IOException unreadable) {
                return Optional.empty();
            }
        });
    }

    private static Optional<Recorded> read(Path file) {
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        try (InputStream bytes = Files.newInputStream(file)) {
            List<String> lines = TextInput.read(bytes, 0)
                    .lines()
                    .map(String::strip)
                    .filter(line -> !line.isEmpty())
                    .toList();
            if (lines.size() < 2 || !lines.get(0).equals(HEADING)) {
                return Optional.empty();
            }
            return Optional.of(new Recorded(
                    file,
                    lines.get(1),
                    lines.size() > 2 ? Line.words(lines.get(2).replace(MARKS, "")) : List.of()));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }
}
