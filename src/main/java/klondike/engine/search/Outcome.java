package klondike.engine.search;

/** What is known of a state. */
public enum Outcome {
    /** Nothing yet. */
    OPEN,
    /** A line from it wins. */
    WIN,
    /** No line from it wins. */
    DEAD
}
