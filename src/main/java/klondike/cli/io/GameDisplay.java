package klondike.cli.io;

import klondike.play.input.Session;
import klondike.play.terminal.TerminalView;
import klondike.play.terminal.Theme;
import klondike.play.window.WindowView;

/** Shows a game or a playback in the terminal or in a window, until the user leaves it. */
public final class GameDisplay {
    private GameDisplay() {}

    public static void show(Session session, boolean window, Console console) {
        if (window) {
            WindowView.show(session);
        } else {
            TerminalView.show(
                    session,
                    new Theme(console.terminal().colour(), console.terminal().symbols()));
        }
    }
}
