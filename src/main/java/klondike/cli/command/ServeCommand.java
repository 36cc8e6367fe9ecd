package klondike.cli.command;

import java.util.List;
import java.util.concurrent.Callable;
import klondike.cli.io.Console;
import klondike.cli.io.ExitStatus;
import klondike.cli.serve.Servable;
import klondike.cli.serve.Server;
import picocli.CommandLine.Command;

@Command(
        name = "serve",
        description = "Answer another program's requests, one line of JSON each.",
        footer = {
            "",
            "Reads standard input until it ends, and replies on standard output. A request",
            "has an id, a command (check, solve, hint or position), a deal, and optionally",
            "the moves played. Other keys are the command's flags, without the dashes.",
            "",
            "Examples of requests:",
            "  {\"id\": 1, \"command\": \"check\", \"deal\": \"42\", \"draw\": 1}",
            "  {\"id\": 2, \"command\": \"hint\", \"deal\": \"42\", \"played\": [\"AD 6>F\", \"draw\"]}"
        })
public final class ServeCommand implements Callable<Integer> {
    private final Console console;

    public ServeCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        List<Servable> commands = List.of(
                new CheckCommand(console),
                new SolveCommand(console),
                new HintCommand(console),
                new PositionCommand(console));
        new Server(console, commands).run();
        return ExitStatus.DONE;
    }
}
