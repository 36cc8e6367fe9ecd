package klondike.service.replies;

import java.util.Optional;
import klondike.advice.Loss;
import klondike.advice.Peek;
import klondike.solver.Verdict;

/** Advice that has looked at every card, and why the game is lost if that was asked. */
public record PeekReply(Peek peek, Optional<Loss> loss) {
    public JsonObject json() {
        Verdict verdict = peek.result().verdict();
        double chance = verdict == Verdict.WINNABLE ? 1 : 0;
        return new JsonObject()
                .with("line", peek.line())
                .with("chance", verdict == Verdict.UNKNOWN ? null : chance)
                .with("verdict", verdict);
    }
}
