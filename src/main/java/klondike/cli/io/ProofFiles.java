package klondike.cli.io;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.zip.ZipException;
import klondike.format.text.TextInput;
import klondike.proof.Proof;

/** Reads and writes the files that hold proofs of loss. */
public final class ProofFiles {

    private ProofFiles() {}

    public static void write(Path file, Proof proof, Console console) {
        Outputs.write(file, proof::write, Stamp.PROOF, false, console);
    }

    /** Reads a file or standard input, compressed or not, and names it in any error. */
    public static Proof read(String name, Console console) {
        return Inputs.stream(name, console, ProofFiles::parse);
    }

    private static Proof parse(InputStream bytes) throws IOException {
        try (InputStream text = Inputs.decompressed(bytes)) {
            return Proof.read(TextInput.open(text));
        } catch (EOFException cutOff) {
            throw new IOException("the compressed data is cut off", cutOff);
        } catch (ZipException damaged) {
            throw new IOException("the compressed data is damaged", damaged);
        }
    }
}
