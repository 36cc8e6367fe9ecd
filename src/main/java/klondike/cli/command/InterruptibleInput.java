package klondike.cli.command;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/**
 * A stream whose reader can be interrupted while it waits. A plain read of a pipe or a terminal cannot be, so a batch that
 * is waiting for its next deal would not stop on Ctrl-C. The stream must not be read again after an interrupt.
 */
final class InterruptibleInput extends FilterInputStream {
    InterruptibleInput(InputStream source) {
        super(source);
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        FutureTask<Integer> reading = new FutureTask<>(() -> in.read(bytes, offset, length));
        Thread reader = new Thread(reading, "klondike-input");
        reader.setDaemon(true);
        reader.start();
        try {
            return reading.get();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while waiting for input");
        } catch (ExecutionException failure) {
            throw failure.getCause() instanceof IOException cause ? cause : new IOException(failure.getCause());
        }
    }
}
