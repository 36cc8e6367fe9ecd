package klondike.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Splits the input into lines. Unlike a {@link java.io.BufferedReader}, it keeps only the start of a line that is too long. */
final class RequestLines {
    /** The most bytes in a request, not counting its line feed. */
    static final int MAX_BYTES = 1 << 20;

    /** A line, or the first {@link #MAX_BYTES} of one that {@code isTooLong}. */
    record RequestLine(String text, boolean isTooLong) {}

    private final InputStream in;
    private final byte[] buffer = new byte[1 << 13];

    /** The bytes of the buffer from {@code next} up to {@code end} have been read, but not yet given out. */
    private int next;

    private int end;

    RequestLines(InputStream in) {
        this.in = in;
    }

    /** Returns the next line as soon as its end has arrived, or null at the end of the input. */
    @Nullable
    RequestLine read() throws IOException {
        if (!fill()) {
            return null;
        }
        ByteArrayOutputStream kept = new ByteArrayOutputStream();
        long length = 0;
        boolean ended = false;
        while (!ended && fill()) {
            int stop = next;
            while (stop < end && buffer[stop] != '\n') {
                stop++;
            }
            kept.write(buffer, next, Math.min(stop - next, MAX_BYTES - kept.size()));
            length += stop - next;
            ended = stop < end;
            next = ended ? stop + 1 : stop;
        }
        String text = kept.toString(UTF_8);
        // Some editors start a file with a byte-order mark.
        return new RequestLine(text.startsWith("\uFEFF") ? text.substring(1) : text, length > MAX_BYTES);
    }

    /** Waits for more bytes if the buffer has none left, and returns false if the input has ended. */
    private boolean fill() throws IOException {
        if (next == end) {
            next = 0;
            end = in.read(buffer);
        }
        return end >= 0;
    }
}
