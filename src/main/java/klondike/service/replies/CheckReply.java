package klondike.service.replies;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import klondike.Move;
import klondike.advice.Difficulty;
import klondike.format.played.PlayedGame;
import klondike.proof.Proof;
import klondike.service.requests.CheckRequest;
import klondike.solver.Fraction;
import klondike.solver.Odds;
import klondike.solver.Verdict;
import klondike.solver.inquiry.Finding;
import klondike.wording.OddsWords;
import klondike.wording.UnseenLossWords;

/** Whether a game can be won. If some of its cards are unknown, there are odds, and for a sure win a line. */
public record CheckReply(CheckRequest request, Finding found, Optional<Odds> odds, Optional<List<Move>> line) {
    public static Type<CheckReply> type() {
        return Type.<CheckReply>object("CheckReply")
                .key(
                        "deal",
                        Type.TEXT,
                        reply -> reply.game().deal().mask(reply.game().current().name()))
                .keysOf(Type.rules(), reply -> reply.game().current().rules())
                .key("verdict", Type.VERDICT, reply -> reply.found.verdict())
                .key("nodes", Type.NUMBER, reply -> reply.found.nodes())
                .optional("depends", Type.BOOLEAN, reply -> reply.odds.map(Odds::dependsOnUnknownCards))
                .optional("reason", Type.TEXT, CheckReply::reason)
                .optional("stuck", Type.CARD.list(), reply -> reply.loss().map(UnseenLossWords::stuck))
                .optional("blamed", Type.CARD.list(), reply -> reply.loss().map(UnseenLossWords::blamed))
                .optional("line", Type.MOVE.list(), CheckReply::line)
                .optional(
                        "chance",
                        Type.CHANCE,
                        reply -> reply.odds.flatMap(Odds::chance).map(Fraction::value))
                .optional("difficulty", Type.NUMBER, CheckReply::difficulty)
                .optional("proof", Type.TEXT.orNull(), reply -> proofText(reply.request.proof(), reply.found));
    }

    private PlayedGame game() {
        return request.game();
    }

    public Optional<String> reason() {
        return odds.map(known -> OddsWords.of(game().named(), known));
    }

    private Optional<UnseenLossWords> loss() {
        return odds.filter(known -> known.verdict() == Verdict.UNWINNABLE)
                .map(known -> new UnseenLossWords(game().named(), known));
    }

    public Optional<Integer> difficulty() {
        return request.difficulty() ? Optional.of(Difficulty.of(game().position())) : Optional.empty();
    }

    /** Empty if no proof is due, and with an empty text if one is due but was not made. */
    static Optional<Optional<String>> proofText(boolean isAsked, Finding found) {
        return isAsked && found.verdict() == Verdict.UNWINNABLE
                ? Optional.of(found.proof().map(CheckReply::text))
                : Optional.empty();
    }

    private static String text(Proof proof) {
        StringBuilder text = new StringBuilder();
        try {
            proof.write(text);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }
}
