package klondike.cli;

import java.util.Optional;
import klondike.cli.io.Console;
import klondike.cli.io.ExitStatus;

/** The entry point of the runnable jar. */
public final class Main {
    /**
     * What is added to an exit status for the launcher script, which takes it off again. That is how the script tells
     * the program's answers from the statuses of a JVM that failed.
     */
    private static final int LAUNCHER_OFFSET = 80;

    private static final int LAUNCHER_CHECK_MILLIS = 500;

    private Main() {}

    /** Runs a command, and exits with its status. */
    public static void main(String[] args) {
        boolean launched = Boolean.getBoolean("klondike.launcher");
        int status = ExitStatus.CRASH;
        try {
            if (launched) {
                Thread watcher = new Thread(Main::exitWithLauncher, "klondike-launcher-watch");
                watcher.setDaemon(true);
                watcher.start();
            }
            Console console = Console.system();
            // What libraries and dying threads print can quote a user's text too.
            System.setErr(console.err());
            if (Boolean.getBoolean("klondike.training")) {
                TrainingRun.run(console);
            }
            status = KlondikeCommand.run(console, args);
        } catch (RuntimeException | Error failure) {
            System.err.println("klondike: cannot start: " + failure);
        } finally {
            // Left to itself the JVM would exit with 1 after a crash, and 1 means "proved unwinnable".
            System.exit(launched && status <= ExitStatus.CRASH ? LAUNCHER_OFFSET + status : status);
        }
    }

    /** The launcher cannot pass on a KILL signal. Its death gives this process a new parent, which is the sign to stop. */
    private static void exitWithLauncher() {
        Optional<Long> launcher = parentId();
        try {
            while (isParent(launcher)) {
                Thread.sleep(LAUNCHER_CHECK_MILLIS);
            }
            System.exit(ExitStatus.INTERRUPTED);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    /** A look-up can fail, as when the heap is full for a moment, and that must not end a command. */
    private static boolean isParent(Optional<Long> launcher) {
        try {
            Optional<Long> parent = parentId();
            return launcher.isEmpty() || parent.isEmpty() || parent.equals(launcher);
        } catch (OutOfMemoryError full) {
            return true;
        }
    }

    private static Optional<Long> parentId() {
        return ProcessHandle.current().parent().map(ProcessHandle::pid);
    }
}
