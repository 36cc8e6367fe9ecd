package klondike.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import klondike.cli.command.BatchCommand;
import klondike.cli.command.CheckCommand;
import klondike.cli.command.CompletionCommand;
import klondike.cli.command.DealCommand;
import klondike.cli.command.HintCommand;
import klondike.cli.command.PlayCommand;
import klondike.cli.command.RateCommand;
import klondike.cli.command.ReadCommand;
import klondike.cli.command.ReplayCommand;
import klondike.cli.command.ServeCommand;
import klondike.cli.command.ServiceCommand;
import klondike.cli.command.SolveCommand;
import klondike.cli.command.VerifyCommand;
import klondike.cli.io.CheckedOutput;
import klondike.cli.io.Console;
import klondike.cli.io.ExitStatus;
import klondike.flags.FlagWords;
import klondike.format.FormatException;
import klondike.play.NoScreenException;
import klondike.service.Question;
import klondike.service.options.UserError;
import klondike.spelling.Rule;
import klondike.wording.Version;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.IExecutionExceptionHandler;
import picocli.CommandLine.IParameterExceptionHandler;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The root command: picks a subcommand, and turns every failure into a message and an exit status. */
@Command(
        name = "klondike",
        description = "Solve, study, replay and play Klondike solitaire.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {"", "Start with 'klondike solve 42'. For more, 'klondike help COMMAND'."})
final class KlondikeCommand {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            order = Integer.MAX_VALUE,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    private KlondikeCommand() {}

    static int run(Console console, String... args) {
        try {
            Optional<ServiceCommand> plain = plainCommand(console, args);
            return plain.isPresent() ? plain.get().call() : parseAndRun(console, args);
        } catch (RuntimeException | Error failure) {
            return report(failure, console);
        }
    }

    /** The command for a {@link PlainLine}, if that is what these words are. */
    private static Optional<ServiceCommand> plainCommand(Console console, String[] args) {
        return switch (args.length == 0 ? "" : args[0]) {
            case "check" ->
                PlainLine.of(Question.CHECK, args).map(line -> new CheckCommand(console, line.deal(), line.options()));
            case "solve" ->
                PlainLine.of(Question.SOLVE, args).map(line -> new SolveCommand(console, line.deal(), line.options()));
            case "hint" ->
                PlainLine.of(Question.HINT, args).map(line -> new HintCommand(console, line.deal(), line.options()));
            case "read" ->
                PlainLine.of(Question.READ, args).map(line -> new ReadCommand(console, line.deal(), line.options()));
            default -> Optional.empty();
        };
    }

    /** Rewrites {@code help} as {@code --help}, and {@code help solve} as {@code solve --help}. */
    private static String[] withHelpAsFlag(Console console, String[] args) {
        if (args.length == 0 || !args[0].equals("help")) {
            return args;
        }
        if (args.length == 1 || args[1].equals("help")) {
            return new String[] {"--help"};
        }
        boolean known = commandLine(console, new String[0]).getSubcommands().containsKey(args[1]);
        return known ? new String[] {args[1], "--help"} : new String[] {args[1]};
    }

    private static int parseAndRun(Console console, String[] given) {
        String[] args = withHelpAsFlag(console, given);
        StringWriter usage = new StringWriter();
        int status = commandLine(console, args).setOut(new PrintWriter(usage)).execute(args);
        console.printStyled(usage.toString());
        return status;
    }

    private static CommandLine commandLine(Console console, String[] args) {
        CommandLine line = new CommandLine(new KlondikeCommand());
        line.getCommandSpec().version(Version.text());
        List<Object> commands = Arrays.asList(
                new SolveCommand(console),
                new CheckCommand(console),
                new BatchCommand(console),
                new RateCommand(console),
                new ReplayCommand(console),
                new VerifyCommand(console),
                new DealCommand(console),
                new HintCommand(console),
                new ReadCommand(console),
                new PlayCommand(console),
                new ServeCommand(console),
                new CompletionCommand(console, () -> commandLine(console, new String[0])));
        // Reading a command's annotations is most of the start-up, so read only those of the one that is named.
        List<Object> named = commands.stream()
                .filter(command -> args.length > 0
                        && command.getClass()
                                .getAnnotation(Command.class)
                                .name()
                                .equals(args[0]))
                .toList();
        // For a mistyped command, picocli suggests only the last of those that are equally like it, as solve and
        // serve are to "slove". The common commands must then come last.
        if (named.isEmpty() && args.length > 0 && !args[0].startsWith("-")) {
            Collections.reverse(commands);
        }
        for (Object command : named.isEmpty() ? commands : named) {
            line.addSubcommand(command instanceof ServiceCommand served ? served.describe() : command);
        }
        FailureHandler failures = new FailureHandler(console);
        return line.setErr(new PrintWriter(console.err(), true, UTF_8))
                .setColorScheme(
                        CommandLine.Help.defaultColorScheme(console.terminal().colour() ? Ansi.ON : Ansi.OFF))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler(failures)
                .setExecutionExceptionHandler(failures);
    }

    /** This is a class because a lambda of one of picocli's types would keep picocli out of the launcher's class archive. */
    private record FailureHandler(Console console) implements IParameterExceptionHandler, IExecutionExceptionHandler {
        @Override
        public int handleParseException(ParameterException wrong, String[] args) {
            return reportUsage(wrong, console);
        }

        @Override
        public int handleExecutionException(Exception failure, CommandLine command, ParseResult parsed) {
            return report(failure, console);
        }
    }

    private static int reportUsage(ParameterException wrong, Console console) {
        CommandLine command = wrong.getCommandLine();
        if (command.getParseResult().originalArgs().isEmpty()) {
            command.usage(command.getErr(), Ansi.OFF);
            return ExitStatus.BAD_INPUT;
        }
        console.message(String.valueOf(wrong.getMessage()).replaceFirst("^Error: ", ""));
        UnmatchedArgumentException.printSuggestions(wrong, command.getErr());
        console.err().println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
        return ExitStatus.BAD_INPUT;
    }

    private static int report(Throwable failure, Console console) {
        if (failure instanceof CheckedOutput.ClosedPipe) {
            return ExitStatus.DONE;
        }
        if (failure instanceof NoScreenException missing) {
            console.message(missing.getMessage()
                    + switch (missing.screen()) {
                        case TERMINAL -> "; try --window, or play --plain";
                        case WINDOW -> "; leave out --window to use the terminal";
                    });
            return ExitStatus.BAD_INPUT;
        }
        if (failure instanceof FormatException wrong) {
            console.message(FlagWords.of(wrong));
            return ExitStatus.BAD_INPUT;
        }
        if (failure instanceof UserError
                || failure instanceof Rule.NotObeyed
                || failure instanceof UncheckedIOException) {
            console.message(String.valueOf(failure.getMessage()));
            return ExitStatus.BAD_INPUT;
        }
        if (failure instanceof OutOfMemoryError) {
            console.message("out of memory; lower --memory or --threads, or give Java a larger heap");
        } else {
            console.message("internal error; please report it, with the command and the lines below");
            failure.printStackTrace(console.err());
        }
        return ExitStatus.CRASH;
    }
}
