package klondike.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import klondike.cli.io.Console;
import klondike.cli.io.UserError;
import klondike.cli.print.JsonAnswers;
import klondike.cli.print.JsonObject;
import klondike.format.text.Line;
import klondike.format.text.LineReader;

/** Gives each request on standard input one reply on standard output, whatever goes wrong with the request. */
public final class Server {
    private static final long LONG_SEARCH_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Console console;
    private final Map<String, ServedCommand> commands = new LinkedHashMap<>();
    private final SolverCache solvers = new SolverCache();

    public Server(Console console, List<Servable> servables) {
        this.console = console;
        for (Servable servable : servables) {
            ServedCommand command = new ServedCommand(servable, console);
            commands.put(command.name(), command);
        }
    }

    /** Serves until the input ends. */
    public void run() {
        LineReader lines = new LineReader(new InputStreamReader(console.in(), UTF_8), RequestParser.MAX_BYTES);
        try {
            for (Optional<String> line; (line = lines.read()).isPresent(); ) {
                // Some editors start a file with a byte-order mark.
                String text = line.get().startsWith("\uFEFF") ? line.get().substring(1) : line.get();
                if (text.length() > RequestParser.MAX_BYTES || !text.isBlank()) {
                    reply(new RequestParser(text));
                }
            }
        } catch (IOException failure) {
            throw UserError.cannot("read", "standard input", failure);
        }
    }

    private void reply(RequestParser request) {
        long started = System.nanoTime();
        JsonObject answer = answerOrError(request);
        console.checkedPrintln(JsonAnswers.reply(request.id(), answer).toString());
        console.checkedOut().flush();
        // A long search leaves large tables behind. An idle server allocates nothing, so nothing else would free them.
        if (System.nanoTime() - started > LONG_SEARCH_NANOS) {
            System.gc();
        }
    }

    private JsonObject answerOrError(RequestParser request) {
        try {
            return answer(request.parse());
        } catch (UserError bad) {
            return JsonAnswers.error(String.valueOf(bad.getMessage()));
        } catch (RuntimeException | Error failure) {
            // A search that was cut off may not have given back its share of the solver's memory.
            solvers.clear();
            if (failure instanceof OutOfMemoryError) {
                return JsonAnswers.error("out of memory; lower 'memory', or give Java a larger heap");
            }
            console.message("internal error; please report it, with the request and the lines below");
            failure.printStackTrace(console.err());
            return JsonAnswers.error("internal error: " + failure);
        }
    }

    private JsonObject answer(Request request) {
        ServedCommand command = commands.get(request.command());
        if (command == null) {
            throw new UserError("unknown command " + Line.quote(request.command()) + "; the commands are "
                    + String.join(", ", commands.keySet()));
        }
        return command.answer(request, solvers);
    }
}
