package klondike.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;

/** While it is open, Ctrl-C interrupts the command's thread, and the JVM waits for it to say what it has so far. */
final class CtrlC implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 10;

    private final Thread command = Thread.currentThread();
    private final Thread hook = new Thread(this::stopCommand, "klondike-ctrl-c");
    private final CountDownLatch finished = new CountDownLatch(1);

    private CtrlC() {}

    /** Runs work that looks out for interruption, and returns its exit status. */
    static int during(IntSupplier work) {
        try (CtrlC guard = new CtrlC()) {
            Runtime.getRuntime().addShutdownHook(guard.hook);
            return work.getAsInt();
        }
    }

    private void stopCommand() {
        command.interrupt();
        try {
            finished.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        finished.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyRunning) {
            // Ctrl-C was pressed, and the hook has just been let go.
        }
    }
}
