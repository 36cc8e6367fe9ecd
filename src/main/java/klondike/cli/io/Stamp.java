package klondike.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.Checksum;

/**
 * The comment on the last line of a file by which a command knows its own earlier output. Without it, the solver's log
 * would look just like that of a game that someone won. It holds a checksum of the text above it, so a file that has
 * been edited no longer counts as the command's.
 */
public final class Stamp {
    private final String command;
    private final String commentStart;
    private final String commentEnd;

    private Stamp(String command, String commentStart, String commentEnd) {
        this.command = command;
        this.commentStart = commentStart;
        this.commentEnd = commentEnd;
    }

    /** A command's stamp for a format in which {@code #} starts a comment, such as a move log. */
    public static Stamp forText(String command) {
        return new Stamp(command, "# ", "");
    }

    /** A command's stamp for a web page. */
    public static Stamp forHtml(String command) {
        return new Stamp(command, "<!-- ", " -->");
    }

    /** Adds the stamp to a text that ends with a line feed. */
    String addTo(String text) {
        CRC32 checksum = new CRC32();
        checksum.update(text.getBytes(UTF_8));
        return text + line(checksum);
    }

    /** The stamp for a text with this CRC-32. Its length is always the same. */
    String line(Checksum checksum) {
        return commentStart + "written by klondike " + command + ", checksum "
                + HexFormat.of().toHexDigits((int) checksum.getValue()) + commentEnd + "\n";
    }

    /** Whether the text has this stamp, and is unchanged since it got it. */
    boolean isOn(String text) {
        int lastLine = text.lastIndexOf('\n', text.length() - 2) + 1;
        return addTo(text.substring(0, lastLine)).equals(text);
    }

    /** Like {@link #isOn(String)}, for a text that is too long to hold in memory. */
    boolean isOn(InputStream text) throws IOException {
        CRC32 checksum = new CRC32();
        int length = line(checksum).length();
        // The block always starts with the last bytes read. They may be the stamp, so they are not yet in the checksum.
        byte[] block = new byte[length + (1 << 16)];
        int held = text.readNBytes(block, 0, length);
        for (int count; (count = text.read(block, length, block.length - length)) > 0; ) {
            checksum.update(block, 0, count);
            System.arraycopy(block, count, block, 0, length);
        }
        return new String(block, 0, held, UTF_8).equals(line(checksum));
    }
}
