package klondike.cli;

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
record Console(InputStream in, OutputStream out, PrintStream err, TerminalSupport screen) {
    static Console system() {
        return new Console(System.in, new FileOutputStream(FileDescriptor.out), System.err, TerminalSupport.detect());
    }

    /** Writes a result. If its reader has gone, the command still ends with its proper status. */
    void print(String text) {
        try {
            sink().print(text);
        } catch (CheckedOutput.ClosedPipe unread) {
            // Nobody is left to tell.
        }
    }

    /** Standard output, for a command that should stop when its reader goes. */
    CheckedOutput sink() {
        return new CheckedOutput(out, "standard output");
    }

    void println(String line) {
        print(line + "\n");
    }

    /** Writes a result for people, with its cards in colour and with symbols where the screen can show them. */
    void show(String line) {
        println(screen.decorate(line));
    }

    void message(String text) {
        err.println("klondike: " + text);
    }
}
