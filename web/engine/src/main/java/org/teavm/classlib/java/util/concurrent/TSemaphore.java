package org.teavm.classlib.java.util.concurrent;

import java.util.concurrent.TimeUnit;

/** With one thread, a permit is always free. */
public class TSemaphore {
    public TSemaphore(int permits, boolean fair) {}

    public boolean tryAcquire() {
        return true;
    }

    public boolean tryAcquire(long timeout, TimeUnit unit) {
        return true;
    }

    public void release() {}
}
