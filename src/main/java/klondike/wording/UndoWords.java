package klondike.wording;

import java.util.List;
import klondike.Game;
import klondike.Move;
import klondike.Pile;
import klondike.solver.UndoHint;
import klondike.solver.Verdict;

/** A hint for a game with undo, in words. */
public final class UndoWords {
    private UndoWords() {}

    /** Such as "undo 12 moves, until 5D is back in column 3". It names the last card to go back, so that nobody need count. */
    public static String wayBack(Game game, int undo) {
        if (undo == 0 || undo == game.moveCount()) {
            return undo == 0 ? "" : "restart the deal";
        }
        List<Move> undone = game.moves().subList(game.moveCount() - undo, game.moveCount());
        String count = "undo " + Words.count(undo, "move");
        for (int draws = 0; draws < undo; draws++) {
            if (undone.get(draws) instanceof Move.Transfer move) {
                String place = move.from().isColumn()
                        ? "in " + move.from()
                        : move.from() == Pile.WASTE ? "on the waste" : "on its foundation";
                return count + ", until " + move.card() + " is back " + place
                        + (draws == 0 ? "" : " and then " + draws + " more");
            }
        }
        return count;
    }

    /** What the line is for, or why there is none. It says nothing of where an unlearnt card lies. */
    public static String outlook(UndoHint hint, int unlearnt) {
        String cards = "the " + unlearnt + " cards that you have not seen";
        if (hint.verdict() == Verdict.WINNABLE) {
            return hint.line().isEmpty() ? "The game is won." : "That wins.";
        }
        if (hint.verdict() == Verdict.UNWINNABLE) {
            return "This deal cannot be won, even from the start"
                    + (unlearnt > 1 ? ", however " + cards + " lie." : ".");
        }
        if (hint.line().isEmpty()) {
            return hint.stop().isPresent()
                    ? "The search ended before it found a way on."
                    : "No way on was found; name the covered cards of the waste, if you can.";
        }
        return hint.isMakingSure()
                ? "The deal is probably lost: it lost in every order of " + cards
                        + " that was tried. To make sure, go on and turn the rest."
                : "That shows a new card.";
    }
}
