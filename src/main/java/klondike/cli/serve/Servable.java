package klondike.cli.serve;

import klondike.cli.print.JsonObject;

/** A picocli command that can also answer a request. One instance answers any number of them, one at a time. */
public interface Servable {
    /**
     * Returns what the command prints for {@code --json}, without reading or writing a file or standard output. The
     * request's flags have already been parsed into the command's fields.
     */
    JsonObject answer(Request request, SolverCache solvers);
}
