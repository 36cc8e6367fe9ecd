package klondike.service.replies;

import java.util.Optional;
import java.util.OptionalInt;
import klondike.Game;
import klondike.Scoring;
import klondike.advice.Loss;
import klondike.deal.Deal;
import klondike.service.requests.SolveRequest;
import klondike.solver.BestLine;
import klondike.solver.inquiry.Finding;
import klondike.solver.inquiry.Inquiry;
import klondike.wording.LossWords;
import klondike.wording.MoveCounts;
import klondike.wording.Words;

/** What {@code solve} found for a deal, and why it is lost if that was asked. */
public record SolveReply(SolveRequest request, Finding found, Optional<Loss> loss) {
    public static Type<SolveReply> type() {
        return Type.<SolveReply>object("SolveReply")
                .key("deal", Type.TEXT, reply -> reply.deal().name())
                .keysOf(Type.rules(), reply -> reply.deal().rules())
                .key("verdict", Type.VERDICT, reply -> reply.found.verdict())
                .key("solution", Type.MOVE.list(), reply -> reply.found.moves())
                .key(
                        "moves",
                        Type.NUMBER.orNull(),
                        reply -> Optional.of(reply.found.moves().size()).filter(size -> reply.found.hasLine()))
                .key("shortest", Type.BOOLEAN, reply -> reply.found.isShortest())
                .count("lowerBound", reply -> reply.found.lowerBound())
                .key("nodes", Type.NUMBER, reply -> reply.found.nodes())
                .optional("home", Type.NUMBER, reply -> reply.found.best().map(BestLine::home))
                .optional("homeBound", Type.NUMBER, reply -> reply.found.best().map(BestLine::homeBound))
                .optional(
                        "score",
                        Type.NUMBER,
                        reply -> reply.hasScore() ? Optional.of(reply.end().score()) : Optional.empty())
                .optional("stuck", Type.CARD.list(), reply -> reply.loss.map(Loss::stuck))
                .optional(
                        "reason",
                        Type.TEXT,
                        reply -> reply.loss.map(why -> String.join("\n", new LossWords(why).paragraphs())))
                .optional("blamed", Type.CARD.list(), reply -> reply.loss.map(why -> new LossWords(why).blamed()))
                .key(
                        "steps",
                        MoveStep.type().list(),
                        reply -> MoveStep.along(reply.deal().position(), reply.found.moves()))
                .optional(
                        "proof",
                        Type.TEXT.orNull(),
                        reply -> CheckReply.proofText(reply.request.inquiry().proof(), reply.found));
    }

    public Deal deal() {
        return request.deal();
    }

    /** The game at the end of the line. */
    private Game end() {
        return Game.of(deal().position()).play(found.moves());
    }

    /** Whether the answer includes a score. Standard points are not what a search maximises, so they are left out. */
    private boolean hasScore() {
        return found.hasLine() && deal().rules().scoring() == Scoring.VEGAS;
    }

    /** The verdict in words, on one line.  It has the lower bound on the moves only if the shortest line was asked for. */
    public String describe() {
        String effort = Words.count(found.nodes(), "node");
        Optional<String> home = found.best().map(SolveReply::describeHome);
        String text = switch (found.verdict()) {
            case WINNABLE -> "winnable in " + MoveCounts.of(found.moves()) + describeLength();
            case UNWINNABLE -> "unwinnable" + home.orElse("");
            case UNKNOWN -> "unknown after " + effort + home.orElse(describeTooLong());
        };
        return hasScore() ? text + "; Vegas score " + end().score() : text;
    }

    /** Under a limit on moves, a search that runs out may have a line that is too long. */
    private String describeTooLong() {
        return found.moves().isEmpty()
                ? ""
                : "; the best line so far has " + found.moves().size() + " moves, and none has fewer than "
                        + found.lowerBound().orElse(0);
    }

    private String describeLength() {
        if (found.isShortest()) {
            return ", the shortest possible";
        }
        OptionalInt bound = found.lowerBound();
        return request.inquiry().length() == Inquiry.Length.SHORTEST && bound.isPresent()
                ? "; no line has fewer than " + bound.getAsInt()
                : "";
    }

    private static String describeHome(BestLine best) {
        return "; " + Words.count(best.home(), "card") + " home after "
                + Words.count(best.moves().size(), "move")
                + (best.isProved()
                        ? ", the most cards possible"
                        : ", and no line has more than " + best.homeBound() + " home");
    }
}
