package klondike.service.replies;

import java.util.List;
import java.util.Optional;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.advice.Loss;
import klondike.advice.Peek;
import klondike.solver.Odds;
import klondike.solver.Result;
import klondike.solver.Stop;
import klondike.solver.Verdict;
import klondike.wording.AdviceWords;
import klondike.wording.LineWords;
import klondike.wording.OddsWords;

/**
 * Advice that has looked at every card that the deal names.
 *
 * @param lineInWords the line for a person, or nothing if it is empty
 * @param verdictInWords the verdict for a person
 * @param loss why a whole deal is lost, if that was asked
 */
public record PeekReply(
        Verdict verdict,
        List<Move> line,
        String lineInWords,
        String verdictInWords,
        Optional<Stop> stop,
        Optional<Loss> loss) {
    public static PeekReply of(Position position, Peek peek, Optional<Loss> loss) {
        Optional<Stop> stop =
                peek.result() instanceof Result.Unknown unknown ? Optional.of(unknown.stop()) : Optional.empty();
        return new PeekReply(
                peek.result().verdict(),
                peek.line(),
                LineWords.of(position, peek.line()),
                AdviceWords.of(peek),
                stop,
                loss);
    }

    public static PeekReply of(PlayerView view, Odds odds) {
        List<Move> line = odds.verdict() == Verdict.WINNABLE ? odds.line() : List.of();
        return new PeekReply(
                odds.verdict(),
                line,
                LineWords.of(view.arrange(view.unseen()), line),
                OddsWords.of(view, odds),
                odds.stop(),
                Optional.empty());
    }

    public JsonObject json() {
        double chance = verdict == Verdict.WINNABLE ? 1 : 0;
        return new JsonObject()
                .with("line", line)
                .with("chance", verdict == Verdict.UNKNOWN ? null : chance)
                .with("verdict", verdict)
                .with("exact", verdict != Verdict.UNKNOWN)
                .with("words", AdviceWords.together(lineInWords, verdictInWords))
                .with("lineInWords", lineInWords);
    }
}
