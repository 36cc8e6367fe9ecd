package klondike.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;

/** A stream whose every failure ends the command: with an error that names it, or quietly if it is a closed pipe. */
final class CheckedOutput extends OutputStream {
    /** The reader of a pipe has gone, as {@code head} does. */
    static final class ClosedPipe extends RuntimeException {}

    private interface Action {
        void run() throws IOException;
    }

    private final OutputStream stream;
    private final Object name;

    CheckedOutput(OutputStream stream, Object name) {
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

    void print(String text) {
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

    private void attempt(Action action) {
        try {
            action.run();
        } catch (IOException failure) {
            if (String.valueOf(failure.getMessage()).toLowerCase(Locale.ROOT).contains("pipe")) {
                throw new ClosedPipe();
            }
            throw UserError.cannot("write", name, failure);
        }
    }
}
