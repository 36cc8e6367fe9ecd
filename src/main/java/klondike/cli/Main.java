package klondike.cli;

/** The entry point of the runnable jar. */
public final class Main {
    private Main() {}

    /** Runs a command, and exits with its status. */
    public static void main(String[] args) {
        int status = Exit.CRASH;
        try {
            status = KlondikeCommand.run(Console.system(), args);
        } finally {
            // Left to itself the JVM would exit with 1 after a crash, and 1 means "proved unwinnable".
            System.exit(status);
        }
    }
}
