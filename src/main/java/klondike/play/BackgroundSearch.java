package klondike.play;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs one search at a time on a background thread, so that the view stays responsive. The answer is used on the view's
 * thread, when that calls {@link #deliverIfDone} or {@link #await}.
 */
final class BackgroundSearch {
    private @Nullable FutureTask<Runnable> running;

    /** Cancels any running search and starts this one. Its answer will be passed to {@code use}. */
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
