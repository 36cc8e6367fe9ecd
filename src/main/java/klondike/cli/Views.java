package klondike.cli;

import klondike.play.input.Session;
import klondike.play.terminal.TerminalView;
import klondike.play.terminal.Theme;
import klondike.play.window.WindowView;

/** Opens a table in the terminal or in a window. */
final class Views {
    private Views() {}

    static void show(Session table, boolean window, Console console) {
        if (window) {
            WindowView.show(table);
        } else {
            TerminalView.show(
                    table, new Theme(console.screen().colour(), console.screen().symbols()));
        }
    }
}
