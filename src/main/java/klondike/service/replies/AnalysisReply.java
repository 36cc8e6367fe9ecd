package klondike.service.replies;

import java.util.Optional;
import klondike.advice.Analysis;
import klondike.advice.Loss;
import klondike.format.played.PlayedGame;

/** Where a game was lost, and why the first lost position is so if that was asked. */
public record AnalysisReply(PlayedGame played, Analysis analysis, Optional<Loss> loss) {
    public JsonObject json() {
        JsonObject json = new JsonObject()
                .with("lastWinnable", analysis.lastWinnable())
                .with("firstLost", analysis.firstLost())
                .with("decided", analysis.isDecided())
                .with("keepsWin", analysis.line());
        loss.ifPresent(why -> json.with("stuck", why.stuck()));
        return json;
    }
}
