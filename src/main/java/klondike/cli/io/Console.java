package klondike.cli.io;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/**
 * The three standard streams. Results go to {@code out}, and messages to {@code err}.
 *
 * @param out unlike {@link System#out}, it reports a failed write
 */
public record Console(InputStream in, OutputStream out, PrintStream err, TerminalSupport terminal) {
    public static Console system() {
        return new Console(System.in, new FileOutputStream(FileDescriptor.out), System.err, TerminalSupport.detect());
    }

    /** Writes a result. If the output is a pipe that has been closed, the command goes on to its usual exit status. */
    public void print(String text) {
        try {
            checkedOut().print(text);
        } catch (CheckedOutput.ClosedPipe unread) {
            // The reader wants no more output, which is not an error.
        }
    }

    /** Standard output, for a long run that should stop as soon as a pipe is closed. */
    public CheckedOutput checkedOut() {
        return new CheckedOutput(out, "standard output");
    }

    public void println(String line) {
        print(line + "\n");
    }

    /** Writes a result for people, with its cards in colour and with symbols where the terminal can show them. */
    public void show(String line) {
        println(terminal.decorate(line));
    }

    /** Writes an error or a warning, with the name of the program in front. */
    public void message(String text) {
        err.println("klondike: " + text);
    }
}
