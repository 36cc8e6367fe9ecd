package klondike.cli.command;

import java.util.concurrent.Callable;
import java.util.function.Supplier;
import klondike.cli.io.Console;
import klondike.cli.io.ExitStatus;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        name = "completion",
        description = "Print a script that completes commands in bash and zsh.",
        footer = {"", "Example:", "  eval \"$(klondike completion)\""})
public final class CompletionCommand implements Callable<Integer> {
    private final Console console;
    private final Supplier<CommandLine> allCommands;

    public CompletionCommand(Console console, Supplier<CommandLine> allCommands) {
        this.console = console;
        this.allCommands = allCommands;
    }

    @Override
    public Integer call() {
        console.print(AutoComplete.bash("klondike", allCommands.get()));
        return ExitStatus.DONE;
    }
}
