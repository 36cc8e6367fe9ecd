package klondike.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import klondike.cli.io.Console;
import klondike.cli.io.TerminalSupport;

/** A command, run in this process: its status and what it printed. */
record Run(int status, String out, String err) {
    static Run of(Object... args) {
        return withInput("", args);
    }

    static Run withInput(String input, Object... args) {
        return run(input, new ByteArrayOutputStream(), args);
    }

    static Run run(String input, OutputStream out, Object... args) {
        return run(new ByteArrayInputStream(input.getBytes(UTF_8)), out, args);
    }

    static Run run(InputStream input, OutputStream out, Object... args) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(input, out, new PrintStream(err, true, UTF_8), TerminalSupport.NONE);
        int status = KlondikeCommand.run(
                console, Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
        return new Run(
                status,
                out instanceof ByteArrayOutputStream bytes ? bytes.toString(UTF_8) : "",
                err.toString(UTF_8).replace(System.lineSeparator(), "\n"));
    }

    /** The command as a JVM of its own, for what depends on the process: its environment and its file locks. */
    static ProcessBuilder process(List<String> jvmOptions, Object... args) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(jvmOptions);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        Arrays.stream(args).map(String::valueOf).forEach(command::add);
        return new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
    }

    /** The rows of a CSV on standard output, cut to deal, draw and verdict. */
    List<String> verdicts() {
        return out.lines()
                .skip(1)
                .map(row -> row.replaceFirst("(winnable|unknown),.*", "$1"))
                .toList();
    }
}
