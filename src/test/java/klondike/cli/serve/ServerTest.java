package klondike.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import klondike.cli.io.Console;
import klondike.cli.io.TerminalSupport;
import klondike.cli.print.JsonAnswers;
import klondike.cli.print.JsonObject;
import klondike.solver.Limits;
import klondike.solver.Solver;
import org.junit.jupiter.api.Test;
import picocli.CommandLine.Command;

class ServerTest {
    /** Fails in the way that the deal names, and notes each solver that it is given. */
    @Command(name = "fail")
    private static final class Failing implements Servable {
        final List<Solver> used = new ArrayList<>();

        @Override
        public JsonObject answer(Request request, SolverCache solvers) {
            used.add(solvers.with(Limits.DEFAULT.withMaxNodes(5)));
            return switch (request.deal()) {
                case "heap" -> throw new OutOfMemoryError();
                case "bug" -> throw new IllegalStateException("bug");
                default -> JsonAnswers.error("none");
            };
        }
    }

    @Test
    void aSearchThatFailsGetsAnErrorAndItsSolverIsNotUsedAgain() {
        StringBuilder requests = new StringBuilder();
        for (String deal : List.of("fine", "heap", "bug", "fine")) {
            requests.append("{\"id\":1,\"command\":\"fail\",\"deal\":\"" + deal + "\"}\n");
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Console console = new Console(
                new ByteArrayInputStream(requests.toString().getBytes(UTF_8)),
                out,
                new PrintStream(OutputStream.nullOutputStream(), true, UTF_8),
                TerminalSupport.NONE);
        Failing command = new Failing();
        new Server(console, List.of(command)).run();

        assertThat(out.toString(UTF_8).lines().map(reply -> reply.replaceAll("\\{.id.:1,.error.:.([a-z ]+).*", "$1")))
                .containsExactly("none", "out of memory", "internal error", "none");
        assertThat(command.used.get(0)).isSameAs(command.used.get(1));
        assertThat(command.used.subList(1, 4)).doesNotHaveDuplicates();
    }
}
