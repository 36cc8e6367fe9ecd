package klondike.format.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;

/** Decodes text however an editor or a shell saved it, in UTF-8 or UTF-16. */
public final class TextInput {
    /** This is about twice the length of a log of a million moves, numbered and with comments. */
    private static final int MAX_CHARACTERS = 64 << 20;

    /** A text is held twice while it is read, in up to two bytes a character. */
    private static final int BYTES_PER_CHARACTER = 4;

    /** A text of this length is read whatever the memory limit is. */
    private static final int SMALL_TEXT = 1 << 20;

    private TextInput() {}

    /**
     * {@return the whole text of a stream, which is closed at its end}
     *
     * @param bytes the stream
     * @param memory how many bytes the text may take up
     * @throws IOException if it cannot be read
     * @throws CharConversionException if it is not text, has more than 64 million characters, or needs more memory
     */
    public static String read(InputStream bytes, long memory) throws IOException {
        BufferedReader reader = open(bytes);
        long fitting = Math.max(SMALL_TEXT, memory / BYTES_PER_CHARACTER);
        // Joining the pieces at the end takes half the memory of a StringBuilder that doubles as it grows.
        List<String> pieces = new ArrayList<>();
        char[] buffer = new char[1 << 14];
        long length = 0;
        for (int count; (count = reader.read(buffer)) >= 0; ) {
            String piece = new String(buffer, 0, count);
            length += count;
            if (piece.indexOf('\0') >= 0) {
                throw new CharConversionException("this is not a text file; save it as plain text");
            }
            if (length > MAX_CHARACTERS) {
                throw new CharConversionException("the text is too long: the limit is 64 million characters");
            }
            if (length > fitting) {
                throw new CharConversionException("the text has over " + (fitting >> 20)
                        + " million characters, which is too many for the memory limit; raise --memory");
            }
            pieces.add(piece);
        }
        return String.join("", pieces);
    }

    /**
     * {@return a reader for text of any length, with no byte-order mark and with every line end as a line feed}
     *
     * @param bytes the stream, which closing the reader closes
     * @throws IOException if it cannot be read
     */
    public static BufferedReader open(InputStream bytes) throws IOException {
        // One read takes only what has arrived, so a client that sends a short line down a pipe gets its answer.
        byte[] start = new byte[2];
        int count = Math.max(0, bytes.read(start));
        InputStream whole = new SequenceInputStream(new ByteArrayInputStream(start, 0, count), bytes);
        return new BufferedReader(new LineFeeds(new InputStreamReader(whole, count < 2 ? UTF_8 : encoding(start))));
    }

    /** UTF-16 starts with a byte-order mark, or else with an ASCII character, one of whose two bytes is 0. */
    private static Charset encoding(byte[] start) {
        if (start[0] == (byte) 0xFE && start[1] == (byte) 0xFF || start[0] == 0) {
            return UTF_16BE;
        }
        return start[0] == (byte) 0xFF && start[1] == (byte) 0xFE || start[1] == 0 ? UTF_16LE : UTF_8;
    }
}
