package klondike.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import klondike.cli.io.Console;
import klondike.cli.io.UserError;
import klondike.cli.print.JsonObject;
import klondike.format.text.Line;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/**
 * A command with its parser. A request's keys are turned back into arguments, so they mean exactly what the flags mean.
 * The parser is slow to build and so is kept. It resets every option before each parse.
 */
final class ServedCommand {
    private static final Set<String> DISPLAY_FLAGS = Set.of("--boards", "--watch", "--window");

    /** No flag needs a longer value, and converting a number of a million digits would take many seconds. */
    private static final int MAX_VALUE_LENGTH = 100;

    private final Servable command;
    private final CommandLine parser;

    /** The flags that a request may give, by their names without the dashes. */
    private final Map<String, OptionSpec> allowed = new TreeMap<>();

    ServedCommand(Servable command, Console console) {
        this.command = command;
        this.parser = new CommandLine(command).setErr(new PrintWriter(console.err(), true, UTF_8));
        CommandSpec spec = parser.getCommandSpec();
        // The DEAL argument is left out, since a command takes the deal from the request.
        List.copyOf(spec.positionalParameters()).forEach(spec::remove);
        for (OptionSpec option : spec.options()) {
            if (!option.paramLabel().equals("FILE") && !DISPLAY_FLAGS.contains(option.longestName())) {
                allowed.put(option.longestName().substring("--".length()), option);
            }
        }
    }

    String name() {
        return parser.getCommandName();
    }

    JsonObject answer(Request request, SolverCache solvers) {
        List<String> args = new ArrayList<>();
        request.flags().forEach((key, value) -> addFlag(key, value, args));
        try {
            parser.parseArgs(args.toArray(String[]::new));
        } catch (ParameterException wrong) {
            throw new UserError(String.valueOf(wrong.getMessage()));
        }
        return command.answer(request, solvers);
    }

    private void addFlag(String key, Object value, List<String> args) {
        OptionSpec option = allowed.get(key);
        if (option == null) {
            throw new UserError(
                    parser.getCommandSpec().optionsMap().containsKey("--" + key)
                            ? "'" + key + "' is refused: serve opens no file, and shows nothing but its replies"
                            : "unknown key " + Line.quote(key) + "; " + name() + " takes id, command, deal, played, "
                                    + String.join(", ", allowed.keySet()));
        }
        boolean isSwitch = option.typeInfo().isBoolean();
        if (isSwitch != value instanceof Boolean) {
            throw new UserError("'" + key + "' is " + (isSwitch ? "true or false" : "a string or a number"));
        }
        if (value.toString().length() > MAX_VALUE_LENGTH) {
            throw new UserError("'" + key + "' is too long: the limit is " + MAX_VALUE_LENGTH + " characters");
        }
        if (!value.equals(false)) {
            args.add(isSwitch ? "--" + key : "--" + key + "=" + value);
        }
    }
}
