package klondike.cli;

import klondike.Rules;
import klondike.format.GameReader;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --draw}, which every command takes. */
final class DrawOption {
    @Option(
            names = "--draw",
            paramLabel = "N",
            description = "Cards turned by a draw, 1 to 24. Default: what the file says, or else 3.")
    private @Nullable Integer draw;

    Rules rules() {
        Integer cards = draw;
        return cards == null ? Rules.DRAW_THREE : UserError.checking("--draw", () -> Rules.DRAW_THREE.withDraw(cards));
    }

    /** A reader that refuses a file which contradicts the flag. */
    GameReader reader(Console console) {
        GameReader reader = new GameReader().withNotices(console::message);
        return draw == null ? reader : reader.withRules(rules());
    }

    boolean isGiven() {
        return draw != null;
    }
}
