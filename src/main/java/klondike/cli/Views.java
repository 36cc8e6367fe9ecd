package klondike.cli;

import klondike.table.Table;
import klondike.table.terminal.TerminalView;
import klondike.table.terminal.Theme;
import klondike.table.window.WindowView;

/** Opens a table in the terminal or in a window. */
final class Views {
    private Views() {}

    static void show(Table table, boolean window, Console console) {
        if (window) {
            WindowView.show(table);
        } else {
            TerminalView.show(
                    table, new Theme(console.screen().colour(), console.screen().symbols()));
        }
    }
}
