package klondike.cli.print;

import java.util.Optional;
import java.util.OptionalInt;
import klondike.Game;
import klondike.PlayerView;
import klondike.Position;
import klondike.advice.Analysis;
import klondike.advice.Loss;
import klondike.cli.io.Console;
import klondike.format.DealFormat;
import klondike.format.played.PartialDeal;
import klondike.wording.Words;

/**
 * Prints what {@code replay --analyse} found: the move that lost a game, one that would have kept the win, and why none
 * is left; or, if the game can still be won, how to go on.
 */
public record AnalysisPrinter(Game game, PartialDeal deal, Analysis analysis, Optional<Loss> loss) {
    public void print(boolean withBoard, Console console) {
        console.show(sentence());
        if (analysis.isDecided() && analysis.firstLost().orElse(0) > 0) {
            Position before = game.restart()
                    .play(game.moves().subList(0, analysis.lastWinnable().orElseThrow()))
                    .position();
            if (withBoard) {
                console.show("\nThe board before it:\n\n" + deal.mask(DealFormat.BOARD.write(before)) + "\n");
            }
            console.println("This would have kept the win:");
            MovePrinter.printAdvice(PlayerView.hidingOnly(before, deal.unknown()), analysis.line(), console);
        } else if (analysis.lastWinnable().equals(OptionalInt.of(game.moveCount()))
                && !analysis.line().isEmpty()) {
            console.println("This keeps the win:");
            MovePrinter.printAdvice(PlayerView.hidingOnly(game.position(), deal.unknown()), analysis.line(), console);
        }
        loss.ifPresent(found -> printReason(found, withBoard, console));
    }

    private void printReason(Loss found, boolean withBoard, Console console) {
        int moves = analysis.firstLost().orElseThrow();
        console.println((withBoard ? "\n" : "") + "Why no win is left "
                + (moves == 0 ? "at the start:" : "after move " + moves + ":"));
        if (withBoard) {
            console.show("\n" + LossPrinter.board(found) + "\n");
        }
        LossPrinter.print(found, console);
    }

    private String sentence() {
        OptionalInt lost = analysis.firstLost();
        if (!analysis.isDecided()) {
            String since = analysis.lastWinnable().isPresent()
                    ? " It was winnable after "
                            + Words.count(analysis.lastWinnable().getAsInt(), "move") + "."
                    : "";
            return (lost.isPresent()
                            ? "The game was lost by move " + lost.getAsInt() + " at the latest."
                            : "It is unknown whether the game can still be won.")
                    + since
                    + (analysis.stop().isEmpty()
                            ? " The " + Words.count(deal.unknown().size(), "unknown card") + " may matter."
                            : "");
        }
        if (lost.isEmpty()) {
            return game.position().isWon() ? "The game was won." : "The game can still be won.";
        }
        return lost.getAsInt() == 0
                ? "The game could not be won from the start."
                : "The game was lost at move " + lost.getAsInt() + ": "
                        + game.moves().get(lost.getAsInt() - 1) + ".";
    }
}
