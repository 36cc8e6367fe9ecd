package klondike.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.Checksum;
import java.util.zip.ZipException;

/**
 * The comment on the last line of a file by which a command knows its own earlier output. Without it, the solver's log
 * would look just like that of a game that someone won. It holds a checksum of the text above it, so a file that has
 * been edited no longer counts as the command's.
 */
public final class Stamp {
    private static final String PROVER = "prover";

    /** Every command writes the same proof for a deal, so they share one stamp. */
    static final Stamp PROOF = forText(PROVER);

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

    /** The stamp for a text with this CRC-32. Its length is always the same. */
    String line(Checksum checksum) {
        return commentStart + "written by klondike " + command + ", checksum "
                + HexFormat.of().toHexDigits((int) checksum.getValue()) + commentEnd + "\n";
    }

    int length() {
        return line(new CRC32()).length();
    }

    /** Whether the files with this stamp are read compressed too. */
    boolean mayBeCompressed() {
        return command.equals(PROVER);
    }

    /** Whether a file has this stamp, and is unchanged since it got it. */
    boolean isOn(Path file) throws IOException {
        try (InputStream bytes = Files.newInputStream(file);
                InputStream text = mayBeCompressed() ? Inputs.decompressed(bytes) : bytes) {
            return isOn(text);
        } catch (EOFException | ZipException damaged) {
            return false;
        }
    }

    private boolean isOn(InputStream text) throws IOException {
        CRC32 checksum = new CRC32();
        int length = length();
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
