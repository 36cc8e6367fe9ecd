package klondike.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.HexFormat;

/**
 * Passes UTF-8 text on with its control characters spelled out, so that a file name or a line of a file cannot give
 * orders to a terminal. Each write must hold whole characters.
 */
final class EscapingStream extends OutputStream {
    /** Where the escaped text goes. */
    interface Destination {
        void print(String text) throws IOException;
    }

    private final Destination destination;

    EscapingStream(Destination destination) {
        this.destination = destination;
    }

    /** Wraps a stream, which keeps its own encoding and still reports its failures to {@code checkError}. */
    static PrintStream around(PrintStream stream) {
        Destination checked = text -> {
            stream.print(text);
            if (stream.checkError()) {
                throw new IOException("the write failed");
            }
        };
        return new PrintStream(new EscapingStream(checked), true, UTF_8);
    }

    /** Spells out all control characters but tabs and line ends. The spelling is JSON's, so JSON keeps its meaning. */
    static String escape(String text) {
        StringBuilder escaped = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            if (!Character.isISOControl(character)
                    || character == '\t'
                    || character == '\n'
                    || text.startsWith("\r\n", i)) {
                escaped.append(character);
            } else {
                escaped.append("\\u").append(HexFormat.of().toHexDigits(character));
            }
        }
        return escaped.toString();
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b});
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        destination.print(escape(new String(bytes, offset, length, UTF_8)));
    }
}
