package klondike.engine.budget;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** The bytes that tables may still grow by. One budget may be shared by the engines of many threads. */
public final class MemoryBudget {
    private static final int POLL_MILLIS = 20;

    private final AtomicLong left;
    private final Semaphore permit = new Semaphore(1, true);

    /** Makes a budget of so many bytes. */
    public MemoryBudget(long bytes) {
        left = new AtomicLong(bytes);
    }

    /** Takes the bytes if they are all there, and says whether they were. */
    public boolean tryTake(long bytes) {
        return left.getAndUpdate(have -> have >= bytes ? have - bytes : have) >= bytes;
    }

    /** Gives back bytes that were taken. */
    public void giveBack(long bytes) {
        left.addAndGet(bytes);
    }

    /**
     * Asks for the permit, which lets one search go on when memory is short. The others free their tables and wait,
     * because two searches that share too little memory take far longer than one after the other would.
     */
    public boolean tryTakePermit() {
        return permit.tryAcquire();
    }

    /** Waits for the permit, and says whether it came before the search's time ran out. */
    public boolean awaitPermit(Budget budget) {
        try {
            while (!budget.isExhausted()) {
                if (permit.tryAcquire(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                    return true;
                }
            }
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
        }
        return false;
    }

    /** Gives back the permit. */
    public void releasePermit() {
        permit.release();
    }
}
