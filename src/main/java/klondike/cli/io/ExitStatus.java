package klondike.cli.io;

/** The exit statuses. Scripts depend on them. */
public final class ExitStatus {
    public static final int DONE = 0;

    /** The answer is no: {@code check} proved a deal unwinnable, or {@code replay} or {@code verify} found a fault. */
    public static final int REFUTED = 1;

    public static final int BAD_INPUT = 2;

    /** A limit ran out before the search could tell, or before a proof that was asked for was complete. */
    public static final int UNDECIDED = 3;

    public static final int CRASH = 4;

    /** What a shell expects after Ctrl-C. */
    public static final int INTERRUPTED = 130;

    private ExitStatus() {}
}
