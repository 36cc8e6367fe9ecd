package klondike.cli;

import klondike.cli.io.Console;
import klondike.cli.io.ExitStatus;

/** The entry point of the runnable jar. */
public final class Main {
    private Main() {}

    /** Runs a command, and exits with its status. */
    public static void main(String[] args) {
        int status = ExitStatus.CRASH;
        try {
            status = KlondikeCommand.run(Console.system(), args);
        } finally {
            // Left to itself the JVM would exit with 1 after a crash, and 1 means "proved unwinnable".
            System.exit(status);
        }
    }
}
