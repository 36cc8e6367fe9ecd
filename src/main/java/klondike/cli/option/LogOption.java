package klondike.cli.option;

import java.io.File;
import java.nio.file.Path;
import klondike.cli.io.Console;
import klondike.cli.io.Inputs;
import klondike.cli.io.Outputs;
import klondike.cli.io.Stamp;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code --log}: where a command writes its move log. */
public final class LogOption extends OutputOption {
    @Option(names = "--log", paramLabel = "FILE", description = "Write the moves as a move log; - for standard output.")
    private @Nullable String file;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Override
    @Nullable
    String name() {
        return file;
    }

    public void write(String log, Console console) {
        if (takesStandardOutput()) {
            console.print(log);
        }
        path().ifPresent(path ->
                Outputs.write(path, out -> out.append(log), Stamp.forText(command.name()), isInput(path), console));
    }

    /** Whether another of the command's arguments names the same file. */
    private boolean isInput(Path path) {
        return command.args().stream()
                .filter(argument -> !argument.equals(command.findOption("--log")))
                .flatMap(argument -> argument.originalStringValues().stream())
                .anyMatch(name -> new File(name).isFile() && Inputs.isSameFile(name, path.toString()));
    }
}
