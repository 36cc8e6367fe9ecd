package klondike.cli.option;

import java.nio.file.Path;
import java.util.Optional;
import klondike.cli.io.Inputs;
import klondike.cli.io.Outputs;
import org.jspecify.annotations.Nullable;

/** An option that names a file to write, or {@code -} for standard output. */
public abstract class OutputOption {
    /** The option's value, if it was given. */
    abstract @Nullable String name();

    public boolean isGiven() {
        return name() != null;
    }

    /** Whether standard output is to hold this text and nothing else. */
    public boolean takesStandardOutput() {
        return Inputs.STANDARD.equals(name());
    }

    /** Call this before standard input is read and closed, so that a file which is redirected to it is noticed. */
    public void checkWritable() {
        path().ifPresent(Outputs::checkWritable);
    }

    /** The file, unless it is standard output. */
    public Optional<Path> path() {
        return Optional.ofNullable(name())
                .filter(name -> !takesStandardOutput())
                .map(Inputs::path);
    }
}
