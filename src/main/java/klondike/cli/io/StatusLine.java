package klondike.cli.io;

import java.util.function.Supplier;

/** One line on a terminal's standard error, rewritten in place a few times a second. If standard error is not a terminal, it shows nothing. */
public final class StatusLine implements AutoCloseable {
    private static final long INTERVAL_NANOS = 200_000_000;
    private static final int WIDTH = 79;

    private final Console console;
    private final boolean visible;
    private long lastShown = System.nanoTime();
    private boolean shown;

    public StatusLine(Console console, boolean wanted) {
        this.console = console;
        this.visible = wanted && console.terminal().errorIsTerminal();
    }

    public boolean isVisible() {
        return visible;
    }

    /** Shows the text, unless another was shown a moment ago. */
    public void update(Supplier<String> text) {
        if (visible && System.nanoTime() - lastShown >= INTERVAL_NANOS) {
            console.overwriteLine(String.format("%-" + WIDTH + "." + WIDTH + "s", text.get()));
            lastShown = System.nanoTime();
            shown = true;
        }
    }

    @Override
    public void close() {
        if (shown) {
            console.overwriteLine(" ".repeat(WIDTH));
            shown = false;
        }
    }
}
