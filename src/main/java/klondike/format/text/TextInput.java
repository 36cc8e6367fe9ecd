package klondike.format.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;

/** Decodes text however an editor or a shell saved it: UTF-8 or UTF-16, with a byte-order mark or none. */
public final class TextInput {
    /** This is about twice the length of a log of a million moves, numbered and with comments. */
    private static final int MAX_CHARACTERS = 64 << 20;

    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private TextInput() {}

    /**
     * {@return the whole text of a stream, which is left open}
     *
     * @param bytes the stream
     * @throws IOException if it cannot be read
     * @throws CharConversionException if it is not text, or has more than 64 million characters
     */
    public static String read(InputStream bytes) throws IOException {
        BufferedReader reader = open(bytes);
        StringBuilder text = new StringBuilder();
        char[] buffer = new char[1 << 14];
        for (int count; (count = reader.read(buffer)) >= 0; ) {
            int from = text.length();
            if (text.append(buffer, 0, count).indexOf("\0", from) >= 0) {
                throw new CharConversionException("this is not a text file; save it as plain text");
            }
            if (text.length() > MAX_CHARACTERS) {
                throw new CharConversionException("the text is too long: the limit is 64 million characters");
            }
        }
        return text.toString();
    }

    /**
     * {@return a reader for text of any length, past its byte-order mark and with every line end as a line feed}
     *
     * @param bytes the stream, which closing the reader closes
     * @throws IOException if it cannot be read
     */
    public static BufferedReader open(InputStream bytes) throws IOException {
        BufferedInputStream stream = new BufferedInputStream(bytes);
        stream.mark(2);
        Charset charset = charset(stream.read(), stream.read());
        stream.reset();
        BufferedReader reader = new BufferedReader(new LineFeeds(new InputStreamReader(stream, charset)));
        reader.mark(1);
        if (reader.read() != BYTE_ORDER_MARK) {
            reader.reset();
        }
        return reader;
    }

    /** Picks the encoding by the first two bytes. In UTF-16 they are a byte-order mark, or an ASCII character and a zero. */
    private static Charset charset(int first, int second) {
        if (first == 0xFF && second == 0xFE || first > 0 && second == 0) {
            return UTF_16LE;
        }
        return first == 0xFE && second == 0xFF || first == 0 && second > 0 ? UTF_16BE : UTF_8;
    }
}
