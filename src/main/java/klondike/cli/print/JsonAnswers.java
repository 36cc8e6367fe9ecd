package klondike.cli.print;

import java.util.Optional;
import java.util.OptionalInt;
import klondike.Game;
import klondike.PlayerView;
import klondike.advice.Analysis;
import klondike.advice.Hint;
import klondike.advice.Loss;
import klondike.advice.Peek;
import klondike.deal.Deal;
import klondike.format.Replay;
import klondike.format.deals.PartialDeal;
import klondike.solver.Verdict;
import klondike.solver.inquiry.Finding;
import klondike.wording.MoveCounts;
import klondike.wording.Words;
import org.jspecify.annotations.Nullable;

/** What each command prints for {@code --json}, and what {@code serve} replies. Scripts depend on these keys. */
public final class JsonAnswers {
    private JsonAnswers() {}

    /** The answer of {@code check}. */
    public static JsonObject verdict(Deal deal, Finding result) {
        return new JsonObject()
                .with("deal", deal.name())
                .withRules(deal.rules())
                .with("verdict", result.verdict())
                .with("nodes", result.nodes());
    }

    /** The answer of {@code solve}. */
    public static JsonObject solution(Solution solution, Optional<Loss> loss) {
        Finding found = solution.found();
        JsonObject json = new JsonObject()
                .with("deal", solution.deal().name())
                .withRules(solution.deal().rules())
                .with("verdict", found.verdict())
                .with("solution", found.moves())
                .with("moves", found.hasLine() ? found.moves().size() : null)
                .with("shortest", found.isShortest())
                .with("lowerBound", orNull(found.lowerBound()))
                .with("nodes", found.nodes());
        found.best().ifPresent(best -> json.with("home", best.home()).with("homeBound", best.homeBound()));
        if (solution.hasScore()) {
            json.with("score", solution.end().score());
        }
        loss.ifPresent(why -> json.with("stuck", why.stuck()));
        return json;
    }

    public static JsonObject hint(Hint hint) {
        JsonObject json = new JsonObject().with("line", hint.line()).with("chance", hint.chance());
        if (hint.isCutShort()) {
            json.with("cutShort", true);
        }
        return json;
    }

    public static JsonObject peek(Peek peek) {
        Verdict verdict = peek.result().verdict();
        double chance = verdict == Verdict.WINNABLE ? 1 : 0;
        return new JsonObject()
                .with("line", peek.line())
                .with("chance", verdict == Verdict.UNKNOWN ? null : chance)
                .with("verdict", verdict);
    }

    /** The answer of {@code position}. The {@code line} is the game's position, with no made-up card in it. */
    public static JsonObject position(Game game, String line, PlayerView view) {
        return new JsonObject()
                .with("position", line)
                .with("view", view)
                .with("legal", game.position().legalMoves())
                .with("score", game.score())
                .with("result", Words.result(game.position().isWon()));
    }

    /** The answer to a request that could not be served. */
    public static JsonObject error(String message) {
        return new JsonObject().with("error", message);
    }

    /** An answer with its request's id in front. The id is given as JSON text. */
    public static JsonObject reply(String id, JsonObject answer) {
        return new JsonObject().with("id", new JsonObject.RawJson(id)).withAll(answer);
    }

    public static String replay(String file, Replay replay, Optional<Analysis> analysis, Optional<Loss> loss) {
        Game game = replay.game();
        MoveCounts counts = MoveCounts.of(game.moves());
        JsonObject json = new JsonObject()
                .with("file", file)
                .with(
                        "deal",
                        new PartialDeal(replay.deal(), replay.unknown())
                                .mask(replay.deal().name()))
                .withRules(replay.deal().rules())
                .with("notation", replay.notation())
                .with("valid", replay.fault().isEmpty())
                .with("result", Words.result(game.position().isWon()))
                .with("score", game.score())
                .with("moves", game.moveCount())
                .with("cardMoves", counts.cardMoves())
                .with("draws", counts.draws())
                .with("recycles", counts.recycles());
        replay.fault().ifPresent(fault -> json.with("line", fault.line()).with("error", fault));
        analysis.ifPresent(found -> json.with("lastWinnable", orNull(found.lastWinnable()))
                .with("firstLost", orNull(found.firstLost()))
                .with("decided", found.stop().isEmpty())
                .with("keepsWin", found.line()));
        loss.ifPresent(found -> json.with("stuck", found.stuck()));
        return json.toString();
    }

    /** The answer of {@code replay} for a log that could not be read, and so has no game to describe. */
    public static String unreadableLog(String file, String error) {
        return new JsonObject()
                .with("file", file)
                .with("valid", false)
                .with("error", error)
                .toString();
    }

    private static @Nullable Integer orNull(OptionalInt number) {
        return number.isPresent() ? number.getAsInt() : null;
    }
}
