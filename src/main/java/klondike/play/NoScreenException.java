package klondike.play;

/** A view cannot open, for the reason in the message. */
public final class NoScreenException extends RuntimeException {
    /** Where a game can be shown. */
    public enum Screen {
        TERMINAL,
        WINDOW
    }

    private final Screen screen;

    public NoScreenException(Screen screen, String message, Throwable cause) {
        super(message, cause);
        this.screen = screen;
    }

    /** The one that could not be opened. */
    public Screen screen() {
        return screen;
    }
}
