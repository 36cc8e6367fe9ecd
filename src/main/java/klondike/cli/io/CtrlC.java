package klondike.cli.io;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;

/**
 * Lets a command report what it has found when the user presses Ctrl-C. A shutdown hook interrupts the command's thread,
 * and keeps the JVM alive until the command has finished or ten seconds have passed.
 */
public final class CtrlC implements AutoCloseable {
    private static final int GRACE_SECONDS = 10;

    private final Thread command = Thread.currentThread();
    private final Thread hook = new Thread(this::stopCommand, "klondike-ctrl-c");
    private final CountDownLatch finished = new CountDownLatch(1);

    private CtrlC() {}

    /** Runs work that stops when its thread is interrupted, and returns its exit status. */
    public static int during(IntSupplier work) {
        try (CtrlC guard = new CtrlC()) {
            Runtime.getRuntime().addShutdownHook(guard.hook);
            return work.getAsInt();
        }
    }

    private void stopCommand() {
        command.interrupt();
        try {
            finished.await(GRACE_SECONDS, TimeUnit.SECONDS);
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
            // The JVM is shutting down after Ctrl-C, so the hook cannot be removed and need not be.
        }
    }
}
