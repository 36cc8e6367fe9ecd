package klondike.service.replies;

import java.util.Optional;
import klondike.advice.Analysis;
import klondike.advice.Loss;

/** Where a game was lost, and why the first lost position is so if that was asked. */
public record AnalyseReply(Analysis analysis, Optional<Loss> loss) {
    public static Type<AnalyseReply> type() {
        return Type.<AnalyseReply>object("AnalyseReply")
                .count("lastWinnable", reply -> reply.analysis.lastWinnable())
                .count("firstLost", reply -> reply.analysis.firstLost())
                .key("decided", Type.BOOLEAN, reply -> reply.analysis.isDecided())
                .key("keepsWin", Type.MOVE.list(), reply -> reply.analysis.line())
                .optional("stuck", Type.CARD.list(), reply -> reply.loss.map(Loss::stuck));
    }
}
