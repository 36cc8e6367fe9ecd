package klondike.service.json;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import klondike.format.FormatException;
import klondike.format.played.PlayedGame;
import klondike.proof.Proof;
import klondike.service.Service;
import klondike.service.options.Option;
import klondike.service.options.Options;
import klondike.service.options.UserError;
import klondike.service.replies.CheckReply;
import klondike.service.replies.JsonObject;
import klondike.service.replies.Solution;
import klondike.solver.Verdict;
import klondike.solver.inquiry.Finding;

/** Gives each request one reply, whatever goes wrong with it. Both are one line of JSON. Not thread-safe. */
public final class Protocol {
    /** The most bytes in a request, in UTF-8. */
    public static final int MAX_BYTES = 1 << 20;

    private final Consumer<String> listener;
    private final Consumer<Throwable> onBug;

    /** The notices about the request being answered. */
    private final Set<String> notices = new LinkedHashSet<>();

    private Service service = new Service(notices::add);

    /**
     * Makes a protocol.
     *
     * @param listener is told of each notice, which the reply has too
     * @param onBug is told of each failure that is not the request's fault
     */
    public Protocol(Consumer<String> listener, Consumer<Throwable> onBug) {
        this.listener = listener;
        this.onBug = onBug;
    }

    public String reply(String line) {
        return reply(line, share -> {});
    }

    /** The same, and a listener is given the share of a review that is done. */
    public String reply(String line, DoubleConsumer progress) {
        RequestParser parser = new RequestParser(line);
        notices.clear();
        JsonObject answer = answerOrError(parser, progress);
        if (!notices.isEmpty()) {
            answer.with("notices", List.copyOf(notices));
        }
        return new JsonObject()
                .with("id", new JsonObject.RawJson(parser.id()))
                .withAll(answer)
                .toString();
    }

    private JsonObject answerOrError(RequestParser parser, DoubleConsumer progress) {
        try {
            JsonObject answer = answer(parser.parse(), progress);
            notices.forEach(listener);
            return answer;
        } catch (FormatException bad) {
            return error(bad);
        } catch (UserError bad) {
            return error(String.valueOf(bad.getMessage()));
        } catch (RuntimeException | Error failure) {
            // A search that was cut off may not have given back its share of its solver's memory.
            service = new Service(notices::add);
            if (failure instanceof OutOfMemoryError) {
                return error("out of memory; lower 'memory', or give Java a larger heap");
            }
            onBug.accept(failure);
            return error("internal error: " + failure);
        }
    }

    private JsonObject answer(Request request, DoubleConsumer progress) {
        Options options = request.options();
        options.warning().ifPresent(notices::add);
        PlayedGame game = request.game(notices::add);
        return switch (request.question()) {
            case CHECK -> {
                CheckReply reply = service.check(game, options);
                yield withProof(reply.json(), reply.found(), options);
            }
            case SOLVE -> {
                Solution reply = service.solve(game.current(), options, true, shorter -> {});
                yield withProof(reply.json(), reply.found(), options);
            }
            case HINT ->
                options.has(Option.PEEK)
                        ? service.peek(game, options, false).json()
                        : service.hint(game, options).json();
            case REVIEW -> service.review(game, options, true, progress).json();
            case POSITION -> service.position(game, options).json();
            case DEAL -> service.deal(game.current(), options).json();
        };
    }

    /** Adds the text of a loss's proof if that was asked for, or null if a limit cut it short or some cards are unknown. */
    private static JsonObject withProof(JsonObject json, Finding found, Options options) {
        return options.has(Option.PROOF) && found.verdict() == Verdict.UNWINNABLE
                ? json.with("proof", found.proof().map(Protocol::text))
                : json;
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

    private static JsonObject error(FormatException bad) {
        JsonObject error = error(String.valueOf(bad.getMessage()));
        return switch (bad.code()) {
            case BAD_INPUT -> error;
            case NEEDS_DRAW -> error.with("code", bad.code()).with("key", Option.DRAW.key());
            case NEEDS_ORDER ->
                error.with("code", bad.code())
                        .with("key", Option.ORDER.key())
                        .with(
                                "readings",
                                bad.readings().stream().map(Protocol::json).toList());
        };
    }

    private static JsonObject json(FormatException.Reading reading) {
        return new JsonObject()
                .with("order", reading.order())
                .with("faceUp", reading.faceUp())
                .with("firstDrawn", reading.firstDrawn());
    }

    private static JsonObject error(String message) {
        return new JsonObject().with("error", message);
    }
}
