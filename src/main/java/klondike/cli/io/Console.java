package klondike.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/**
 * The three standard streams. Results go to {@code out}, and messages to {@code err}.
 *
 * <p>Control characters are spelled out in messages, in lines for people, and in all that goes to a terminal. Data that
 * goes to a file or a pipe through {@link #print} or {@link #checkedOut} is left exactly as it is.
 */
public final class Console {
    private final InputStream in;
    private final OutputStream rawOut;
    private final PrintStream rawErr;
    private final OutputStream out;
    private final PrintStream err;
    private final TerminalSupport terminal;

    public Console(InputStream in, OutputStream out, PrintStream err, TerminalSupport terminal) {
        this.in = in;
        this.rawOut = out;
        this.rawErr = err;
        this.out = terminal.outputIsTerminal() ? new EscapingStream(text -> out.write(text.getBytes(UTF_8))) : out;
        this.err = EscapingStream.around(err);
        this.terminal = terminal;
    }

    public static Console system() {
        return new Console(System.in, new FileOutputStream(FileDescriptor.out), System.err, TerminalSupport.detect());
    }

    public InputStream in() {
        return in;
    }

    /** Standard output. Unlike {@link System#out}, it reports a failed write. */
    public OutputStream out() {
        return out;
    }

    public PrintStream err() {
        return err;
    }

    public TerminalSupport terminal() {
        return terminal;
    }

    /** Writes a result. If the output is a pipe that has been closed, the command goes on to its usual exit status. */
    public void print(String text) {
        printTo(out, text);
    }

    /** Standard output, for a long run that should stop as soon as a pipe is closed. */
    public CheckedOutput checkedOut() {
        return checked(out);
    }

    /** Writes a line for people, or a line of JSON. */
    public void println(String line) {
        print(EscapingStream.escape(line) + "\n");
    }

    /** Like {@link #println}, but throws {@link CheckedOutput.ClosedPipe} if nobody reads the output any more. */
    public void checkedPrintln(String line) {
        checkedOut().print(EscapingStream.escape(line) + "\n");
    }

    /** Writes a result for people, with its cards in colour and with symbols where the terminal can show them. */
    public void show(String line) {
        printStyled(terminal.decorate(EscapingStream.escape(line)) + "\n");
    }

    /** Writes text with its colour codes intact, so it must hold nothing that a user wrote. */
    public void printStyled(String text) {
        printTo(rawOut, text);
    }

    /** Writes an error or a warning, with the name of the program in front. */
    public void message(String text) {
        err.println("klondike: " + text);
    }

    /** Writes over the current line of standard error, and leaves the cursor at its start. */
    void overwriteLine(String text) {
        rawErr.print("\r" + EscapingStream.escape(text) + "\r");
        rawErr.flush();
    }

    private static void printTo(OutputStream stream, String text) {
        try {
            checked(stream).print(text);
        } catch (CheckedOutput.ClosedPipe unread) {
            // The reader wants no more output, which is not an error.
        }
    }

    private static CheckedOutput checked(OutputStream stream) {
        return new CheckedOutput(stream, "standard output");
    }
}
