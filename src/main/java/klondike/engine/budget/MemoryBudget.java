package klondike.engine.budget;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** The bytes that tables may still grow by. One budget may be shared by the engines of many threads. */
public final class MemoryBudget {
    private static final int POLL_MILLIS = 20;

    private final AtomicLong left;
    private final Semaphore lastBytes = new Semaphore(1, true);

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
     * Asks to be the one search that goes on when memory is short. Two that share too little can each take far longer than
     * both would in turn.
     */
    public boolean tryTakeTurn() {
        return lastBytes.tryAcquire();
    }

    /** Waits for the turn, and says whether it came before the budget ran out. */
    public boolean awaitTurn(Budget budget) {
        try {
            while (!budget.isExhausted()) {
                if (lastBytes.tryAcquire(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                    return true;
                }
            }
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
        }
        return false;
    }

    public void endTurn() {
        lastBytes.release();
    }
}
