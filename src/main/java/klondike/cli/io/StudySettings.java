package klondike.cli.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The options that shape a batch but cannot be seen in its rows. A {@link SettingsFile} keeps them.
 *
 * @param effort that of the blind player, if there is one
 * @param logs the folder for move logs, which must exist
 * @param proofs the folder for proofs, which must exist
 */
public record StudySettings(OptionalInt effort, boolean shorten, Optional<Path> logs, Optional<Path> proofs) {
    /** The options in words. A folder beside the file is named as seen from there, so that the two can be moved together. */
    String describe(Path file) throws IOException {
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
