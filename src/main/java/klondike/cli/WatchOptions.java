package klondike.cli;

import java.util.List;
import klondike.Move;
import klondike.deal.Deal;
import klondike.play.Playback;
import klondike.play.window.WindowView;
import picocli.CommandLine.Option;

/** {@code --watch}: steps through a line at the table. */
final class WatchOptions {
    @Option(names = "--watch", description = "Step through the moves at the table, forwards and back.")
    private boolean watch;

    @Option(names = "--window", description = "Watch in a window.")
    private boolean window;

    /** Fails before any work is done if there will be nowhere to watch. */
    void check(Console console) {
        if (window) {
            WindowView.requireDisplay();
        } else if (watch && !console.screen().interactive()) {
            throw new UserError("--watch needs a terminal for both input and output; add --window, or use --boards");
        }
    }

    void show(Deal deal, List<Move> moves, Console console) {
        if (watch || window) {
            Views.show(new Playback(deal, moves, System::nanoTime), window, console);
        }
    }
}
