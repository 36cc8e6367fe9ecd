package klondike.engine.budget;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Counts the nodes of one search, and stops it at a node limit, at a deadline, or when its thread is interrupted. */
public final class Budget {
    /** The clock and the interrupt flag are read once in this many nodes. */
    private static final int POLL_INTERVAL = 1024;

    private final long maxNodes;
    private final long maxNanos;
    private final long startNanos = System.nanoTime();
    private final List<Budget> parts = new ArrayList<>();
    private long nodes;
    /** The node limit for now: {@link #maxNodes}, unless {@link #allow} has lowered it. */
    private long nodeLimit;

    private long sliceEnd = Long.MAX_VALUE;
    /** The node count at which {@link #spend} next has more to do than count. */
    private long checkpoint;

    /** Starts the clock. */
    public Budget(long maxNodes, long maxNanos) {
        this.maxNodes = maxNodes;
        this.nodeLimit = maxNodes;
        this.maxNanos = maxNanos;
    }

    /** A time in nanoseconds, or 292 years if it is longer. A negative time counts as none. */
    public static long nanos(Duration time) {
        return time.isNegative()
                ? 0
                : time.compareTo(Duration.ofNanos(Long.MAX_VALUE)) < 0 ? time.toNanos() : Long.MAX_VALUE;
    }

    /** A budget with the same deadline, and no limit on nodes. */
    public Budget timeLeft() {
        return new Budget(Long.MAX_VALUE, maxNanos - (System.nanoTime() - startNanos));
    }

    /** A budget with the same deadline, and with the nodes that the earlier parts of this one have left, up to a number. */
    public Budget part(long most) {
        Budget part =
                new Budget(Math.min(most, maxNodes - nodesWithParts()), maxNanos - (System.nanoTime() - startNanos));
        parts.add(part);
        return part;
    }

    private long nodesWithParts() {
        long sum = nodes;
        for (Budget part : parts) {
            sum += part.nodesWithParts();
        }
        return sum;
    }

    /** The nodes spent so far. */
    public long nodes() {
        return nodes;
    }

    /** Whether the node limit has been reached. */
    public boolean isOutOfNodes() {
        return nodes >= nodeLimit;
    }

    /** Whether any limit has been reached, or the thread interrupted. */
    public boolean isExhausted() {
        return isOutOfNodes() || Thread.currentThread().isInterrupted() || System.nanoTime() - startNanos >= maxNanos;
    }

    /** Counts one node if there is room for it, and says whether there was. */
    public boolean spend() {
        if (nodes >= checkpoint) {
            if (nodes >= sliceEnd || isExhausted()) {
                return false;
            }
            checkpoint = Math.min(nodes + POLL_INTERVAL, Math.min(sliceEnd, nodeLimit));
        }
        nodes++;
        return true;
    }

    /** Until the next call, the budget is exhausted after this many more nodes, or at its own limit if that is sooner. */
    public void allow(long more) {
        nodeLimit = nodes + Math.min(more, maxNodes - nodes);
        checkpoint = Math.min(checkpoint, nodeLimit);
    }

    /** Starts a <i>slice</i>: after this many more nodes, {@link #spend} refuses until the next slice starts. */
    public void startSlice(long size) {
        sliceEnd = nodes + Math.min(size, Long.MAX_VALUE - nodes);
        checkpoint = Math.min(checkpoint, sliceEnd);
    }
}
