package klondike.cli.io;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipException;
import klondike.format.text.TextInput;
import klondike.proof.Proof;

/** Reads and writes the files that hold proofs of loss. */
public final class ProofFiles {
    /** Every command writes the same proof for a deal, so they share one stamp. */
    private static final Stamp STAMP = Stamp.forText("prover");

    private ProofFiles() {}

    public static void write(Path file, Proof proof, Console console) {
        Outputs.writeLong(file, proof::write, STAMP, console);
    }

    /** The file itself, or the proofs in a folder. A folder with none is an error, since it must not pass for checked. */
    public static List<String> list(String name) {
        List<String> files = Inputs.files(name, "[!.]*.{proof,proof.gz}");
        if (files.isEmpty()) {
            throw new UserError(name + ": this folder has no file named *.proof or *.proof.gz");
        }
        return files;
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
