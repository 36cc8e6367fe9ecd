package klondike.cli.option;

import java.util.List;
import klondike.Move;
import klondike.cli.io.Console;
import klondike.cli.io.GameDisplay;
import klondike.deal.Deal;
import klondike.format.played.PartialDeal;
import klondike.play.Playback;
import klondike.play.window.WindowView;
import klondike.service.options.UserError;
import picocli.CommandLine.Option;

/** {@code --watch} and {@code --window}: lets the user step through a list of moves on the board. */
public final class WatchOptions {
    @Option(names = "--watch", description = "Step through the moves at the table, forwards and back.")
    private boolean watch;

    @Option(names = "--window", description = "Watch in a window.")
    private boolean window;

    /** Fails before any work is done if there will be nowhere to watch. */
    public void check(Console console) {
        if (window) {
            WindowView.requireDisplay();
        } else if (watch && !console.terminal().interactive()) {
            throw new UserError("--watch needs a terminal for both input and output; add --window, or use --boards");
        }
    }

    public void show(Deal deal, List<Move> moves, Console console) {
        show(PartialDeal.whole(deal), moves, console);
    }

    public void show(PartialDeal deal, List<Move> moves, Console console) {
        if (watch || window) {
            GameDisplay.show(new Playback(deal, moves, System::nanoTime), window, console);
        }
    }
}
