package klondike.engine.state;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.MissingResourceException;
import java.util.Objects;
import java.util.Properties;

/**
 * Rules that play so much alike that they share their fitted numbers: the weights of the move order, and the schedule.
 * Those are resources, which the programs in {@code benchmarks/} write.
 */
public enum RuleFamily {
    DRAW_ONE("draw1"),
    DRAW_ONE_ONE_PASS("draw1-one-pass"),
    DRAW_ONE_FEW_PASSES("draw1-few-passes"),
    DRAW_MORE("draw3"),
    DRAW_MORE_ONE_PASS("draw3-one-pass"),
    DRAW_MORE_FEW_PASSES("draw3-few-passes");

    /** The name of its resources, without the ending. */
    public final String fileName;

    RuleFamily(String fileName) {
        this.fileName = fileName;
    }

    /** The family of a game that starts with so many recycles, or {@link State#UNLIMITED}. */
    public static RuleFamily of(int draw, int recycles) {
        if (recycles == State.UNLIMITED) {
            return draw == 1 ? DRAW_ONE : DRAW_MORE;
        }
        if (recycles == 0) {
            return draw == 1 ? DRAW_ONE_ONE_PASS : DRAW_MORE_ONE_PASS;
        }
        return draw == 1 ? DRAW_ONE_FEW_PASSES : DRAW_MORE_FEW_PASSES;
    }

    /** Opens one file of fitted numbers. */
    public static InputStream open(String file) {
        InputStream bytes = RuleFamily.class.getResourceAsStream("/klondike/engine/fitted/" + file);
        if (bytes == null) {
            throw new MissingResourceException("there is no file " + file, RuleFamily.class.getName(), file);
        }
        return bytes;
    }

    /** Reads one such file that has a line for each name. */
    public static Properties read(String file) {
        try (InputStream bytes = open(file)) {
            Properties numbers = new Properties();
            numbers.load(bytes);
            return numbers;
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** The whole number on one line of such a file. */
    public static int number(Properties lines, String name) {
        return Integer.parseInt(Objects.requireNonNull(lines.getProperty(name), name));
    }
}
