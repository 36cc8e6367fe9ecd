package klondike.solver;

/** The size of the Java heap. It is a class of its own so that the build for browsers, which cannot ask, can replace it. */
final class Heap {
    private Heap() {}

    static long maxBytes() {
        return Runtime.getRuntime().maxMemory();
    }
}
