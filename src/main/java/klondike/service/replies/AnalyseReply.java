package klondike.service.replies;

import java.util.Optional;
import klondike.advice.Analysis;
import klondike.advice.Loss;

/** Where a game was lost, and why the first lost position is so if that was asked. */
public record AnalyseReply(Analysis analysis, Optional<Loss> loss) {
    public static Type<AnalyseReply> type() {
        return Type.<AnalyseReply>object("AnalyseReply")
                .key(
                        "lastWinnable",
                        Type.NUMBER.orNull(),
                        "The most moves after which the game is proved winnable.",
                        reply -> Type.boxed(reply.analysis.lastWinnable()))
                .key(
                        "firstLost",
                        Type.NUMBER.orNull(),
                        "The fewest moves after which it is proved lost: 0 for a lost deal.",
                        reply -> Type.boxed(reply.analysis.firstLost()))
                .key(
                        "decided",
                        Type.BOOLEAN,
                        "False if a limit or unknown cards left those counts mere bounds.",
                        reply -> reply.analysis.isDecided())
                .key("keepsWin", Type.MOVE.list(), "What to play at `lastWinnable`.", reply -> reply.analysis.line())
                .optional(
                        "stuck",
                        Type.CARD.list(),
                        "Cards that can never move at `firstLost`.",
                        reply -> reply.loss.map(Loss::stuck));
    }
}
