package klondike.service.json;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import klondike.format.Code;
import klondike.format.FormatException;
import klondike.format.played.PlayedGame;
import klondike.picture.Pixels;
import klondike.service.Headway;
import klondike.service.Service;
import klondike.service.options.Option;
import klondike.service.options.Options;
import klondike.service.options.Problem;
import klondike.service.options.UserError;
import klondike.service.replies.AnalyseReply;
import klondike.service.replies.CheckReply;
import klondike.service.replies.DealReply;
import klondike.service.replies.HintReply;
import klondike.service.replies.JsonObject;
import klondike.service.replies.PositionReply;
import klondike.service.replies.ProblemReply;
import klondike.service.replies.ReadReply;
import klondike.service.replies.ReviewReply;
import klondike.service.replies.SolveReply;
import klondike.service.replies.VerifyReply;
import klondike.service.requests.AnalyseRequest;
import klondike.service.requests.CheckRequest;
import klondike.service.requests.DealRequest;
import klondike.service.requests.HintRequest;
import klondike.service.requests.PositionRequest;
import klondike.service.requests.ReadRequest;
import klondike.service.requests.ReviewRequest;
import klondike.service.requests.SolveRequest;
import klondike.service.requests.VerifyRequest;
import klondike.spelling.Rule;

/** Gives each request one reply, whatever goes wrong with it. Both are one line of JSON. Not thread-safe. */
public final class Protocol {
    /** The most bytes in a request, in UTF-8. */
    public static final int MAX_BYTES = 16 << 20;

    private final Function<String, Pixels> pictures;

    private final Consumer<Problem> listener;
    private final Consumer<Throwable> onBug;

    /** The notices about the request being answered. */
    private final List<Problem> notices = new ArrayList<>();

    private Service service = new Service();

    /**
     * Makes a protocol.
     *
     * @param pictures gives the pixels for the text of a request's picture, or throws {@link FormatException}
     * @param listener is told of each notice, which the reply has too
     * @param onBug is told of each failure that is not the request's fault
     */
    public Protocol(Function<String, Pixels> pictures, Consumer<Problem> listener, Consumer<Throwable> onBug) {
        this.pictures = pictures;
        this.listener = listener;
        this.onBug = onBug;
    }

    public String reply(String line) {
        return reply(line, (share, chances) -> {});
    }

    /** The same, and a listener hears how far a review or a reading has come. */
    public String reply(String line, Headway progress) {
        RequestParser parser = new RequestParser(line);
        notices.clear();
        JsonObject answer = answerOrError(parser, progress);
        if (!notices.isEmpty()) {
            List<ProblemReply> told =
                    notices.stream().distinct().map(ProblemReply::new).toList();
            answer.with("notices", told.stream().map(ProblemReply::message).toList())
                    .with(
                            "noticeDetails",
                            told.stream().map(ProblemReply.type()::json).toList());
        }
        return new JsonObject()
                .with("id", new JsonObject.RawJson(parser.id()))
                .withAll(answer)
                .toString();
    }

    private JsonObject answerOrError(RequestParser parser, Headway progress) {
        try {
            JsonObject answer = answer(parser.parse(), progress);
            notices.forEach(listener);
            return answer;
        } catch (FormatException | Rule.NotObeyed | UserError bad) {
            return error(problem(bad));
        } catch (RuntimeException | Error failure) {
            // A search that was cut off may not have given back its share of its solver's memory.
            service = new Service();
            if (!(failure instanceof OutOfMemoryError)) {
                onBug.accept(failure);
            }
            return error(problem(failure));
        }
    }

    /** The reply that a request gets if it ends in this way, for a door that also does work of its own. */
    public static String errorReply(Throwable thrown) {
        return error(problem(thrown)).toString();
    }

    private static Problem problem(Throwable thrown) {
        if (thrown instanceof FormatException bad) {
            return Problem.of(bad);
        }
        if (thrown instanceof Rule.NotObeyed) {
            return Problem.of(Code.BAD_OPTION, String.valueOf(thrown.getMessage()));
        }
        if (thrown instanceof UserError bad) {
            return bad.problem();
        }
        return thrown instanceof OutOfMemoryError
                ? Problem.of(Code.OUT_OF_MEMORY, "out of memory; lower ", Option.MEMORY, ", or give Java a larger heap")
                : Problem.of(Code.INTERNAL, "internal error: " + thrown);
    }

    private JsonObject answer(Request request, Headway progress) {
        Options options = request.options();
        options.warning().ifPresent(notices::add);
        Supplier<PlayedGame> game = () -> request.game(notices::add);
        return switch (request.question()) {
            case CHECK -> CheckReply.type().json(service.check(CheckRequest.of(game.get(), options)));
            case SOLVE -> SolveReply.type().json(service.solve(SolveRequest.of(game.get(), options), shorter -> {}));
            case HINT -> HintReply.type().json(service.hint(HintRequest.of(game.get(), options, notices::add)));
            case POSITION -> PositionReply.type().json(service.position(PositionRequest.of(game.get(), options)));
            case DEAL -> DealReply.type().json(service.deal(DealRequest.of(game.get(), options)));
            case REVIEW -> ReviewReply.type().json(service.review(ReviewRequest.of(game.get(), options), progress));
            case ANALYSE -> AnalyseReply.type().json(service.analyse(AnalyseRequest.of(game.get(), options)));
            case VERIFY -> VerifyReply.type().json(service.verify(VerifyRequest.of(options)));
            case READ -> ReadReply.type().json(read(options, progress));
        };
    }

    private ReadReply read(Options options, Headway progress) {
        try {
            return service.read(ReadRequest.of(options, pictures), progress);
        } catch (FormatException refused) {
            throw new UserError(Problem.of(refused).in(ReadRequest.PICTURE));
        }
    }

    private static JsonObject error(Problem problem) {
        ProblemReply reply = new ProblemReply(problem);
        return new JsonObject()
                .with("error", reply.message())
                .withAll(ProblemReply.type().json(reply));
    }
}
