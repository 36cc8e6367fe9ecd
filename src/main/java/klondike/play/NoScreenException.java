package klondike.play;

/** A view cannot open, for the reason in the message. */
public final class NoScreenException extends RuntimeException {
    public NoScreenException(String message, Throwable cause) {
        super(message, cause);
    }
}
