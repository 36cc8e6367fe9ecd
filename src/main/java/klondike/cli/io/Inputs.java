package klondike.cli.io;

import java.io.BufferedInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.zip.GZIPInputStream;
import klondike.deal.text.SeedText;
import klondike.flags.FlagWords;
import klondike.format.Code;
import klondike.format.FormatException;
import klondike.format.text.CardText;
import klondike.format.text.Line;
import klondike.format.text.TextInput;
import klondike.service.options.UserError;

/** Reads what an argument names: a file, standard input, or for a deal the argument itself. */
public final class Inputs {
    /** The file name that stands for standard input or standard output. */
    public static final String STANDARD = "-";

    public static final String DEAL_HELP =
            "A seed such as 42 or pysol:24, a deal or position line, a file, or - for standard input.";

    private static final String EXAMPLE =
            ". A position is seven columns, the waste, the stock and the foundations, as in"
                    + " 'KS | ?? QH | | | | | | ?? KD | ?? | QS JH TD KC'. For a new game, its seven face-up cards will do: '9D AS JC 6D JH AH JD'";

    /** Reads a value from the bytes of a file. */
    public interface StreamParser<T> {
        T parse(InputStream bytes) throws IOException;
    }

    private Inputs() {}

    /** Reads a {@code DEAL} argument. A number is always a seed, even if a file has that name. */
    public static <T> T deal(String argument, Console console, Function<String, T> parser) {
        return deal(argument, console, Long.MAX_VALUE, parser);
    }

    /** Reads a {@code DEAL} argument, and refuses a file whose text needs more than this many bytes of memory. */
    public static <T> T deal(String argument, Console console, long memory, Function<String, T> parser) {
        if (argument.equals(STANDARD) || exists(argument) && !argument.matches("-?\\d+")) {
            return file(argument, console, memory, parser);
        }
        try {
            return parser.apply(argument);
        } catch (FormatException wrong) {
            if (wrong.code() != Code.BAD_INPUT && wrong.code() != Code.NEEDS_CARDS) {
                throw new UserError(FlagWords.of(wrong.atLine(0)));
            }
            boolean looksLikePath = !argument.contains("://")
                    && !SeedText.resemblesGreenFelt(argument)
                    && !argument.contains("\n")
                    && argument.matches("[^|]*[/\\\\].*|[^|:]*\\.\\p{Alpha}\\w*");
            String example = isTypedPosition(argument) && !argument.contains("\n") ? EXAMPLE : "";
            throw new UserError(
                    looksLikePath ? "cannot read " + argument + ": no such file" : wrong.problem() + example);
        }
    }

    /** Whether a {@code DEAL} argument spells out cards, and does not name a seed or a file. */
    public static boolean isTypedPosition(String argument) {
        boolean hasCards = argument.contains("|")
                || Line.words(argument).stream()
                                .filter(word -> word.matches("(?i)" + CardText.PATTERN))
                                .count()
                        > 2;
        return hasCards && !exists(argument);
    }

    /** Parses the whole of a file, in at most this many bytes of memory, and names it in any error. */
    public static <T> T file(String name, Console console, long memory, Function<String, T> parser) {
        return stream(name, console, bytes -> parser.apply(TextInput.read(bytes, memory)));
    }

    /** Reads a file of any length that is no picture, and names it in any error. */
    public static <T> T stream(String name, Console console, StreamParser<T> parser) {
        return anyFile(name, console, bytes -> parser.parse(new NoPictureInput(bytes)));
    }

    /** The same for a file of any kind. */
    public static <T> T anyFile(String name, Console console, StreamParser<T> parser) {
        try (InputStream bytes = name.equals(STANDARD) ? console.in() : Files.newInputStream(path(name))) {
            return parser.parse(bytes);
        } catch (FormatException wrong) {
            throw new UserError(label(name) + ": " + FlagWords.of(wrong));
        } catch (CharConversionException wrong) {
            throw new UserError(label(name) + ": " + wrong.getMessage());
        } catch (IOException failure) {
            throw FileErrors.cannot("read", label(name), failure);
        }
    }

    /** The file itself, or the CSV files and Spark part files in a folder, in the order of their names. */
    public static List<String> csvFiles(String name) {
        return files(name, "{[!._]*.csv,[!._]*.CSV,part-[0-9]*}");
    }

    /** The files in a folder that are not hidden. A deal's file may have any name. */
    public static List<String> dealFiles(String folder) {
        return files(folder, "[!.]*").stream()
                .filter(file -> !Files.isDirectory(path(file)))
                .toList();
    }

    public static List<String> logFiles(String name) {
        return someFiles(name, "[!.]*.{[lL][oO][gG],[tT][xX][tT]}", "*.log or *.txt");
    }

    public static List<String> proofFiles(String name) {
        return someFiles(name, "[!.]*.{proof,proof.gz}", "*.proof or *.proof.gz");
    }

    /** Like {@link #files}, but a folder with none is an error, since it must not pass for checked. */
    private static List<String> someFiles(String name, String glob, String inWords) {
        List<String> files = files(name, glob);
        if (files.isEmpty()) {
            throw new UserError(name + ": this folder has no file named " + inWords);
        }
        return files;
    }

    /** The file itself, or the files in a folder that match a glob, in the order of their names. */
    private static List<String> files(String name, String glob) {
        if (name.equals(STANDARD) || !Files.isDirectory(path(name))) {
            return List.of(name);
        }
        List<String> files = new ArrayList<>();
        try (DirectoryStream<Path> folder = Files.newDirectoryStream(path(name), glob)) {
            folder.forEach(file -> files.add(file.toString()));
        } catch (IOException failure) {
            throw FileErrors.cannot("read", name, failure);
        }
        Collections.sort(files);
        return files;
    }

    /** Undoes gzip if the bytes start as its files do. Standard input has no name to tell that by. */
    static InputStream decompressed(InputStream bytes) throws IOException {
        InputStream buffered = new BufferedInputStream(bytes);
        buffered.mark(2);
        int magic = buffered.read() | (buffered.read() << 8);
        buffered.reset();
        return magic == GZIPInputStream.GZIP_MAGIC ? new GZIPInputStream(buffered) : buffered;
    }

    public static boolean isSameFile(String one, String other) {
        try {
            return !one.equals(STANDARD) && Files.isSameFile(path(one), path(other));
        } catch (IOException missing) {
            return false;
        }
    }

    public static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException wrong) {
            throw new UserError("'" + name + "' cannot be a file name here: " + wrong.getReason());
        }
    }

    /** What a message calls the file. */
    public static String label(String name) {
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
