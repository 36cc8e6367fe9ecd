package klondike.cli;

import java.util.OptionalInt;
import klondike.Game;
import klondike.Position;
import klondike.advice.Analysis;
import klondike.format.DealFormat;
import klondike.wording.Words;
import org.jspecify.annotations.Nullable;

/** An {@link Analysis} of a game, for {@code replay --analyse}. */
record Postmortem(Game game, Analysis analysis) {
    void print(boolean withBoard, Console console) {
        console.show(sentence());
        if (analysis.stop().isEmpty() && analysis.firstLost().orElse(0) > 0) {
            Position before = game.restart()
                    .play(game.moves().subList(0, analysis.lastWinnable().orElseThrow()))
                    .position();
            if (withBoard) {
                console.show("\nThe board before it:\n\n" + DealFormat.BOARD.write(before) + "\n");
            }
            console.println("This would have kept the win:");
            Transcript.printAdvice(before, analysis.line(), console);
        }
    }

    void addTo(Json json) {
        json.with("lastWinnable", orNull(analysis.lastWinnable()))
                .with("firstLost", orNull(analysis.firstLost()))
                .with("decided", analysis.stop().isEmpty())
                .with("keepsWin", analysis.line());
    }

    private String sentence() {
        OptionalInt lost = analysis.firstLost();
        if (analysis.stop().isPresent()) {
            String since = analysis.lastWinnable().isPresent()
                    ? " It was winnable after "
                            + Words.count(analysis.lastWinnable().getAsInt(), "move") + "."
                    : "";
            return (lost.isPresent()
                            ? "The game was lost by move " + lost.getAsInt() + " at the latest."
                            : "It is unknown whether the game can still be won.")
                    + since;
        }
        if (lost.isEmpty()) {
            return game.position().isWon() ? "The game was won." : "The game can still be won.";
        }
        return lost.getAsInt() == 0
                ? "The game could not be won from the start."
                : "The game was lost at move " + lost.getAsInt() + ": "
                        + game.moves().get(lost.getAsInt() - 1) + ".";
    }

    private static @Nullable Integer orNull(OptionalInt number) {
        return number.isPresent() ? number.getAsInt() : null;
    }
}
