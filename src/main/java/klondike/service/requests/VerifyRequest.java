package klondike.service.requests;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import klondike.format.Code;
import klondike.proof.Proof;
import klondike.service.options.Option;
import klondike.service.options.Options;
import klondike.service.options.Problem;
import klondike.service.options.UserError;

/** Asks whether a proof of loss holds. The proof names its own deal. */
public record VerifyRequest(Proof proof) {
    /** The command takes a file in its place. */
    public static final Option PROOF = Option.of("proof", Option.Value.TEXT, "TEXT", "The text of a proof.");

    public static final List<Option> OPTIONS = List.of(PROOF);

    public static VerifyRequest of(Options given) {
        String text = given.text(PROOF).orElseThrow(() -> new UserError("give the text of a ", PROOF));
        try {
            return new VerifyRequest(Proof.read(new StringReader(text)));
        } catch (IOException unreadable) {
            throw new UserError(Problem.of(Code.BAD_INPUT, PROOF, ": " + unreadable.getMessage()));
        }
    }
}
