package klondike.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;

/**
 * An output stream that ends the command when a write fails. It throws {@link ClosedPipe} if the reader of a pipe has
 * gone, and otherwise a {@link UserError} that names the file.
 */
public final class CheckedOutput extends OutputStream {
    /** The program that read our output has exited, as {@code head} does once it has enough lines. */
    public static final class ClosedPipe extends RuntimeException {}

    private interface IoAction {
        void run() throws IOException;
    }

    private final OutputStream stream;
    private final Object name;

    public CheckedOutput(OutputStream stream, Object name) {
        this.stream = stream;
        this.name = name;
    }

    @Override
    public void write(int b) {
        attempt(() -> stream.write(b));
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        attempt(() -> stream.write(bytes, offset, length));
    }

    public void print(String text) {
        attempt(() -> stream.write(text.getBytes(UTF_8)));
    }

    @Override
    public void flush() {
        attempt(stream::flush);
    }

    @Override
    public void close() {
        attempt(stream::close);
    }

    private void attempt(IoAction action) {
        try {
            action.run();
        } catch (IOException failure) {
            if (String.valueOf(failure.getMessage()).toLowerCase(Locale.ROOT).contains("pipe")) {
                throw new ClosedPipe();
            }
            throw FileErrors.cannot("write", name, failure);
        }
    }
}
