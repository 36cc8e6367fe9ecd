package klondike.study.pool;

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
 * item when it is free, so a slow item holds up the output but not the other workers. They wait only when the window, the
 * queue of results not yet handed over, is full.
 */
public final class OrderedPool<T, R> {
    /**
     * How long the calling thread sleeps when the next result is not ready, so that several can pile up. Waking it for every
     * result would take longer than solving an easy deal.
     */
    private static final int POLL_MILLIS = 2;

    private final Iterator<T> items;
    private final Function<T, R> work;
    /** The results in input order; an empty one marks the end. */
    private final BlockingQueue<FutureTask<Optional<R>>> window;

    private final ReentrantLock inputLock = new ReentrantLock();
    private boolean ended;

    /** Set before the workers are interrupted. The interrupt alone is not enough, since the work may swallow it. */
    private volatile boolean stopping;

    public OrderedPool(Iterator<T> items, Function<T, R> work, int windowSize) {
        this.items = items;
        this.work = work;
        this.window = new LinkedBlockingQueue<>(windowSize);
    }

    /** Gives each result to {@code onResult} on the calling thread. Every worker has stopped by the time this returns or throws. */
    public void run(int threads, Consumer<R> onResult) throws InterruptedException {
        List<Thread> workers = new ArrayList<>();
        try {
            for (int i = 1; i <= threads; i++) {
                Thread worker = new Thread(this::workUntilEnded, "klondike-study-" + i);
                workers.add(worker);
                worker.start();
            }
            for (Optional<R> result; (result = await(window.take())).isPresent(); ) {
                onResult.accept(result.get());
            }
        } finally {
            stopping = true;
            workers.forEach(Thread::interrupt);
            workers.forEach(OrderedPool::join);
        }
    }

    private void workUntilEnded() {
        try {
            for (Optional<Runnable> task; !stopping && (task = claim()).isPresent(); ) {
                task.get().run();
                // Work that interrupts its own thread must not end the worker, which has later items to do.
                Thread.interrupted();
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    /** Takes the next item and reserves its place in the window. One lock covers both, which keeps the results in order. */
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

    /** Waits for a worker even if this thread is interrupted, and keeps the interrupt for the caller. */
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
