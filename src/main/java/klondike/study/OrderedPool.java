package klondike.study;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Works on items in parallel, and hands the results over in input order, in bounded memory. Each worker takes the next
 * item when it is free, so a slow item holds up the output but not the other workers, until the window is full.
 */
final class OrderedPool<T, R> {
    /** While it waits, the caller looks this often. Being woken for every result would cost more than an easy deal. */
    private static final int POLL_MILLIS = 2;

    private final Iterator<T> items;
    private final Function<T, R> work;
    /** The results in input order; an empty one marks the end. */
    private final BlockingQueue<FutureTask<Optional<R>>> window;

    private final ReentrantLock inputLock = new ReentrantLock();
    private boolean ended;

    OrderedPool(Iterator<T> items, Function<T, R> work, int windowSize) {
        this.items = items;
        this.work = work;
        this.window = new LinkedBlockingQueue<>(windowSize);
    }

    /** Calls the sink on this thread. However it ends, every worker has stopped by then. */
    void run(int threads, Consumer<R> sink) throws InterruptedException {
        List<Thread> workers = new ArrayList<>();
        try {
            for (int i = 1; i <= threads; i++) {
                Thread worker = new Thread(this::workUntilEnded, "klondike-study-" + i);
                workers.add(worker);
                worker.start();
            }
            for (Optional<R> result; (result = await(window.take())).isPresent(); ) {
                sink.accept(result.get());
            }
        } finally {
            workers.forEach(Thread::interrupt);
            workers.forEach(OrderedPool::join);
        }
    }

    private void workUntilEnded() {
        try {
            for (Optional<Runnable> task; (task = claim()).isPresent(); ) {
                task.get().run();
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    private Optional<Runnable> claim() throws InterruptedException {
        inputLock.lockInterruptibly();
        try {
            if (ended) {
                return Optional.empty();
            }
            FutureTask<Optional<R>> task = nextTask();
            window.put(task);
            return Optional.of(task);
        } finally {
            inputLock.unlock();
        }
    }

    /** A failure of the input becomes the last result, so that the items before it are still handed over. */
    private FutureTask<Optional<R>> nextTask() {
        try {
            ended = !items.hasNext();
            Optional<T> item = ended ? Optional.empty() : Optional.of(items.next());
            return new FutureTask<>(() -> item.map(work));
        } catch (RuntimeException | Error failure) {
            ended = true;
            return new FutureTask<>(() -> {
                throw failure;
            });
        }
    }

    private static <V> V await(FutureTask<V> task) throws InterruptedException {
        if (!task.isDone()) {
            Thread.sleep(POLL_MILLIS);
        }
        try {
            return task.get();
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof Error error) {
                throw error;
            }
            throw failure.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(failure);
        }
    }

    private static void join(Thread worker) {
        boolean interrupted = Thread.interrupted();
        while (worker.isAlive()) {
            try {
                worker.join();
            } catch (InterruptedException again) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
