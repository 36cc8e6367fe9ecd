package klondike.format.text;

import java.io.IOException;
import java.io.Reader;

/** Replaces the line ends of Windows (CR LF) and of old Macs (CR) with line feeds, and drops byte-order marks. */
final class LineFeeds extends Reader {
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final Reader source;
    private boolean afterReturn;

    LineFeeds(Reader source) {
        this.source = source;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int end = offset;
        while (end == offset && length > 0) {
            int count = source.read(buffer, offset, length);
            if (count < 0) {
                return count;
            }
            for (int i = offset; i < offset + count; i++) {
                char c = buffer[i];
                if (c != BYTE_ORDER_MARK && (c != '\n' || !afterReturn)) {
                    buffer[end++] = c == '\r' ? '\n' : c;
                }
                afterReturn = c == '\r';
            }
        }
        return end - offset;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
