package klondike.play;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs one search at a time in the background, and acts on its answer on the table's own thread. */
final class BackgroundSearch {
    private @Nullable FutureTask<Runnable> running;

    /** Starts a search in place of any other. */
    <T> void start(Supplier<T> search, Consumer<T> use) {
        cancel();
        running = new FutureTask<>(() -> {
            T answer = search.get();
            return () -> use.accept(answer);
        });
        Thread thread = new Thread(running, "klondike-search");
        thread.setDaemon(true);
        thread.start();
    }

    void cancel() {
        if (running != null) {
            running.cancel(true);
            running = null;
        }
    }

    void deliverIfDone() {
        if (running != null && running.isDone()) {
            await();
        }
    }

    void await() {
        FutureTask<Runnable> search = running;
        if (search == null) {
            return;
        }
        try {
            Runnable use = search.get();
            running = null;
            use.run();
        } catch (InterruptedException stopped) {
            cancel();
            Thread.currentThread().interrupt();
        } catch (ExecutionException failed) {
            throw new IllegalStateException("a search failed", failed.getCause());
        }
    }
}
