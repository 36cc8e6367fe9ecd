package klondike;

import java.util.Objects;

/** Thrown when an illegal move is played. {@link Position#refusal} asks without throwing. */
public final class IllegalMoveException extends IllegalArgumentException {
    /** The broken rule. */
    private final Refusal.Reason reason;

    /** The broken rule in words. */
    private final String explanation;

    /**
     * Makes the exception.
     *
     * @param move the move as it was written
     * @param refusal why it is illegal
     */
    public IllegalMoveException(String move, Refusal refusal) {
        super(Objects.requireNonNull(move, "move") + ": " + refusal.message());
        this.reason = refusal.reason();
        this.explanation = refusal.message();
    }

    /** {@return why the move is illegal} */
    public Refusal refusal() {
        return new Refusal(reason, explanation);
    }
}
