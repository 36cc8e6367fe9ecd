package klondike.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --log}: where a command writes its move log. */
final class LogOption {
    @Option(names = "--log", paramLabel = "FILE", description = "Write the moves as a move log; - for standard output.")
    private @Nullable String file;

    boolean isGiven() {
        return file != null;
    }

    /** Whether standard output is to hold the log and nothing else. */
    boolean takesStandardOutput() {
        return Inputs.STANDARD.equals(file);
    }

    /** Fails now if the file cannot be written later. What it holds stays until then. */
    void checkWritable() {
        writeFile("", StandardOpenOption.APPEND);
    }

    void write(String log, Console console) {
        if (takesStandardOutput()) {
            console.print(log);
        }
        writeFile(log, StandardOpenOption.TRUNCATE_EXISTING);
    }

    private void writeFile(String text, StandardOpenOption mode) {
        if (file != null && !takesStandardOutput()) {
            try {
                Files.writeString(Inputs.path(file), text, StandardOpenOption.CREATE, mode);
            } catch (IOException failure) {
                throw UserError.cannot("write", file, failure);
            }
        }
    }
}
