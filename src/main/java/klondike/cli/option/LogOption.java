package klondike.cli.option;

import java.nio.file.Path;
import java.util.Optional;
import klondike.cli.io.Console;
import klondike.cli.io.Inputs;
import klondike.cli.io.Outputs;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --log}: where a command writes its move log. */
public final class LogOption {
    @Option(names = "--log", paramLabel = "FILE", description = "Write the moves as a move log; - for standard output.")
    private @Nullable String file;

    public boolean isGiven() {
        return file != null;
    }

    /** Whether standard output is to hold the log and nothing else. */
    public boolean takesStandardOutput() {
        return Inputs.STANDARD.equals(file);
    }

    public void checkWritable() {
        path().ifPresent(Outputs::checkWritable);
    }

    public void write(String log, Console console) {
        if (takesStandardOutput()) {
            console.print(log);
        }
        path().ifPresent(path -> Outputs.write(path, log));
    }

    /** The file, unless it is standard output. */
    public Optional<Path> path() {
        return Optional.ofNullable(file).filter(name -> !takesStandardOutput()).map(Inputs::path);
    }
}
