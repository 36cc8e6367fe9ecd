package klondike.service.replies;

import java.util.List;
import java.util.Optional;
import klondike.Move;
import klondike.PlayerView;
import klondike.Position;
import klondike.advice.Hint;
import klondike.solver.Verdict;
import klondike.wording.AdviceWords;
import klondike.wording.LineWords;

/**
 * A line that a player could choose, and what it leads to.
 *
 * @param chance empty if a peek could not tell
 * @param verdict only a peek gives one
 * @param prospect the chance or the verdict, in a few words
 */
public record Choice(
        PlayerView view,
        List<Move> line,
        Optional<Double> chance,
        boolean isExact,
        Optional<Verdict> verdict,
        String prospect) {
    public static Choice of(PlayerView view, Hint hint) {
        return new Choice(
                view,
                hint.line(),
                Optional.of(hint.chance()),
                hint.odds().isPresent(),
                Optional.empty(),
                AdviceWords.chance(hint));
    }

    public static Choice of(PlayerView view, List<Move> line, Verdict verdict) {
        Optional<Double> chance =
                Optional.of(verdict == Verdict.WINNABLE ? 1.0 : 0.0).filter(known -> verdict != Verdict.UNKNOWN);
        return new Choice(view, line, chance, chance.isPresent(), Optional.of(verdict), verdict.toString());
    }

    static Type<Choice> type() {
        return Type.<Choice>object("Choice")
                .key("line", Type.MOVE.list(), Choice::line)
                .key("chance", Type.CHANCE.orNull(), Choice::chance)
                .optional("verdict", Type.VERDICT, Choice::verdict)
                .key("exact", Type.BOOLEAN, Choice::isExact)
                .key("steps", MoveStep.type().list(), choice -> MoveStep.along(choice.anyPosition(), choice.line));
    }

    public String lineInWords() {
        return LineWords.brief(anyPosition(), line);
    }

    /** A line ends where it turns an unseen card, so it does not matter how those lie. */
    private Position anyPosition() {
        return view.arrange(view.unseen());
    }
}
