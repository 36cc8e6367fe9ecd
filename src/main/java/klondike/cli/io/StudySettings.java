package klondike.cli.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The options that shape a batch but cannot be seen in its rows. They are kept for {@code --resume} in a hidden file
 * beside the result file, which leaves the result file plain CSV and keeps them out of a pattern such as {@code results/*}.
 *
 * @param effort that of the blind player, if there is one
 * @param logs the folder for move logs, which must exist
 * @param proofs the folder for proofs, which must exist
 */
public record StudySettings(OptionalInt effort, boolean shorten, Optional<Path> logs, Optional<Path> proofs) {
    private static final String HEADING = "# The options that klondike batch --resume checks\n";

    /** Records these settings as those of a result file. */
    public void save(Path results, Console console) throws IOException {
        Path file = fileFor(results);
        Outputs.write(file, HEADING + describe(file) + "\n", old -> old.startsWith(HEADING), console);
    }

    /** Fails if the rows of a result file were made with other settings, and warns if theirs are not on record. */
    public void check(Path results, Console console) {
        try {
            Path file = fileFor(results);
            if (!Files.exists(file)) {
                console.message("warning: the options that made " + results + " are not on record; going on with "
                        + describe(file));
                return;
            }
            String recorded = Files.readString(file).replace(HEADING, "").strip();
            String current = describe(file).strip();
            if (!recorded.equals(current)) {
                throw new UserError("cannot resume " + results + ": its rows were made with (" + recorded
                        + ") and this run has (" + current + "); give the same options, or delete " + file
                        + " to mix the two");
            }
        } catch (IOException failure) {
            throw UserError.cannot("read the settings of", results, failure);
        }
    }

    private static Path fileFor(Path results) throws IOException {
        Path target = Outputs.target(results);
        return target.resolveSibling("." + target.getFileName() + ".settings");
    }

    /** A folder beside the file is named as seen from there, so that the two can be moved together. */
    private String describe(Path file) throws IOException {
        List<String> options = new ArrayList<>();
        effort.ifPresent(samples -> options.add("--effort " + samples));
        options.add(shorten ? "--shorten" : "no --shorten");
        Path home = file.resolveSibling(".").toRealPath();
        options.add(
                logs.isEmpty()
                        ? "no --logs"
                        : "--logs " + relative(home, logs.get().toRealPath()));
        if (proofs.isPresent()) {
            options.add("--proofs " + relative(home, proofs.get().toRealPath()));
        }
        return String.join(", ", options);
    }

    private static String relative(Path home, Path folder) {
        if (folder.equals(home)) {
            return ".";
        }
        return (folder.startsWith(home) ? home.relativize(folder) : folder).toString();
    }
}
