package klondike.service.replies;

import java.util.Optional;
import klondike.proof.Proof;

/** Whether a proof holds. */
public record VerifyReply(Proof proof, Optional<String> flaw) {
    public static Type<VerifyReply> type() {
        return Type.<VerifyReply>object("VerifyReply")
                .key("holds", Type.BOOLEAN, reply -> reply.flaw.isEmpty())
                .optional("flaw", Type.TEXT, VerifyReply::flaw)
                .key("deal", Type.TEXT, reply -> reply.proof.position())
                .keysOf(Type.rules(), reply -> reply.proof.position().rulesFromHere())
                .key("patterns", Type.NUMBER, reply -> reply.proof.patterns());
    }
}
