package klondike.cli.print;

import java.util.Optional;
import klondike.Game;
import klondike.format.Replay;
import klondike.service.replies.AnalyseReply;
import klondike.service.replies.JsonObject;
import klondike.service.replies.ReviewReply;
import klondike.wording.MoveCounts;
import klondike.wording.Words;

/** What {@code replay} prints for {@code --json}. Scripts depend on these keys. */
public final class ReplayJson {
    private ReplayJson() {}

    public static String of(String file, Replay replay, Optional<AnalyseReply> analysis, Optional<ReviewReply> review) {
        Game game = replay.game();
        MoveCounts counts = MoveCounts.of(game.moves());
        JsonObject json = new JsonObject()
                .with("file", file)
                .with("deal", replay.played().deal().mask(replay.deal().name()))
                .withRules(replay.deal().rules())
                .with("notation", replay.notation())
                .with("valid", replay.fault().isEmpty())
                .with("result", Words.result(game.isWon()))
                .with("score", game.score())
                .with("moves", game.moveCount())
                .with("cardMoves", counts.cardMoves())
                .with("draws", counts.draws())
                .with("recycles", counts.recycles());
        replay.fault().ifPresent(fault -> json.with("line", fault.line()).with("error", fault));
        analysis.ifPresent(found -> json.withAll(AnalyseReply.type().json(found)));
        review.ifPresent(found -> json.withAll(ReviewReply.type().json(found)));
        return json.toString();
    }

    /** The answer for a log that could not be read, and so has no game to describe. */
    public static String unreadable(String file, String error) {
        return new JsonObject()
                .with("file", file)
                .with("valid", false)
                .with("error", error)
                .toString();
    }
}
