package klondike.solver;

/** Stands in for the library's class. A browser does not say how much memory it has, so this is what a phone can spare. */
final class Heap {
    private Heap() {}

    static long maxBytes() {
        return 640L << 20;
    }
}
