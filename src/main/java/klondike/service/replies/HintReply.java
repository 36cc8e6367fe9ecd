package klondike.service.replies;

import java.util.List;
import java.util.Optional;
import klondike.solver.Stop;
import klondike.wording.AdviceWords;

/**
 * A hint, and every choice if that was asked.
 *
 * @param outlook the chance or the verdict, in sentences
 * @param stop the limit that left a peek's verdict open, if one did
 */
public record HintReply(
        Choice best, String outlook, Optional<List<Choice>> choices, boolean isCutShort, Optional<Stop> stop) {
    public static Type<HintReply> type() {
        return Type.<HintReply>object("HintReply")
                .keysOf(Choice.type(), HintReply::best)
                .key("words", Type.TEXT, reply -> AdviceWords.together(reply.best.lineInWords(), reply.outlook))
                .key("lineInWords", Type.TEXT, reply -> reply.best.lineInWords())
                .optional("moves", Choice.type().list(), HintReply::choices)
                .mark("cutShort", HintReply::isCutShort);
    }
}
