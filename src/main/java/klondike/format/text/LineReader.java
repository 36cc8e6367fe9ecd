package klondike.format.text;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/**
 * Splits a text at its line feeds. Unlike a {@link java.io.BufferedReader}, it never holds all of a line that is too long.
 * It gives each line as soon as its end has arrived, so the text may be a pipe from a program that waits for each answer.
 */
public final class LineReader {
    private final Reader source;
    private final int maxLength;
    private final Deque<String> unread = new ArrayDeque<>();

    /** The text from {@code next} up to {@code end} has been read from the source, but not yet given out. */
    private final char[] ahead = new char[1 << 13];

    private int next;
    private int end;
    private int number;
    private boolean inMidLine;

    public LineReader(Reader source, int maxLength) {
        this.source = source;
        this.maxLength = maxLength;
    }

    /** The next line, if there is one. A line that is too long is cut to one character more than the limit. */
    public Optional<String> read() throws IOException {
        if (!unread.isEmpty()) {
            number++;
            return Optional.of(unread.pop());
        }
        while (inMidLine && fill()) {
            takePiece();
        }
        if (!fill()) {
            return Optional.empty();
        }
        number++;
        String line = takePiece();
        if (inMidLine) {
            StringBuilder whole = new StringBuilder(line);
            while (inMidLine && whole.length() <= maxLength && fill()) {
                whole.append(takePiece());
            }
            line = whole.toString();
        }
        return Optional.of(line.length() > maxLength ? line.substring(0, maxLength + 1) : line);
    }

    /** Takes back the last line that was read. */
    public void unread(String line) {
        number--;
        unread.push(line);
    }

    /** The number of the last line that was read, from 1. */
    public int number() {
        return number;
    }

    /** Whether the last line that came from the source lacked its line feed. */
    public boolean isInMidLine() {
        return inMidLine;
    }

    /** Takes what has arrived of the current line. */
    private String takePiece() {
        int start = next;
        while (next < end && ahead[next] != '\n') {
            next++;
        }
        inMidLine = next == end;
        return new String(ahead, start, (inMidLine ? next : next++) - start);
    }

    /** Waits for more text if there is none left, and returns false if the source has ended. */
    private boolean fill() throws IOException {
        if (next == end) {
            next = 0;
            end = source.read(ahead);
        }
        return end > 0;
    }
}
