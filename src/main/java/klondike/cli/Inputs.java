package klondike.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.Function;
import klondike.format.FormatException;
import klondike.format.TextInput;

/** Reads what an argument names: a file, standard input, or for a deal the argument itself. */
final class Inputs {
    static final String STANDARD = "-";
    static final String DEAL_HELP = "A seed such as 42, a deal or position line, a file, or - for standard input.";

    private Inputs() {}

    /** Reads a {@code DEAL} argument. A number is always a seed, even if a file has that name. */
    static <T> T deal(String argument, Console console, Function<String, T> parser) {
        if (argument.equals(STANDARD) || !argument.matches("-?\\d+") && exists(argument)) {
            return file(argument, console, parser);
        }
        try {
            return parser.apply(argument);
        } catch (FormatException wrong) {
            boolean looksLikePath = argument.matches("[^|]*[/\\\\].*|[^|:]*\\.\\p{Alpha}\\w*");
            throw new UserError(looksLikePath ? "cannot read " + argument + ": no such file" : wrong.problem());
        }
    }

    /** Parses the whole of a file, and names it in any error. */
    static <T> T file(String name, Console console, Function<String, T> parser) {
        try (InputStream bytes = open(name, console)) {
            return parser.apply(TextInput.read(bytes));
        } catch (IOException failure) {
            throw UserError.cannot("read", label(name), failure);
        } catch (FormatException wrong) {
            throw new UserError(label(name) + ": " + wrong.getMessage());
        }
    }

    static InputStream open(String name, Console console) throws IOException {
        return name.equals(STANDARD) ? console.in() : Files.newInputStream(path(name));
    }

    static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException wrong) {
            throw new UserError("'" + name + "' cannot be a file name here: " + wrong.getReason());
        }
    }

    static String label(String name) {
        return name.equals(STANDARD) ? "standard input" : name;
    }

    private static boolean exists(String name) {
        try {
            return !name.isEmpty() && Files.exists(Path.of(name));
        } catch (InvalidPathException notAPath) {
            return false;
        }
    }
}
