package klondike.service.replies;

import java.util.List;
import java.util.Optional;
import klondike.solver.Stop;
import klondike.solver.UndoHint;
import klondike.solver.Verdict;
import klondike.wording.AdviceWords;

/**
 * A hint, and every choice if that was asked.
 *
 * @param outlook the chance or the verdict, in sentences
 * @param stop the limit that left the answer open, if one did
 * @param wayBack for a game with undo, what comes before the line
 */
public record HintReply(
        Choice best,
        String outlook,
        Optional<List<Choice>> choices,
        boolean isCutShort,
        Optional<Stop> stop,
        Optional<GoingBack> wayBack) {
    /** What a hint with undo adds. The words ask for the undo, and are empty if there is none. */
    public record GoingBack(UndoHint hint, String words) {}

    public static Type<HintReply> type() {
        return Type.<HintReply>object("HintReply")
                .keysOf(Choice.type(), HintReply::best)
                .key(
                        "words",
                        Type.TEXT,
                        reply -> AdviceWords.together(
                                reply.undoInWords(), AdviceWords.together(reply.best.lineInWords(), reply.outlook)))
                .key("lineInWords", Type.TEXT, reply -> reply.best.lineInWords())
                .optional("moves", Choice.type().list(), HintReply::choices)
                .mark("cutShort", HintReply::isCutShort)
                .optional("undo", Type.NUMBER, reply -> reply.wayBack.map(back -> back.hint.undo()))
                .optional("undoInWords", Type.TEXT, reply -> reply.wayBack.map(GoingBack::words))
                .optional(
                        "reason",
                        Type.TEXT,
                        reply -> reply.wayBack
                                .filter(back -> back.hint.verdict() == Verdict.UNWINNABLE)
                                .map(back -> reply.outlook))
                .mark(
                        "makingSure",
                        reply -> reply.wayBack
                                .filter(back -> back.hint.isMakingSure())
                                .isPresent());
    }

    public String undoInWords() {
        return wayBack.map(GoingBack::words).orElse("");
    }
}
