package klondike.cli;

/** The exit statuses. Scripts depend on them. */
final class Exit {
    static final int DONE = 0;

    /** Only two things: {@code check} proved a deal unwinnable, or {@code replay} found a fault. */
    static final int REFUTED = 1;

    static final int BAD_INPUT = 2;
    static final int UNDECIDED = 3;
    static final int CRASH = 4;

    /** What a shell expects after Ctrl-C. */
    static final int INTERRUPTED = 130;

    private Exit() {}
}
