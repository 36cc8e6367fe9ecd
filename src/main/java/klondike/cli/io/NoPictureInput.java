package klondike.cli.io;

import java.io.ByteArrayInputStream;
import java.io.CharConversionException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;

/** Refuses a picture, and names the command for one. It looks at the first read, so it never makes a reader wait longer. */
final class NoPictureInput extends FilterInputStream {
    private boolean isChecked;

    NoPictureInput(InputStream bytes) {
        super(bytes);
    }

    @Override
    public int read() throws IOException {
        return checked().read();
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        return checked().read(buffer, offset, length);
    }

    private InputStream checked() throws IOException {
        if (!isChecked) {
            isChecked = true;
            byte[] start = new byte[PictureFormat.START];
            start = Arrays.copyOf(start, Math.max(0, in.read(start)));
            if (PictureFormat.of(start).isPresent()) {
                throw new CharConversionException(
                        "this is a picture; 'klondike read' makes a position of one, for you to check and give here");
            }
            in = new SequenceInputStream(new ByteArrayInputStream(start), in);
        }
        return in;
    }
}
