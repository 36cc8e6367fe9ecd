package klondike.proof;

import java.io.IOException;

/** A text is not a proof: it is damaged, of an unknown version, or past a limit of size. */
public final class ProofFormatException extends IOException {
    ProofFormatException(String message) {
        super(message);
    }
}
