package klondike.engine;

import java.util.concurrent.atomic.AtomicLong;

/** The bytes that tables may still grow by. One budget may be shared by the engines of many threads. */
public final class MemoryBudget {
    private final AtomicLong left;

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
}
