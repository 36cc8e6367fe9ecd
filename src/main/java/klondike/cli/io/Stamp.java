package klondike.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.zip.CRC32;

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
        return text + commentStart + "written by klondike " + command + ", checksum "
                + HexFormat.of().toHexDigits((int) checksum.getValue()) + commentEnd + "\n";
    }

    /** Whether the text has this stamp, and is unchanged since it got it. */
    boolean isOn(String text) {
        int lastLine = text.lastIndexOf('\n', text.length() - 2) + 1;
        return addTo(text.substring(0, lastLine)).equals(text);
    }
}
