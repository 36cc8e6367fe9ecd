package klondike.service.replies;

import java.util.Optional;
import klondike.format.Code;
import klondike.format.FormatException;
import klondike.format.PackOrder;
import klondike.service.options.Option;
import klondike.service.options.Problem;

/** An error or a notice in the terms of a request, which has keys where a command has flags. */
public record ProblemReply(Problem problem) {
    public static Type<ProblemReply> type() {
        Type<FormatException.Reading> readings = Type.<FormatException.Reading>object("Reading")
                .key("order", Type.oneOf("Order", (Object[]) PackOrder.values()), FormatException.Reading::order)
                .key("faceUp", Type.CARD.list(), FormatException.Reading::faceUp)
                .key("firstDrawn", Type.CARD.orNull(), FormatException.Reading::firstDrawn);
        return Type.<ProblemReply>object("Problem")
                .key("code", Type.oneOf("Code", (Object[]) Code.values()), reply -> reply.problem.code())
                .optional("key", Type.TEXT, ProblemReply::key)
                .optional(
                        "line",
                        Type.NUMBER,
                        reply -> Optional.of(reply.problem.where().line()).filter(line -> line > 0))
                .optional(
                        "move",
                        Type.NUMBER,
                        reply -> Optional.of(reply.problem.where().move()).filter(move -> move > 0))
                .optional(
                        "readings",
                        readings.list(),
                        reply -> Optional.of(reply.problem.readings()).filter(all -> !all.isEmpty()))
                .key("problem", Type.TEXT, ProblemReply::cause);
    }

    private Optional<String> key() {
        return problem.option().map(Option::key).or(() -> switch (problem.code()) {
            case BAD_REQUEST, BAD_OPTION, OUT_OF_MEMORY, INTERNAL -> Optional.empty();
            default -> Optional.of(problem.where().key());
        });
    }

    private String cause() {
        return problem.cause(option -> "'" + option.key() + "'");
    }

    /** The place and the cause, in one sentence. */
    public String message() {
        Problem.Where where = problem.where();
        if (where.move() > 0) {
            return "played: move " + where.move() + ": " + (where.moveText().isEmpty() ? "" : where.moveText() + ": ")
                    + cause();
        }
        return switch (problem.code()) {
            case NEEDS_DRAW -> cause() + "; give 'draw'";
            case NEEDS_ORDER -> cause() + "\nGive one of these as 'order'.";
            default ->
                (key().equals(Optional.of("deal")) ? "deal: " : "")
                        + (where.line() > 0 ? "line " + where.line() + ": " : "")
                        + cause();
        };
    }
}
